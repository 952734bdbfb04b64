import type { Messages } from './en.js'

export default {
  cut: 'Brakuje końca tego linku. Skopiuj cały link albo poproś o niego ponownie.',
  damaged: 'Ten link uszkodził się po drodze. Poproś o niego ponownie.',
  newer: 'Ten link powstał w nowszej wersji strony. Połącz się z internetem i odśwież stronę.',
  'too-large': 'Ta gra ma ponad 1 MB i nie zmieści się w linku. Listę trzeba podzielić na mniejsze.',
  'too-many-keys': 'Ta gra wymaga ponad {max} klawiszy. Potrzebny jest mniejszy alfabet lub krótsza lista.',
} satisfies Messages
