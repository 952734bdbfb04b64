import { useEffect, useRef, useState } from 'react'
import { useBoard } from '../part/board-context.js'
import { Button } from '../part/button.js'
import { Icon } from '../part/icon.js'
import type { Language } from '../part/language.js'

/** A button that plays a sound to guess from. Nothing is fetched until it is pressed. */
export function SoundClue({ src, language: { label } }: { src: string; language: Language }) {
  const sound = useRef<HTMLAudioElement>(undefined)
  const [hasFailed, setFailed] = useState(false)
  const { isOff } = useBoard()

  useEffect(() => () => sound.current?.pause(), [isOff])

  function play() {
    sound.current?.pause()
    setFailed(false)
    sound.current = new Audio(src)
    // An AbortError only means that the sound was stopped before it started.
    sound.current.play().catch((error: Error) => setFailed(error.name !== 'AbortError'))
  }

  return (
    <>
      <Button onPress={play}>
        <Icon name="speaker" />
        <span>{label('playSound')}</span>
      </Button>
      {hasFailed && (
        <span role="alert" className="hangman-clue-failure">
          {label('soundFailed')}
        </span>
      )}
    </>
  )
}
