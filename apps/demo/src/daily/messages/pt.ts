import type { Messages } from './en.js'

export default {
  statistics: 'Estatísticas',
  played: 'Jogos',
  won: 'Vitórias',
  streak: 'Sequência atual',
  best: 'Melhor sequência',
  chart: 'Jogos por erros',
  lost: 'Derrotas',
  share: 'Compartilhar',
  tomorrow: 'Uma palavra por dia, igual para todos. A próxima chega à meia-noite.',
  newDay: 'Começou um novo dia.',
  playNew: 'Jogar a palavra de hoje',
} satisfies Messages
