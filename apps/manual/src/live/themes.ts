/** CSS properties and their values. What a theme leaves out keeps the library's default. */
export type Theme = Record<string, string>

/** Each colour's label, and where its picker opens until it is set. */
export const COLOURS = [
  { property: 'background', label: 'Page', initial: '#ffffff' },
  { property: 'color', label: 'Text', initial: '#25211c' },
  { property: '--hangman-card', label: 'Card', initial: '#f2f5ff' },
  { property: '--hangman-figure', label: 'Figure', initial: '#25211c' },
  { property: '--hangman-accent', label: 'Accent', initial: '#3b5bdb' },
  { property: '--hangman-accent-text', label: 'Accent text', initial: '#ffffff' },
  { property: '--hangman-key', label: 'Key', initial: '#dee5fe' },
  { property: '--hangman-key-text', label: 'Key text', initial: '#25211c' },
  { property: '--hangman-hit', label: 'Hit', initial: '#15803d' },
  { property: '--hangman-hit-text', label: 'Hit text', initial: '#ffffff' },
  { property: '--hangman-miss', label: 'Miss', initial: '#f7f7f7' },
  { property: '--hangman-lives', label: 'Lives', initial: '#e5384f' },
  { property: '--hangman-won', label: 'Won', initial: '#146c35' },
  { property: '--hangman-lost', label: 'Lost', initial: '#a3201e' },
  { property: '--hangman-focus', label: 'Focus ring', initial: '#3b82f6' },
]

export const SIZES = [
  { property: 'font-size', label: 'Text size', initial: 1, min: 0.7, max: 1.4, step: 0.05, unit: 'rem' },
  { property: '--hangman-radius', label: 'Corners', initial: 0.6, min: 0, max: 1.6, step: 0.1, unit: 'em' },
  { property: '--hangman-gap', label: 'Gap', initial: 0.6, min: 0, max: 2, step: 0.1, unit: 'em' },
  { property: '--hangman-width', label: 'Width', initial: 46, min: 18, max: 46, step: 1, unit: 'em' },
  { property: '--hangman-figure-size', label: 'Figure size', initial: 13, min: 6, max: 13, step: 0.5, unit: 'em' },
  { property: '--hangman-columns', label: 'Keys in a row', initial: 13, min: 5, max: 13, step: 1, unit: '' },
]

export const PRESETS: Record<string, Theme> = {
  Chalkboard: {
    background: '#1d3b32',
    color: '#f4f1e8',
    'font-family': 'Georgia, serif',
    '--hangman-accent': '#ffe08a',
    '--hangman-accent-text': '#1d3b32',
    '--hangman-hit': '#b9f6ca',
    '--hangman-hit-text': '#1d3b32',
    '--hangman-figure': '#ffe08a',
    '--hangman-focus': '#ffe08a',
    '--hangman-radius': '0.2em',
  },
  Newspaper: {
    background: '#f6f1e4',
    color: '#1a1a1a',
    'font-family': 'Georgia, serif',
    '--hangman-accent': '#1a1a1a',
    '--hangman-card': '#fffdf7',
    '--hangman-key': '#fffdf7',
    '--hangman-hit': '#1a1a1a',
    '--hangman-lives': '#1a1a1a',
    '--hangman-radius': '0em',
  },
  Sweets: {
    background: '#fff0f6',
    color: '#4a1942',
    '--hangman-accent': '#c2255c',
    '--hangman-card': '#ffffff',
    '--hangman-hit': '#7048e8',
    '--hangman-figure': '#7048e8',
    '--hangman-radius': '1.4em',
  },
  Terminal: {
    background: '#0b1110',
    color: '#7dffa8',
    'font-family': 'monospace',
    '--hangman-accent': '#7dffa8',
    '--hangman-accent-text': '#0b1110',
    '--hangman-hit': '#7dffa8',
    '--hangman-hit-text': '#0b1110',
    '--hangman-lives': '#ffd43b',
    '--hangman-lost': '#ffd43b',
    '--hangman-radius': '0em',
  },
  None: {},
}

export function cssOf(theme: Theme): string {
  const lines = Object.entries(theme).map(([property, value]) => `  ${property}: ${value};`)
  return ['.my-game {', ...(lines.length > 0 ? lines : ['  /* Pick a theme, or change a colour. */']), '}'].join('\n')
}
