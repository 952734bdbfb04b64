import type { Messages } from './en.js'

export default {
  cut: 'Das Ende dieses Links fehlt. Kopiere den ganzen Link oder lass ihn dir noch einmal schicken.',
  damaged: 'Dieser Link wurde unterwegs beschädigt. Lass ihn dir noch einmal schicken.',
  newer: 'Dieser Link stammt aus einer neueren Version der Website. Geh online und lade die Seite neu.',
  'too-large': 'Dieses Spiel ist mit über 1 MB zu groß für einen Link. Die Liste muss aufgeteilt werden.',
  'too-many-keys':
    'Dieses Spiel braucht mehr als {max} Tasten. Nötig ist ein kleineres Alphabet oder eine kürzere Liste.',
} satisfies Messages
