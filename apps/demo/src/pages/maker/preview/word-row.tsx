import { Icon } from '../../../controls/icon.js'
import { isEmoji } from '../../../game/link/clues.js'
import { useMessages } from '../../../language/messages.js'
import type { Row } from '../draft/rows.js'
import { useNoticeText } from '../notices/use-notice-text.js'

interface WordRowProps {
  row: Row
  onEdit: () => void
  onChange: (row: Row) => void
}

/** One word of the preview. A row that is removed stays, struck out, so that it can be put back. */
export function WordRow({ row, onEdit, onChange }: WordRowProps) {
  const t = useMessages('maker')
  const textOf = useNoticeText()
  const { word, flag, edited, removed } = row
  const Text = removed ? 'del' : 'span'
  const cell = (text?: string) => text && <Text dir="auto">{text}</Text>
  const button = (label: string, icon: 'make' | 'close' | 'undo', onClick: () => void) => (
    <button
      type="button"
      className="button quiet"
      aria-label={`${label}: ${[word.word, word.annotation].join(' ').trim()}`}
      title={label}
      data-costly={icon === 'close' || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  )

  return (
    <tr data-flagged={flag && ''}>
      <th scope="row">
        {cell(word.word)} {word.annotation && <small className="maker-annotation">{cell(word.annotation)}</small>}{' '}
        {edited && <small className="maker-edited">{t('edited')}</small>}
        {flag && <small className="maker-flag">{textOf(flag)}</small>}
      </th>
      <td>
        {cell(word.hint)}
        {word.clue?.image && (
          <small className="maker-clue" title={word.clue.image}>
            {isEmoji(word.clue.image) ? word.clue.image : t('image')}
          </small>
        )}
        {word.clue?.audio && (
          <small className="maker-clue" title={word.clue.audio}>
            {t('audio')}
          </small>
        )}
      </td>
      <td className="muted">{cell(word.category)}</td>
      <td className="maker-row-actions">
        {!removed && button(t('edit'), 'make', onEdit)}
        {button(t(removed ? 'restore' : 'remove'), removed ? 'undo' : 'close', () =>
          onChange({ ...row, removed: !removed }),
        )}
      </td>
    </tr>
  )
}
