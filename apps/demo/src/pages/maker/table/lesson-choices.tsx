import { useMemo, useState } from 'react'
import { Icon } from '../../../controls/icon.js'
import { useMessages } from '../../../language/messages.js'
import { InlineField } from '../inline-field.js'
import { editList } from '../lists/edit.js'
import type { Row } from '../lists/row.js'
import type { SavedList } from '../lists/saved-list.js'

function sizesOf(rows: readonly Row[]): Map<string, number> {
  const sizes = new Map<string, number>()
  for (const { lesson, removed } of rows) sizes.set(lesson, (sizes.get(lesson) ?? 0) + Number(!removed))
  return sizes
}

const toggle = (lesson: string) =>
  editList(({ lessons }) => ({
    lessons: lessons.includes(lesson) ? lessons.filter((other) => other !== lesson) : [...lessons, lesson],
  }))

/** A category that is the lesson's name gets the new name too. */
function rename(from: string, lesson: string): void {
  const renamed = (row: Row) => ({ ...row, lesson, category: from && row.category === from ? lesson : row.category })
  editList(({ rows }) => ({ rows: rows.map((row) => (row.lesson === from ? renamed(row) : row)) }))
}

function Lesson({ lesson, size, isTicked }: { lesson: string; size: number; isTicked: boolean }) {
  const t = useMessages('maker')
  const lists = useMessages('lists')
  const [isRenaming, setRenaming] = useState(false)

  function finish(name: string | undefined) {
    setRenaming(false)
    if (name !== undefined) rename(lesson, name)
  }

  return (
    <div>
      {isRenaming ? (
        <InlineField label={t('lesson')} text={lesson} onDone={finish} />
      ) : (
        <label>
          <input type="checkbox" checked={isTicked} onChange={() => toggle(lesson)} />
          <bdi>{lesson || t('none')}</bdi> <small>({size})</small>
        </label>
      )}
      <button
        type="button"
        className="button quiet"
        aria-label={`${lists('rename')}: ${lesson || t('none')}`}
        title={lists('rename')}
        onClick={() => setRenaming(true)}
      >
        <Icon name="make" />
      </button>
    </div>
  )
}

/** The lessons of a list, to tick and to rename. They are folded away if they are only its categories. */
export function LessonChoices({ list: { rows, lessons } }: { list: SavedList }) {
  const t = useMessages('maker')
  const sizes = useMemo(() => sizesOf(rows), [rows])
  const ticked = lessons.filter((lesson) => sizes.has(lesson)).length
  const [wasTicked] = useState(ticked > 0)
  if (sizes.size < 2) return null

  return (
    <details
      className="maker-fold"
      open={wasTicked || rows.some(({ lesson, category }) => lesson && lesson !== category)}
    >
      <summary>
        {t('lessons')} {ticked > 0 && <span className="maker-tally">{ticked}</span>}
      </summary>
      <div className="stack">
        <fieldset className="maker-lessons">
          <legend className="muted">{t('lessonsNote')}</legend>
          {/* By position, so that a lesson keeps the focus when it gets a new name. */}
          {[...sizes].map(([lesson, size], index) => (
            <Lesson key={index} lesson={lesson} size={size} isTicked={lessons.includes(lesson)} />
          ))}
        </fieldset>
      </div>
    </details>
  )
}
