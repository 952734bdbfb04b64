/**
 * The alphabets of fourteen languages, and a way to pick one for a word list.
 *
 * @packageDocumentation
 */
export { alphabetFor } from './guess/alphabet-for.js'
export { dutch } from './dutch.js'
export { english } from './english.js'
export { french } from './french.js'
export { german } from './german.js'
export { greek } from './greek.js'
export { hebrew } from './hebrew.js'
export { italian } from './italian.js'
export { polish } from './polish.js'
export { portuguese } from './portuguese.js'
export { russian } from './russian.js'
export { spanish } from './spanish.js'
export { swedish } from './swedish.js'
export { turkish } from './turkish.js'
export { ukrainian } from './ukrainian.js'
