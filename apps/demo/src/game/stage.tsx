import { Board, type BoardProps } from 'hangman-react'
import type { CSSProperties } from 'react'
import { useLanguage } from '../language/language.js'
import { useSettings } from '../storage/settings.js'
import { keepFitted } from './fit.js'
import './stage.css'
import './stage-look.css'

/** A `<Board>` that fits the room left on the screen, with words as written, and the player's choice of page-wide keys. */
export function Stage(props: BoardProps) {
  const { locale } = useLanguage()
  const { pageKeys } = useSettings()
  // Even rows, whatever the alphabet: three or four on an upright screen, two on a wide one.
  const keys = props.game.keys.length
  const rows: CSSProperties & Record<`--${string}`, number> = {
    '--keys-upright': Math.ceil(keys / (keys > 24 ? 4 : 3)),
    '--keys-wide': Math.ceil(keys / 2),
  }
  return (
    <div ref={keepFitted} className="stage" style={rows}>
      <Board locale={locale} letterCase="as-written" captureKeys={pageKeys ? 'page' : 'focus'} {...props} />
    </div>
  )
}
