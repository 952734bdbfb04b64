const messages = {
  thinking: 'Thinking…',
  best: 'Best letter',
  odds: 'Odds: {odds}',
  fitting: 'Words that fit: {count}',
  unknown: 'No word I know fits, so I go by letter patterns.',
  yourGuess: 'Your guess',
  words: 'Words that fit',
  hit: 'in the word',
  miss: 'not in the word',
  method:
    'The odds are the share of the fitting words that have the letter. The coach sees neither the word nor the hint. It plays to win, so its letter is not always the likeliest.',
  think: 'Think of a word',
  rules: 'I ask for letters, and you mark where each one falls. Accents do not count.',
  length: 'How many letters does it have?',
  start: 'Start',
  question: 'Is {letter} in your word?',
  mark: 'Mark each place where it is.',
  place: 'Place {number}',
  yes: 'Yes, where marked',
  no: 'No',
  undo: 'Undo',
  another: 'Another word',
  found: 'I found your word!',
  beaten: 'You win! I am out of lives.',
  noLetterLeft: 'I have asked for every letter, so an answer must be wrong. Undo it.',
}

/** The texts of the coach and of "Guess my word". */
export type Messages = typeof messages
export default messages
