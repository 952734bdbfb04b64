const messages = {
  badLink: 'This link does not open',
  pasteLink: 'Paste the whole link here',
  round: 'Word {number} of {total}',
  summary: 'Summary',
  score: 'Won: {won} of {total}',
  unplayed: 'Not played yet: {count}',
  replay: 'Replay {number}',
  name: 'Your name',
  word: 'Word',
  result: 'Result',
  misses: 'Misses',
  wrongLetters: 'Wrong letters',
  won: 'Won',
  lost: 'Lost',
  gaveUp: 'Lost (gave up)',
  copy: 'Copy the summary',
  replayLost: 'Replay the lost words',
  restart: 'Start again',
  restartWarning: 'Starting again erases these results.',
}

/** The texts of a pupil's game and its summary. */
export type Messages = typeof messages
export default messages
