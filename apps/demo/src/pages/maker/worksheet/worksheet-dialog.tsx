import { useEffect, useMemo, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { Dialog } from '../../../controls/dialog.js'
import { Icon } from '../../../controls/icon.js'
import type { Game } from '../../../game/link/game.js'
import { useMessages } from '../../../language/messages.js'
import { usePictures } from '../use-pictures.js'
import { exercisesOf } from './exercises.js'
import { Sheet } from './sheet.js'
import './worksheet.css'

/** Shows a game's worksheet. While it is open, the worksheet is all that the browser prints. */
export function WorksheetDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const t = useMessages('worksheet')
  const maker = useMessages('maker')
  const exercises = useMemo(() => exercisesOf(game), [game])
  const unhinted = exercises.filter(({ hint, clue }) => !hint && !clue?.image).length
  const { broken, isLoading } = usePictures(exercises.map(({ clue }) => clue?.image))
  const [presses, setPresses] = useState(0)
  const printed = useRef(0)
  useEffect(() => {
    if (isLoading || printed.current === presses) return
    printed.current = presses
    // The pictures have been fetched, but the copy for the printer may not have taken them up yet.
    const images = [...document.querySelectorAll<HTMLImageElement>('.worksheet-printed img')]
    const loaded = images.filter((image) => !broken.includes(image.getAttribute('src') ?? ''))
    void Promise.allSettled(loaded.map((image) => image.decode())).then(() => print())
  }, [isLoading, presses, broken])
  const sheet = <Sheet title={game.title.trim()} exercises={exercises} alphabet={game.alphabet} />

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p>
        <button type="button" className="button primary" data-costly onClick={() => setPresses(presses + 1)}>
          <Icon name="print" />
          {t('print')}
        </button>
      </p>
      {isLoading && <p role="status">{t('loading')}</p>}
      {broken.length > 0 && <p className="notice warning">{maker('brokenPictures', { count: broken.length })}</p>}
      {unhinted > 0 && <p className="notice warning">{t('noHints', { count: unhinted })}</p>}
      <div className="worksheet worksheet-preview">{sheet}</div>
      {/* A dialog is not broken into pages, so the copy for the printer stands outside it. */}
      {createPortal(<div className="worksheet worksheet-printed">{sheet}</div>, document.body)}
    </Dialog>
  )
}
