import { useMemo } from 'react'
import { createPortal } from 'react-dom'
import { Dialog } from '../../../controls/dialog.js'
import { Icon } from '../../../controls/icon.js'
import type { Game } from '../../../game/link/game.js'
import { useMessages } from '../../../language/messages.js'
import { exercisesOf } from './exercises.js'
import { Sheet } from './sheet.js'
import './worksheet.css'

/** Shows a game's worksheet. While it is open, the worksheet is all that the browser prints. */
export function WorksheetDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const t = useMessages('worksheet')
  const exercises = useMemo(() => exercisesOf(game), [game])
  const unhinted = exercises.filter(({ hint, clue }) => !hint && !clue?.image).length
  const sheet = <Sheet title={game.title.trim()} exercises={exercises} alphabet={game.alphabet} />

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p>
        <button type="button" className="button primary" onClick={() => print()}>
          <Icon name="print" />
          {t('print')}
        </button>
      </p>
      {unhinted > 0 && <p className="notice warning">{t('noHints', { count: unhinted })}</p>}
      <div className="worksheet worksheet-preview">{sheet}</div>
      {/* A dialog is not broken into pages, so the copy for the printer stands outside it. */}
      {createPortal(<div className="worksheet worksheet-printed">{sheet}</div>, document.body)}
    </Dialog>
  )
}
