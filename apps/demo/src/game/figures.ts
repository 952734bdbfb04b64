import { Balloons, Flower, Snowman } from 'hangman-react'

/** The drawing for each value of the figure setting. The gallows is the library's default. */
export const FIGURES = { gallows: undefined, snowman: Snowman, flower: Flower, balloons: Balloons }
