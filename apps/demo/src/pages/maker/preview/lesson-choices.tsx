import { useState } from 'react'
import { Select } from '../../../controls/select.js'
import { useMessages } from '../../../language/messages.js'
import type { Division } from '../draft/lessons.js'
import type { Outcome } from '../draft/use-outcome.js'
import { changeDraft } from '../lists/open-list.js'
import { columnName } from './column-name.js'

/** The lessons of a list to tick. They are folded away unless a heading names them, or some are chosen. */
export function LessonChoices({ division, outcome }: { division: Division; outcome: Outcome }) {
  const t = useMessages('maker')
  const { reading, divisions, lessons } = outcome
  const { chosen } = lessons
  const [startsOpen] = useState(division.isNamed || chosen.length > 0)

  function toggle(lesson: string) {
    const next = chosen.includes(lesson) ? chosen.filter((other) => other !== lesson) : [...chosen, lesson]
    changeDraft({ lessons: { column: division.column, chosen: next } })
  }

  return (
    <details className="maker-fold" open={startsOpen}>
      <summary>
        {t('lessons')} {chosen.length > 0 && <span className="maker-tally">{chosen.length}</span>}
      </summary>
      <div className="stack">
        <fieldset className="maker-lessons">
          <legend className="muted">{t('lessonsNote')}</legend>
          {[...division.sizes].map(([lesson, size]) => (
            <label key={lesson}>
              <input type="checkbox" checked={chosen.includes(lesson)} onChange={() => toggle(lesson)} />
              <bdi>{lesson || t('none')}</bdi> <small>({size})</small>
            </label>
          ))}
        </fieldset>
        {divisions.length > 1 && (
          <div className="fields maker-fields">
            <Select
              label={t('lessonColumn')}
              value={division.column}
              options={divisions.map(({ column }) => column)}
              nameOf={(column) => columnName(reading.columns, column)}
              onChange={(column) => changeDraft({ lessons: { column, chosen: [] } })}
            />
          </div>
        )}
      </div>
    </details>
  )
}
