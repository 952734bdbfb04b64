const messages = {
  player: 'Player {number}',
  name: 'Name of player {number}',
  score: 'Score',
  reset: 'Reset the score',
  rule: 'Take turns. Each word you guess is a point.',
  choose: '{name}, choose a word',
  lookAway: '{name}, look away!',
  secret: 'Secret word or phrase',
  hint: 'Hint (optional)',
  show: 'Show what I type',
  start: 'Start guessing',
  link: 'Send as a link',
  linkNote: 'Whoever opens this link plays your word. It cannot be read at a glance, but it is not encrypted.',
  copyLink: 'Copy the link',
  guessing: 'guessing',
  swap: 'Swap roles',
  'no-letters': 'Type a word with at least one letter.',
  'word-too-long': 'That is too long. Use at most {max} characters.',
  'unplayable-letter': '“{letter}” is not on this language’s keys. Change the word, or the language in the settings.',
}

/** The texts of the game for two. */
export type Messages = typeof messages
export default messages
