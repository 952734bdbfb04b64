import type { OpenedGame } from '../../../game/link/code.js'
import type { OpenedResult } from '../../../game/result/code.js'
import { fingerprintOf, roomIn } from '../../../game/result/hand-in.js'

/** Why a result that can be read stays out of a table. */
type Objection = 'duplicate' | 'other-game' | 'other-version' | 'same-name'

/** Whether a result can go into the table in spite of an objection. A duplicate may be a second Max's. */
export const canOverrule = (objection: Objection): boolean => objection !== 'other-game'

/** A name without the differences that one pupil makes in typing it twice. */
export const pupilOf = ({ name }: OpenedResult): string => name.normalize().replace(/\s+/g, ' ').trim().toLowerCase()

/** Whether all that one result says is in another too, as when a pupil hands in half way and again at the end. */
const isPartOf = (part: OpenedResult, whole: OpenedResult) =>
  pupilOf(part) === pupilOf(whole) &&
  part.link === whole.link &&
  part.outcomes.every((outcome, place) => outcome === null || outcome === whole.outcomes[place])

/** A result that stays out of a table, and why. */
export interface Refusal {
  result: OpenedResult
  objection: Objection
}

/** What became of the results that were offered to a table. */
export interface Intake {
  /** The table's results from now on. */
  kept: OpenedResult[]
  added: OpenedResult[]
  refused: Refusal[]
}

/**
 * Offers results to a table, in their order.
 *
 * @param games - The versions of the table's game that are known. They have the same words.
 */
export function takeIn(
  games: readonly [OpenedGame, ...OpenedGame[]],
  kept: readonly OpenedResult[],
  offered: readonly OpenedResult[],
): Intake {
  const [{ game }] = games
  const words = fingerprintOf(game)
  const intake: Intake = { kept: [...kept], added: [], refused: [] }

  function objectionTo(result: OpenedResult): Objection | undefined {
    // A room's results are never handed in, so this one only claims to be counted by the server.
    if (roomIn(result.link)) return 'other-game'
    if (result.words !== words || result.outcomes.length !== game.words.length) return 'other-game'
    if (intake.kept.some((other) => isPartOf(result, other))) return 'duplicate'
    const links = [...games.map(({ id }) => id), ...intake.kept.map(({ link }) => link)]
    if (!links.includes(result.link)) return 'other-version'
    const namesakes = intake.kept.filter((other) => pupilOf(other) === pupilOf(result))
    return namesakes.length > 0 && !namesakes.some((other) => isPartOf(other, result)) ? 'same-name' : undefined
  }

  for (const result of offered) {
    const objection = objectionTo(result)
    if (objection) {
      intake.refused.push({ result, objection })
    } else {
      intake.kept = withResult(intake.kept, result)
      intake.added = withResult(intake.added, result)
    }
  }
  return intake
}

/** Results with one more, which takes the place of one that it completes. */
export function withResult(results: readonly OpenedResult[], result: OpenedResult): OpenedResult[] {
  const part = results.findIndex((other) => isPartOf(other, result))
  return [...results.filter((_, place) => place !== part), result]
}
