import type { Messages } from './en.js'

export default {
  cut: 'Het einde van deze link ontbreekt. Kopieer de hele link of vraag hem opnieuw.',
  damaged: 'Deze link is onderweg beschadigd. Vraag hem opnieuw.',
  newer: 'Deze link is gemaakt met een nieuwere versie van de site. Ga online en laad de pagina opnieuw.',
  'too-large': 'Dit spel is groter dan 1 MB, te groot voor een link. De lijst moet worden opgesplitst.',
  'too-many-keys': 'Dit spel heeft meer dan {max} toetsen nodig. Er is een kleiner alfabet of een kortere lijst nodig.',
} satisfies Messages
