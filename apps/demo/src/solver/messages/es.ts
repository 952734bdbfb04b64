import type { Messages } from './en.js'

export default {
  thinking: 'Pensando…',
  best: 'Mejor letra',
  odds: 'Probabilidad: {odds}',
  fitting: 'Palabras posibles: {count}',
  unknown: 'No conozco ninguna palabra que encaje; me guío por patrones de letras.',
  yourGuess: 'Tu letra',
  words: 'Palabras posibles',
  hit: 'está en la palabra',
  miss: 'no está en la palabra',
  method:
    'La probabilidad es la parte de las palabras posibles que tienen la letra. El consejero no ve ni la palabra ni la pista. Juega para ganar, así que su letra no siempre es la más probable.',
  think: 'Piensa una palabra',
  rules:
    'Yo pregunto letras y tú marcas dónde va cada una. Una letra sin tecla propia cuenta como la letra sin acento.',
  length: '¿Cuántas letras tiene?',
  start: 'Empezar',
  question: '¿Tu palabra lleva {letter}?',
  mark: 'Marca cada lugar donde va.',
  place: 'Lugar {number}',
  yes: 'Sí, donde marqué',
  no: 'No',
  undo: 'Deshacer',
  another: 'Otra palabra',
  found: '¡Encontré tu palabra!',
  beaten: '¡Ganas tú! No me quedan vidas.',
  noLetterLeft: 'Ya pregunté todas las letras, así que hay una respuesta equivocada. Deshazla.',
} satisfies Messages
