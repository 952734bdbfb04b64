import type { Clue } from 'hangman-core'
import { forwardRef, useRef } from 'react'
import { joinSentences } from '../board/sentences.js'
import { useBoard, useBoardGame } from '../part/board-context.js'
import { Button } from '../part/button.js'
import { useLanguage } from '../part/language.js'
import { classes, type PartProps } from '../part/props.js'
import { useBeforePaint } from '../part/use-before-paint.js'
import { useRoundState } from '../part/use-round-state.js'
import { PictureClue } from './picture-clue.js'
import { SoundClue } from './sound-clue.js'

/** The props of {@link Hint}. */
export interface HintProps extends PartProps {
  /** The text hint. A hint that is a single emoji is shown as a picture. */
  hint?: string | undefined
  /** The word's category. It is always shown, regardless of `showHint`. */
  category?: string | undefined
  /** A picture to show, or a sound to play with a button. `showHint` applies to these too. */
  clue?: Clue | undefined
  /**
   * When the hint is shown.
   * @defaultValue `'always'`
   */
  showHint?: 'always' | 'on-request' | 'never'
  /** The language of the hint and the category, as a BCP 47 tag, if it is not that of the labels. */
  hintLang?: string | undefined
  /**
   * With `showHint="on-request"`, shows the hint until the player hides it. Use it to restore an open hint after a
   * reload.
   */
  defaultOpen?: boolean | undefined
  /** With `showHint="on-request"`, called when the player opens the hint. */
  onOpen?: () => void
}

const ONE_EMOJI =
  /^\s*(?:\p{RI}{2}|[\d#*]\ufe0f?\u20e3|\p{ExtPict}(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})*)\s*$/u

/**
 * Shows the category, the hint and the clue. Without these props, it uses the surrounding Board's game. It keeps its
 * height when empty, so that the layout does not shift.
 */
export const Hint = forwardRef<HTMLDivElement, HintProps>(function Hint(props, ref) {
  const [language, { showHint = 'always', hintLang, defaultOpen = false, onOpen, ...others }] = useLanguage(props)
  const { hint: _hint, category: _category, clue: _clue, ...rest } = others
  const { label, labelsIn } = language
  const { round, current, components, isHidden, setClue } = useBoard()
  const data = useBoardGame(!['hint', 'category', 'clue'].some((name) => name in props)) ?? props
  const { hint, category, clue }: Pick<HintProps, 'hint' | 'category' | 'clue'> = isHidden ? {} : data
  const [chosen, setChosen] = useRoundState<boolean | undefined>(
    undefined,
    [round, data.hint, data.clue?.image, data.clue?.audio].join(),
  )
  const asked = chosen ?? defaultOpen
  const OwnClue = round === undefined || isHidden ? undefined : components?.Clue
  const onRequest = showHint === 'on-request'
  const isShown = onRequest ? asked : showHint !== 'never'
  const isEmoji = isShown && !OwnClue && ONE_EMOJI.test(hint ?? '')

  const clueElement = useRef<HTMLElement>(null)
  const spoken = joinSentences(
    category,
    isShown && !OwnClue && clue?.image && (clue.alt ?? label('picture')),
    isShown && !OwnClue && (isEmoji ? label('picture') : hint),
  )
  useBeforePaint(() => {
    const text = joinSentences(spoken, OwnClue && clueElement.current?.textContent)
    if (!text) return undefined
    setClue?.({ text, lang: hintLang })
    return () => setClue?.(undefined)
    // Depend only on whether OwnClue exists. An inline component changes on every render, and this effect causes a
    // render.
    // oxlint-disable-next-line react/exhaustive-deps
  }, [spoken, hintLang, round, isShown, !OwnClue, setClue])

  function toggle() {
    setChosen(!asked)
    if (!asked) onOpen?.()
  }

  function content() {
    // A plain view, such as one from a server, does not include the word.
    if (OwnClue) return <OwnClue word={current ?? { word: '', hint, category, clue }} />
    return (
      <>
        {clue?.image && (
          <PictureClue key={`image ${round} ${clue.image}`} src={clue.image} alt={clue.alt} language={language} />
        )}
        {isEmoji && (
          // A screen reader would read the emoji's name, which is the answer.
          <span
            className="hangman-picture"
            role="img"
            lang={category ? hintLang : undefined}
            aria-label={category || label('picture')}
          >
            <span aria-hidden>{hint}</span>
          </span>
        )}
        {hint && !isEmoji && <span lang={hintLang}>{hint}</span>}
        {clue?.audio && <SoundClue key={`audio ${round} ${clue.audio}`} src={clue.audio} language={language} />}
      </>
    )
  }

  return (
    <div {...labelsIn} {...rest} ref={ref} className={classes('hangman-hint', rest)}>
      {category && (
        <span className="hangman-category" lang={hintLang} dir="auto" aria-hidden={isEmoji || undefined}>
          {category}
        </span>
      )}
      {category && isShown && hint && <span> </span>}
      {onRequest && (hint || clue || OwnClue) && (
        <Button aria-expanded={asked} onPress={toggle}>
          {label('showHint')}
        </Button>
      )}
      <span ref={clueElement} className="hangman-clue" dir="auto" aria-live={onRequest ? 'polite' : undefined}>
        {isShown && content()}
      </span>
    </div>
  )
})
