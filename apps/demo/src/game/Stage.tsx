import { Board } from 'hangman-react'
import type { ComponentProps } from 'react'
import { useSettings } from '../settings/settings.js'
import './stage.css'

/** A `<Board>` that fits the room left on the screen, in lower case, with the player's choice of page-wide keys. */
export function Stage(props: ComponentProps<typeof Board>) {
  const { pageKeys } = useSettings()
  return (
    <div className="stage">
      <Board letterCase="lower" captureKeys={pageKeys ? 'page' : 'focus'} {...props} />
    </div>
  )
}
