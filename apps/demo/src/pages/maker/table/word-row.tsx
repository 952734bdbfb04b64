import type { Notice } from 'hangman-core/lists'
import { useState } from 'react'
import { Icon } from '../../../controls/icon.js'
import { isAddress, isEmoji } from '../../../game/link/clues.js'
import { useMessages } from '../../../language/messages.js'
import { InlineField } from '../inline-field.js'
import type { Row } from '../lists/row.js'
import { useNoticeText } from '../notices/use-notice-text.js'
import { REPEAT } from './words-in-play.js'

interface WordRowProps {
  row: Row
  /** Why it is left out of the game. */
  flag?: Notice
  onEdit: () => void
  onChange: (changes: Partial<Row>) => void
}

/** A text that is edited where it stands. Its button stays while it is, to take the focus back. */
function Cell({
  row,
  field,
  onChange,
}: Pick<WordRowProps, 'row' | 'onChange'> & { field: 'word' | 'hint' | 'category' }) {
  const t = useMessages('maker')
  const [isEditing, setEditing] = useState(false)
  const text = row[field]
  if (row.removed) return text && <del dir="auto">{text}</del>

  function finish(typed: string | undefined) {
    setEditing(false)
    if (typed !== undefined) onChange({ [field]: typed })
  }

  return (
    <span className="maker-cell" data-empty={!text || undefined}>
      <button type="button" aria-label={text ? undefined : `${t(field)}: ${row.word}`} onClick={() => setEditing(true)}>
        <bdi>{text}</bdi>
      </button>
      {isEditing && <InlineField label={t(field)} text={text} onDone={finish} />}
    </span>
  )
}

function Picture({ image, alt }: Row) {
  const t = useMessages('maker')
  const [broken, setBroken] = useState<string>()
  if (isEmoji(image)) return <span className="maker-picture">{image}</span>
  if (broken === image || !isAddress(image)) return <small className="maker-flag">{t('brokenPicture')}</small>
  return <img className="maker-picture" src={image} alt={alt || t('image')} onError={() => setBroken(image)} />
}

/** One word of the table. A row that is removed stays, struck out, so that it can be put back. */
export function WordRow({ row, flag, onEdit, onChange }: WordRowProps) {
  const t = useMessages('maker')
  const textOf = useNoticeText()
  const { word, annotation, image, audio, removed } = row
  const button = (label: string, icon: 'make' | 'close' | 'undo', onClick: () => void) => (
    <button
      type="button"
      className="button quiet"
      aria-label={`${label}: ${[word, annotation].join(' ').trim()}`}
      title={label}
      data-costly={icon !== 'make' || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  )

  return (
    <tr data-flagged={flag && (flag.code === REPEAT ? 'repeat' : 'fault')}>
      <th scope="row">
        <div>
          <Cell row={row} field="word" onChange={onChange} />{' '}
          {annotation && (
            <small className="maker-annotation" dir="auto">
              {annotation}
            </small>
          )}
        </div>
        {flag && <small className="maker-flag">{textOf(flag)}</small>}
      </th>
      <td>
        <div>
          {image && <Picture {...row} />}
          <Cell row={row} field="hint" onChange={onChange} />
          {audio && (
            <small className="maker-clue" title={audio}>
              {t('audio')}
            </small>
          )}
        </div>
      </td>
      <td className="muted">
        <div>
          <Cell row={row} field="category" onChange={onChange} />
        </div>
      </td>
      <td className="maker-row-actions">
        {!removed && button(t('edit'), 'make', onEdit)}
        {button(t(removed ? 'restore' : 'remove'), removed ? 'undo' : 'close', () => onChange({ removed: !removed }))}
      </td>
    </tr>
  )
}
