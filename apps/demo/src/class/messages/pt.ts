import type { Messages } from './en.js'

export default {
  badLink: 'Este link não abre',
  pasteLink: 'Cole aqui o link inteiro',
  round: 'Palavra {number} de {total}',
  summary: 'Resumo',
  score: 'Acertos: {won} de {total}',
  unplayed: 'Ainda por jogar: {count}',
  replay: 'Revisão {number}',
  name: 'Seu nome',
  word: 'Palavra',
  result: 'Resultado',
  misses: 'Erros',
  wrongLetters: 'Letras erradas',
  won: 'Ganhou',
  lost: 'Perdeu',
  gaveUp: 'Perdeu (desistiu)',
  copy: 'Copiar o resumo',
  replayLost: 'Repetir as palavras perdidas',
  restart: 'Recomeçar',
  restartWarning: 'Recomeçar apaga estes resultados.',
} satisfies Messages
