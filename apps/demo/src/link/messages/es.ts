import type { Messages } from './en.js'

export default {
  cut: 'Falta el final de este enlace. Copia el enlace entero o pídelo de nuevo.',
  damaged: 'Este enlace se dañó por el camino. Pídelo de nuevo.',
  newer: 'Este enlace se creó con una versión más reciente del sitio. Conéctate y recarga la página.',
  'too-large': 'Este juego supera 1 MB y no cabe en un enlace. Hay que dividir su lista en otras más pequeñas.',
  'too-many-keys': 'Este juego necesita más de {max} teclas. Hace falta un alfabeto más pequeño o una lista más corta.',
} satisfies Messages
