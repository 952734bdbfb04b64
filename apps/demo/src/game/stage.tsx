import { Board, type BoardProps } from 'hangman-react'
import type { CSSProperties } from 'react'
import { useLanguage } from '../language/language.js'
import { useSettings } from '../storage/settings.js'
import { keepFitted } from './fit.js'
import './stage.css'
import './stage-look.css'

const columnsFor = (keys: number, fewestRows: number, mostColumns: number) =>
  Math.ceil(keys / Math.max(fewestRows, Math.ceil(keys / mostColumns)))

/** A `<Board>` that fits the room left on the screen, with words as written, and the player's choice of page-wide keys. */
export function Stage(props: BoardProps) {
  const { locale } = useLanguage()
  const { pageKeys } = useSettings()
  // Even rows, whatever the alphabet: three or four on an upright screen and two on a wide one, or more for many keys.
  const keys = props.game.keys.length
  const rows: CSSProperties & Record<`--${string}`, number> = {
    '--keys-upright': columnsFor(keys, keys > 24 ? 4 : 3, 11),
    '--keys-wide': columnsFor(keys, 2, 17),
  }
  return (
    <div ref={keepFitted} className="stage" style={rows}>
      <Board locale={locale} letterCase="as-written" captureKeys={pageKeys ? 'page' : 'focus'} {...props} />
    </div>
  )
}
