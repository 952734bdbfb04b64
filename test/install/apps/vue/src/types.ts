// Compiles only if the package's types stand alone, with neither React nor hangman-core installed.
import 'hangman-element'

const game = document.createElement('hangman-game')
game.words = [{ word: 'café', hint: 'A drink' }]
// @ts-expect-error -- there is no such figure
game.figure = 'dragon'
// @ts-expect-error -- there is no such label
game.labels = { nonsense: '' }
document.addEventListener('hangman-finish', ({ detail }) => detail.results.map(({ word }) => word.word.length))
