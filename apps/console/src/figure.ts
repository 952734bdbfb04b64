/** Head, neck, left arm, right arm, torso, left leg, right leg. */
const PARTS = ['O', '|', '/', '\\', '|', '/', '\\']

// A digit marks the place of the part that this strike adds.
const PICTURE = `
  +---+
  |   |
  |   1
  |  324
  |   5
  |  6 7
 =+=====`

/** The strikes that complete the figure. */
export const STRIKES = PARTS.length

/** The lines of the gallows, with one part of the figure for each strike. */
export function drawFigure(strikes: number): string[] {
  const drawn = PARTS.slice(0, strikes)
  const picture = PICTURE.replace(/\d/g, (strike) => drawn[Number(strike) - 1] ?? ' ')
  return picture.split('\n').map((line) => line.trimEnd())
}
