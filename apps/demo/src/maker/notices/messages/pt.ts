import type { Messages } from './en.js'

export default {
  'file-too-large': 'A lista passa de {megabytes} MB. Divida-a em listas menores.',
  'nested-too-deep': 'O arquivo tem níveis demais (limite: {max}). Use uma lista mais simples.',
  'spreadsheet-file': 'Isto é uma planilha ({format}). Salve-a como CSV, ou copie as células e cole-as aqui.',
  'document-file': 'Isto é um documento ({format}). Copie as palavras dele e cole-as aqui.',
  'picture-file': 'Isto é uma imagem ({format}). Digite as palavras aqui, uma por linha.',
  'anki-package': 'Isto é um pacote do Anki. No Anki, exporte o baralho como notas em texto simples.',
  'unsupported-file': 'Arquivos deste tipo ({format}) não podem ser lidos. Use texto simples, CSV, JSON ou KVTML 2.',
  'not-text': 'Este arquivo não é texto. Salve a lista como texto simples ou CSV, em UTF-8.',
  'unreadable-file': 'Não foi possível abrir este arquivo. Escolha-o de novo.',
  'broken-file': 'O arquivo ({format}) tem um erro na linha {line}. Corrija-o ou exporte-o de novo.',
  'empty-list': 'Nenhuma palavra foi encontrada. Escreva uma palavra ou frase por linha.',
  'unknown-column': 'A lista não tem mais a coluna escolhida. Escolha outra.',
  'invalid-option': 'Esta escolha não combina com a lista. Escolha outras colunas ou outro separador.',
  'guessed-encoding': 'O texto foi lido como {encoding}. Se “{sample}” parecer errado, salve o arquivo em UTF-8.',
  'garbled-text': 'Algumas letras se perderam antes da leitura, como em “{sample}”. Salve o original de novo em UTF-8.',
  'unclosed-quote': 'As aspas da linha {line} nunca se fecham e foram lidas como texto. Feche-as ou remova-as.',
  'guessed-separator':
    'Linhas como “{sample}” foram divididas em “{separator}”. Se estiver errado, escolha outro separador.',
  'unsplit-lines': 'Linhas como “{sample}” ficaram inteiras. Para dividi-las, escolha “{separator}” como separador.',
  'several-per-line':
    'Linhas como “{sample}” foram lidas como várias palavras. Se estiver errado, escolha a coluna das palavras.',
  'hint-on-next-line':
    'Uma em cada duas linhas, como “{sample}”, foi lida como dica da anterior. Se estiver errado, ponha cada entrada entre aspas.',
  'guessed-heading':
    'A linha {line}, “{sample}”, foi lida como cabeçalho. Se for uma palavra, mova-a para o fim da lista.',
  'guessed-columns':
    'As palavras vieram da coluna {column}, que começa com “{sample}”. Se estiver errado, escolha as colunas.',
  'category-first':
    'O que vem antes das palavras, como “{sample}”, foi lido como categoria. Se estiver errado, escolha as colunas.',
  'column-per-category':
    'Cada coluna foi lida como uma categoria de palavras, como “{sample}”. Se estiver errado, escolha a coluna das palavras.',
  'repeated-word': '“{word}” já está na linha {firstLine}.',
  'repeated-row': '“{word}” já está na lista.',
  'missing-word': 'Esta entrada não tem palavra. Adicione uma ou escolha outra coluna de palavras.',
  'no-letters': '“{word}” não tem letras para adivinhar.',
  'word-too-long': 'A palavra passa de {max} caracteres. Use uma mais curta.',
  'not-an-entry': 'Isto foi lido como título ou nota, não como palavra.',
  'unplayable-letter': 'O alfabeto escolhido não tem “{letter}”. Edite a palavra ou escolha outro alfabeto.',
  'invalid-word': 'Esta entrada não é uma palavra. Edite-a ou remova-a.',
  'invalid-alphabet': 'Não é possível jogar com este alfabeto. Escolha outro.',
} satisfies Messages
