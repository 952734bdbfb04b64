import { useMemo } from 'react'
import { Checkbox } from '../../../controls/checkbox.js'
import { Select } from '../../../controls/select.js'
import { useMessages } from '../../../language/messages.js'
import { firstWords } from '../lists/names.js'
import { useNoticeText } from '../notices/use-notice-text.js'
import { ColumnChoices } from './column-choices.js'
import { columnName } from './column-name.js'
import { FileChoices } from './file-choices.js'
import { divisionsOf } from './lessons.js'
import { acceptNext, changeInput, dropNext, type OpenSource } from './open-source.js'
import { SeparatorChoice } from './separator-choice.js'
import { SkippedLines } from './skipped-lines.js'

/** What the reader guessed or skipped, the menus that overrule it, and the question before an edit is lost. */
export function ReadingChoices({ open }: { open: OpenSource }) {
  const t = useMessages('maker')
  const textOf = useNoticeText()
  const { input } = open.next ?? open
  const reading = open.next?.reading ?? open.reading
  const lost = open.next?.lost
  const lessonColumns = useMemo(() => divisionsOf(reading).map(({ column }) => column), [reading])

  return (
    <>
      <div className="stack maker-findings" role="status">
        {reading.error && <p className="notice error">{textOf(reading.error)}</p>}
        {reading.warnings.map((warning, index) => (
          <p key={index} className="notice warning">
            {textOf(warning)}
          </p>
        ))}
      </div>
      {reading.skipped.length > 0 && <SkippedLines skipped={reading.skipped} />}
      <div className="fields maker-fields">
        <FileChoices input={input} reading={reading} />
        <ColumnChoices input={input} reading={reading} />
        {lessonColumns.length > 1 && (
          <Select
            label={t('lessonColumn')}
            value={lessonColumns.find((column) => column === input.lessonColumn) ?? lessonColumns[0]!}
            options={lessonColumns}
            nameOf={(column) => columnName(reading.columns, column)}
            onChange={(lessonColumn) => changeInput({ lessonColumn })}
          />
        )}
        <SeparatorChoice key={input.sheet} separator={input.separator} reading={reading} />
      </div>
      <Checkbox
        label={t('keepAnnotations')}
        note={t('annotationsNote')}
        checked={!input.annotations}
        onChange={(keep) => changeInput({ annotations: !keep })}
      />
      {lost && (
        <div className="notice warning stack maker-question">
          <p role="alert">
            {t('wouldLose', { count: lost.length })} <b className="maker-file">{firstWords(lost)}</b>
          </p>
          <div className="row">
            <button type="button" className="button primary" onClick={dropNext}>
              {t('keepEdits')}
            </button>
            <button type="button" className="button" onClick={acceptNext}>
              {t('readAgain')}
            </button>
          </div>
        </div>
      )}
    </>
  )
}
