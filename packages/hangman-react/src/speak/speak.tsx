import type { HangmanView } from 'hangman-core'
import { useEffect, useRef, type HTMLAttributes } from 'react'
import type { HangmanGame } from '../game/types.js'
import { useBoard, useFromBoard } from '../part/board-context.js'
import { Button } from '../part/button.js'
import { forwardPart } from '../part/forward-part.js'
import { Icon } from '../part/icon.js'
import { useLanguage, type LanguageProps } from '../part/language.js'
import { classes } from '../part/props.js'
import { roundOf } from '../part/use-round-state.js'
import { useHasVoice, voiceFor } from './voices.js'

/** The props of {@link Speak}. DOM attributes go to its button. */
export interface SpeakProps extends LanguageProps, Omit<HTMLAttributes<HTMLButtonElement>, 'children' | 'color'> {
  /** The game, or any view. With `when="clue"`, it must include `current`. */
  game: HangmanView & Partial<Pick<HangmanGame, 'current' | 'locale' | 'paused' | 'roundId'>>
  /**
   * When to show the button: only `'after'` the round, or also during it, as the `'clue'`.
   * @defaultValue `'after'`
   */
  when?: 'after' | 'clue'
}

/**
 * A button that speaks the word in its alphabet's language. It renders nothing if the browser has no voice for that
 * language.
 */
export const Speak = forwardPart<HTMLButtonElement, SpeakProps, 'game'>(function Speak(props, ref) {
  const game = useFromBoard<SpeakProps['game']>('game', props.game, (fromBoard) => fromBoard)
  const [{ label, labelsIn, lettersIn }, { game: _, when = 'after', ...rest }] = useLanguage(props, game)
  const hasVoice = useHasVoice(lettersIn.lang)
  const { isHidden } = useBoard()
  const word = game.answer ?? (when === 'clue' && !isHidden ? game.current : undefined)
  const round = roundOf(game)
  const speaking = useRef<SpeechSynthesisUtterance>(undefined)

  // Cancel only this button's speech: the page may be speaking something else.
  useEffect(
    () => () => {
      if (speaking.current) globalThis.speechSynthesis?.cancel()
      speaking.current = undefined
    },
    [round, game.paused],
  )

  function say() {
    const voice = voiceFor(lettersIn.lang)
    if (!voice || !word) return
    const utterance = new SpeechSynthesisUtterance(word.word)
    const done = () => {
      if (speaking.current === utterance) speaking.current = undefined
    }
    speaking.current = Object.assign(utterance, { voice, lang: voice.lang, onend: done, onerror: done })
    speechSynthesis.cancel()
    speechSynthesis.speak(utterance)
  }

  if (!hasVoice || !word) return null
  return (
    <Button
      aria-label={label('speak')}
      title={label('speak')}
      data-when={when}
      {...labelsIn}
      {...rest}
      ref={ref}
      className={classes('hangman-speak', rest)}
      disabled={game.paused}
      onPress={say}
    >
      <Icon name="speaker" />
    </Button>
  )
})
