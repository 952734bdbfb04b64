import type { Messages } from './en.js'

export default {
  cut: 'Falta o final deste link. Copie o link inteiro ou peça-o de novo.',
  damaged: 'Este link foi danificado no caminho. Peça-o de novo.',
  newer: 'Este link foi criado com uma versão mais nova do site. Conecte-se e recarregue a página.',
  'too-large': 'Este jogo passa de 1 MB e não cabe em um link. A lista precisa ser dividida em listas menores.',
  'too-many-keys': 'Este jogo precisa de mais de {max} teclas. É preciso um alfabeto menor ou uma lista mais curta.',
} satisfies Messages
