import { scoreTurn, type GameOptions, type GameSnapshot, type Move } from 'hangman-core'
import { createReplay } from '../../game/replay.js'

/** One thing that the class did. */
export type Step = Move | { type: 'newWord' } | { type: 'finish' }

/** All that is stored of a match. The rest is found by playing its steps again, so any of them can be undone. */
export interface Match {
  /** One for each team, empty if it has none. */
  names: string[]
  seed: string
  steps: Step[]
}

/** How a match stands. */
export interface Standing {
  view: GameSnapshot
  /** The steps that changed something: a letter that was tried before costs no turn, and is nothing to undo. */
  steps: Step[]
  points: number[]
  /** The team that guesses next. */
  turn: number
  /** What the last step earned, if it was a guess. */
  scored?: { team: number; points: number }
  /** Whether the match has gone on to its ranking. */
  isOver: boolean
}

/**
 * Plays a match's steps. The teams guess in turn. There is no time limit: the teacher sets the pace, and undo could
 * not turn a clock back.
 */
export function standingOf(options: GameOptions, { names, seed, steps }: Match): Standing {
  const replay = createReplay({ ...options, seed })
  const standing: Standing = {
    view: replay.getSnapshot(),
    steps: [],
    points: names.map(() => 0),
    turn: 0,
    isOver: false,
  }

  for (const step of steps) {
    if (step.type === 'finish') {
      standing.isOver = true
      standing.steps.push(step)
      break
    }
    if (!replay.play(step)) continue
    const points = scoreTurn(standing.view, replay.getSnapshot())
    standing.view = replay.getSnapshot()
    standing.steps.push(step)
    standing.scored = undefined
    if (points !== undefined) {
      standing.scored = { team: standing.turn, points }
      standing.points[standing.turn]! += points
      standing.turn = (standing.turn + 1) % names.length
    }
  }
  return standing
}
