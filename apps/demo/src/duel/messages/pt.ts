import type { Messages } from './en.js'

export default {
  player: 'Jogador {number}',
  name: 'Nome do jogador {number}',
  score: 'Placar',
  reset: 'Zerar o placar',
  rule: 'Um de cada vez. Cada palavra adivinhada vale um ponto.',
  choose: '{name}, escolha uma palavra',
  lookAway: '{name}, não olhe!',
  secret: 'Palavra ou frase secreta',
  hint: 'Dica (opcional)',
  show: 'Mostrar o que digito',
  start: 'Começar a adivinhar',
  link: 'Enviar como link',
  linkNote: 'Quem abrir este link joga com a sua palavra. Ela não se lê de relance, mas não está criptografada.',
  copyLink: 'Copiar o link',
  guessing: 'adivinha',
  swap: 'Trocar de papel',
  'no-letters': 'Digite uma palavra com pelo menos uma letra.',
  'word-too-long': 'É longo demais. Use no máximo {max} caracteres.',
  'unplayable-letter': '“{letter}” não está nas teclas deste idioma. Mude a palavra, ou o idioma nas configurações.',
} satisfies Messages
