const messages = {
  site: 'Hangman',
  pages: 'Pages',
  play: 'Play',
  daily: 'Daily word',
  make: 'Make a game',
  duel: 'Two players',
  guess: 'Guess my word',
  settings: 'Settings',
  close: 'Close',
  copied: 'Copied',
  copyByHand: 'Select this text and copy it',
  notFound: 'There is no such page.',
  failed: 'This page could not be loaded. Check the connection.',
  reload: 'Reload',
  gallows: 'Gallows',
  snowman: 'Snowman',
  flower: 'Flower',
  balloons: 'Balloons',
  figure: 'Figure',
  lives: 'Lives',
  language: 'Language',
  hints: 'Hints',
  always: 'Always',
  'on-request': 'On request',
  never: 'Never',
}

/** The texts of the header, the settings and the shared controls. */
export type Messages = typeof messages
export default messages
