import type { Messages } from './en.js'

export default {
  thinking: 'Pensando…',
  best: 'Melhor letra',
  odds: 'Chance: {odds}',
  fitting: 'Palavras possíveis: {count}',
  unknown: 'Não conheço palavra que sirva; sigo padrões de letras.',
  yourGuess: 'Sua letra',
  words: 'Palavras possíveis',
  hit: 'está na palavra',
  miss: 'não está na palavra',
  method:
    'A chance é a parte das palavras possíveis que têm a letra. O treinador não vê a palavra nem a dica. Ele joga para ganhar, então sua letra nem sempre é a mais provável.',
  think: 'Pense em uma palavra',
  rules: 'Eu pergunto letras e você marca onde cada uma fica. Os acentos não contam, e ç vale como c.',
  length: 'Quantas letras ela tem?',
  start: 'Começar',
  question: 'Tem {letter} na sua palavra?',
  mark: 'Marque cada posição.',
  place: 'Posição {number}',
  yes: 'Sim, onde marquei',
  no: 'Não',
  undo: 'Desfazer',
  another: 'Outra palavra',
  found: 'Achei a sua palavra!',
  beaten: 'Você ganhou! Minhas vidas acabaram.',
  noLetterLeft: 'Já perguntei todas as letras, então há uma resposta errada. Desfaça-a.',
} satisfies Messages
