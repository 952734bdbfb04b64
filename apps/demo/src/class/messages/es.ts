import type { Messages } from './en.js'

export default {
  badLink: 'Este enlace no se abre',
  pasteLink: 'Pega aquí el enlace entero',
  round: 'Palabra {number} de {total}',
  summary: 'Resumen',
  score: 'Acertadas: {won} de {total}',
  unplayed: 'Sin jugar todavía: {count}',
  replay: 'Repaso {number}',
  name: 'Tu nombre',
  word: 'Palabra',
  result: 'Resultado',
  misses: 'Fallos',
  wrongLetters: 'Letras falladas',
  won: 'Acertada',
  lost: 'Fallada',
  gaveUp: 'Fallada (abandono)',
  copy: 'Copiar el resumen',
  replayLost: 'Repetir las palabras falladas',
  restart: 'Empezar de nuevo',
  restartWarning: 'Al empezar de nuevo se borran estos resultados.',
} satisfies Messages
