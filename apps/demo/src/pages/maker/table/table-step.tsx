import { useMemo } from 'react'
import { Checkbox } from '../../../controls/checkbox.js'
import { useMessages } from '../../../language/messages.js'
import { editRules } from '../lists/edit.js'
import type { SavedList } from '../lists/saved-list.js'
import { UncheckedNotice } from '../old-lists/unchecked-notice.js'
import { Step } from '../step.js'
import { usePictures } from '../use-pictures.js'
import { useSettled } from '../use-settled.js'
import { HistoryButtons } from './history-buttons.js'
import { LessonChoices } from './lesson-choices.js'
import type { Outcome } from './use-outcome.js'
import { WordTable } from './word-table.js'

/** The list's table, with a count of all that is left out of the game. */
export function TableStep({ list, outcome }: { list: SavedList; outcome: Outcome }) {
  const t = useMessages('maker')
  const { words, alike, flagged, repeated } = outcome
  const images = useMemo(() => words.flatMap(({ clue }) => clue?.image ?? []), [words])
  // An address that is being typed is not asked for at each key.
  const { broken } = usePictures(useSettled(images, images.length > 0))

  return (
    <Step number={2} title={t('check')}>
      {list.unchecked && <UncheckedNotice list={list} words={words} {...list.unchecked} />}
      <div className="maker-table-head">
        <p className="maker-count" role="status">
          {t('count', { count: words.length })}
        </p>
        <HistoryButtons />
      </div>
      <div className="stack maker-findings" role="status">
        {flagged > 0 && <p className="notice error">{t('flagged', { count: flagged })}</p>}
        {broken.length > 0 && <p className="notice warning">{t('brokenPictures', { count: broken.length })}</p>}
        {repeated > 0 && <p className="notice">{t('repeated', { count: repeated })}</p>}
      </div>
      {(alike || list.rules.repeats) && (
        <Checkbox
          label={t('repeats')}
          note={t('repeatsNote')}
          checked={Boolean(list.rules.repeats)}
          onChange={(repeats) => editRules({ repeats })}
        />
      )}
      <LessonChoices list={list} />
      <WordTable list={list} outcome={outcome} broken={broken} />
    </Step>
  )
}
