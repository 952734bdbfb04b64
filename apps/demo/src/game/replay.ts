import { createGame, type GameOptions, type GameSave, type Move, type Seed } from 'hangman-core'

/** One recorded thing that a player did. */
export type Step = Move | { type: 'newWord' } | { type: 'replayLost' }

/** A game that is rebuilt from recorded steps. Its clock does not run. */
export function createReplay(options: GameOptions & { seed: Seed }) {
  let latest: GameSave | undefined
  const game = createGame({ ...options, onSave: (save) => (latest = save) })

  return {
    getSnapshot: game.getSnapshot,
    /** Plays a step, and says whether it counted. Only a round that is over can be left, so no word is skipped. */
    play(step: Step): boolean {
      const { state, answer } = game.getSnapshot()
      if (step.type === 'replayLost') game.replayLost()
      else if (step.type !== 'newWord' || answer) game.dispatch(step)
      return game.getSnapshot().state !== state
    },
    /** The game so far, as an `initialSave`. */
    toSave(): GameSave | undefined {
      game.start()
      game.stop()
      return latest
    },
  }
}

/** What {@link createReplay} returns. */
export type Replay = ReturnType<typeof createReplay>
