import type { Messages } from './en.js'

export default {
  statistics: 'Estadísticas',
  played: 'Jugadas',
  won: 'Ganadas',
  streak: 'Racha actual',
  best: 'Mejor racha',
  chart: 'Partidas por fallos',
  lost: 'Perdidas',
  share: 'Compartir',
  tomorrow: 'Una palabra al día, la misma para todos. La próxima llega a medianoche.',
  newDay: 'Ha empezado un nuevo día.',
  playNew: 'Jugar la palabra de hoy',
} satisfies Messages
