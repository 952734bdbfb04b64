import type { Messages } from './en.js'

export default {
  cut: 'Manca la fine di questo link. Copia il link intero o chiedilo di nuovo.',
  damaged: 'Questo link si è rovinato lungo la strada. Chiedilo di nuovo.',
  newer: 'Questo link è stato creato con una versione più recente del sito. Collegati e ricarica la pagina.',
  'too-large': 'Questo gioco supera 1 MB ed è troppo grande per un link. La lista va divisa in liste più piccole.',
  'too-many-keys': 'Questo gioco richiede più di {max} tasti. Serve un alfabeto più piccolo o una lista più corta.',
} satisfies Messages
