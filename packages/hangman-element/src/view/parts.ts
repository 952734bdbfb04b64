/** Maps the class names of the React parts to their `::part()` names. */
export const PARTS: Record<string, { name: string; description: string }> = {
  hangman: { name: 'board', description: 'The whole game.' },
  'hangman-score': { name: 'score', description: 'The wins, losses and lives.' },
  'hangman-progress': { name: 'progress', description: 'Which word of the lesson is on screen.' },
  'hangman-gallows': { name: 'gallows', description: 'The drawing.' },
  'hangman-timer': { name: 'timer', description: 'The time left.' },
  'hangman-word': { name: 'word', description: 'The word.' },
  'hangman-slot': { name: 'slot', description: 'A letter of the word. It is also hidden, found, missed or given.' },
  'hangman-joined': { name: 'joined', description: 'A finished word in one piece, in a script whose letters join.' },
  'hangman-hint': { name: 'hint', description: 'The category, hint and clue.' },
  'hangman-keyboard': { name: 'keyboard', description: 'The keys.' },
  'hangman-key': { name: 'key', description: 'A key. It is also unused, hit or miss.' },
  'hangman-controls': { name: 'controls', description: 'The result and the buttons under the keys.' },
  'hangman-button': { name: 'button', description: 'A button that is no key. One that leads on is also primary.' },
  'hangman-result': { name: 'result', description: 'How the round ended.' },
  'hangman-summary': { name: 'summary', description: 'The words at the end of a game.' },
  'hangman-fault': { name: 'fault', description: 'The message about a bad setting.' },
}

/** The `part` attribute for an element with these props, if it has one. */
export function partOf(props: Record<string, unknown>): string | undefined {
  if (typeof props.className !== 'string') return undefined
  const names = props.className.split(' ').flatMap((name) => PARTS[name]?.name ?? [])
  if (names.length === 0) return undefined
  // `::part()` cannot be combined with an attribute selector, so the state is added as another part name.
  if (typeof props['data-state'] === 'string') names.push(props['data-state'])
  if (props['data-primary']) names.push('primary')
  return names.join(' ')
}
