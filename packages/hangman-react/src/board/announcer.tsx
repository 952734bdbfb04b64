import { useState } from 'react'
import type { BoardGame, SpokenClue } from '../part/board-context.js'
import type { Language } from '../part/language.js'
import { roundOf } from '../part/use-round-state.js'
import { describeRound, joinSentences, type News } from './sentences.js'

/** A typed letter that was already tried. Each press is a new object. */
export interface Repeat {
  letter: string
}

interface AnnouncerProps {
  game: BoardGame
  language: Language
  clue: SpokenClue | undefined
  repeat: Repeat | undefined
  isWaiting: boolean
  hasFocus: boolean
  descriptionId: string
}

interface Latest {
  /** A key that changes whenever there is something to announce. It is `undefined` before the first word. */
  moment: string | undefined
  /** The round and its number of moves. */
  move: string
  isWaiting: boolean
  repeat: Repeat | undefined
  hasFocus: boolean
  /** What the live region announces. The round that is on screen at page load is not announced. */
  news?: News | 'repeat'
  count: number
  /** The value of `count` when the game last gained or lost focus. */
  countAtFocus: number
}

/** Compares the game with the previous render, to find out what just happened. */
function useLatest({ game, repeat, isWaiting, hasFocus }: AnnouncerProps): Latest {
  // In a race, the answer of a lost word comes later than the loss.
  const move = `${roundOf(game)}:${game.moves.length}:${Boolean(game.answer)}`
  const moment = game.status === 'idle' ? undefined : `${move}:${Boolean(game.paused)}:${isWaiting}`
  const [last, setLast] = useState<Latest>({ moment, move, isWaiting, repeat, hasFocus, count: 0, countAtFocus: 0 })
  const isNewMoment = moment !== undefined && moment !== last.moment
  if (!isNewMoment && repeat === last.repeat && hasFocus === last.hasFocus) return last

  const next = { ...last, moment: moment ?? last.moment, move, isWaiting, repeat, hasFocus }
  if (hasFocus !== last.hasFocus) next.countAtFocus = last.count
  if (isNewMoment ? last.moment !== undefined : repeat !== last.repeat) {
    next.count++
    if (!isNewMoment) next.news = 'repeat'
    else if (move !== last.move) next.news = game.moves.length > 0 ? 'move' : 'round'
    else next.news = last.isWaiting ? 'round' : 'resume'
  }
  setLast(next)
  return next
}

/** Tells a screen reader what just happened, and describes the round for when the focus enters the game. */
export function Announcer(props: AnnouncerProps) {
  const { game, language, clue, repeat, isWaiting, hasFocus, descriptionId } = props
  const { label, cased } = language
  const { news, count, countAtFocus } = useLatest(props)
  const pause = game.paused ? label('paused') : isWaiting ? label('pressStart') : ''
  const spokenClue = pause || game.status !== 'playing' ? undefined : clue
  const describe = (kind: News) => (pause ? joinSentences(pause) : describeRound(game, language, kind))
  const sentence = (kind: News | 'repeat') =>
    kind === 'repeat' ? label('alreadyTried', { letter: cased(repeat?.letter ?? '') }) : describe(kind)
  const newClue = news === 'round' || news === 'resume' ? spokenClue : undefined
  // Orca reads a description again when it changes, so clear it once the live region has announced something.
  const isDescribed = game.status !== 'idle' && (!hasFocus || count === countAtFocus)
  const description = isDescribed ? joinSentences(describe('round'), spokenClue?.text) : undefined

  return (
    <>
      {/* With aria-atomic, removing the previous announcement would make screen readers repeat the new one. */}
      <div role="status" aria-atomic={false} className="hangman-announcer">
        {/* Use a new node each time: screen readers ignore small changes to existing text. */}
        {news && game.status !== 'idle' && (
          <span key={count}>
            <span>{joinSentences(sentence(news), !newClue?.lang && newClue?.text)}</span>
            {newClue?.lang && <span lang={newClue.lang}>{` ${newClue.text}`}</span>}
          </span>
        )}
      </div>
      {/* Use a title, so that a text search finds the hint only once. Chromium notices a change only in a new node. */}
      <span key={description} id={descriptionId} hidden title={description} />
    </>
  )
}
