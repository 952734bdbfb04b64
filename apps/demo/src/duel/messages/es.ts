import type { Messages } from './en.js'

export default {
  player: 'Jugador {number}',
  name: 'Nombre del jugador {number}',
  score: 'Marcador',
  reset: 'Reiniciar el marcador',
  rule: 'Por turnos. Cada palabra adivinada es un punto.',
  choose: '{name}, elige una palabra',
  lookAway: '{name}, ¡no mires!',
  secret: 'Palabra o frase secreta',
  hint: 'Pista (opcional)',
  show: 'Mostrar lo que escribo',
  start: 'Empezar a adivinar',
  link: 'Enviar como enlace',
  linkNote: 'Quien abra este enlace jugará con tu palabra. No se lee a simple vista, pero no está cifrada.',
  copyLink: 'Copiar el enlace',
  guessing: 'adivina',
  swap: 'Cambiar de turno',
  'no-letters': 'Escribe una palabra con al menos una letra.',
  'word-too-long': 'Es demasiado largo. Usa como máximo {max} caracteres.',
  'unplayable-letter':
    '«{letter}» no está en las teclas de este idioma. Cambia la palabra, o el idioma en los ajustes.',
} satisfies Messages
