import { Checkbox } from '../../../controls/checkbox.js'
import { useMessages } from '../../../language/messages.js'
import type { Draft } from '../draft/draft.js'
import { roleColumnsOf } from '../draft/rows.js'
import type { Outcome } from '../draft/use-outcome.js'
import { changeDraft } from '../lists/open-list.js'
import { useNoticeText } from '../notices/use-notice-text.js'
import { Step } from '../step.js'
import { ColumnChoices } from './column-choices.js'
import { FileChoices } from './file-choices.js'
import { LessonChoices } from './lesson-choices.js'
import { SeparatorChoice } from './separator-choice.js'
import { SkippedLines } from './skipped-lines.js'
import { WordTable } from './word-table.js'

/** The list as it was read, with all that was guessed, skipped or cannot be played. */
export function PreviewStep({ draft, outcome }: { draft: Draft; outcome: Outcome }) {
  const t = useMessages('maker')
  const textOf = useNoticeText()
  const { reading, lessons, rows, skipped, waiting, alike, flagged, game, opening } = outcome
  const discardWaiting = () => changeDraft({ edits: draft.edits.filter((edit) => !waiting.includes(edit)) })

  return (
    <Step number={2} title={t('check')}>
      <div className="stack maker-findings" role="status">
        <p className="maker-count">{opening ? t('opening') : t('count', { count: game.words.length })}</p>
        {flagged > 0 && <p className="notice error">{t('flagged', { count: flagged })}</p>}
        {reading.error && <p className="notice error">{textOf(reading.error)}</p>}
        {reading.warnings.map((warning, index) => (
          <p key={index} className="notice warning">
            {textOf(warning)}
          </p>
        ))}
      </div>
      {skipped.length > 0 && <SkippedLines skipped={skipped} />}
      {(alike || draft.rules.repeats) && (
        <Checkbox
          label={t('repeats')}
          note={t('repeatsNote')}
          checked={Boolean(draft.rules.repeats)}
          onChange={(repeats) => changeDraft({ rules: { ...draft.rules, repeats } })}
        />
      )}
      {draft.source.kind !== 'link' && !opening && (
        <div className="fields maker-fields">
          <FileChoices draft={draft} reading={reading} />
          <ColumnChoices draft={draft} reading={reading} />
          <SeparatorChoice key={draft.sheet} separator={draft.separator} reading={reading} />
        </div>
      )}
      {draft.source.kind !== 'link' && !opening && (
        <Checkbox
          label={t('keepAnnotations')}
          note={t('annotationsNote')}
          checked={!draft.annotations}
          onChange={(keep) => changeDraft({ annotations: !keep })}
        />
      )}
      {lessons.division && <LessonChoices division={lessons.division} outcome={outcome} />}
      {waiting.length > 0 && !opening && (
        <div className="notice warning row">
          <p role="status">{t('waiting', { count: waiting.length })}</p>
          <button type="button" className="button" onClick={discardWaiting}>
            {t('discard')}
          </button>
        </div>
      )}
      {rows.length > 0 && (
        <WordTable
          rows={rows}
          columns={roleColumnsOf(reading.columns)}
          alphabet={draft.alphabet === 'guess' ? undefined : game.alphabet}
        />
      )}
    </Step>
  )
}
