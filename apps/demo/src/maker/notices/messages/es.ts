import type { Messages } from './en.js'

export default {
  'file-too-large': 'La lista supera {megabytes} MB. Divídela en listas más pequeñas.',
  'nested-too-deep': 'El archivo tiene demasiados niveles (límite: {max}). Usa una lista más plana.',
  'spreadsheet-file': 'Esto es una hoja de cálculo ({format}). Guárdala como CSV, o copia sus celdas y pégalas aquí.',
  'document-file': 'Esto es un documento ({format}). Copia sus palabras y pégalas aquí.',
  'picture-file': 'Esto es una imagen ({format}). Escribe aquí sus palabras, una por línea.',
  'anki-package': 'Esto es un paquete de Anki. En Anki, exporta el mazo como notas en texto plano.',
  'unsupported-file': 'No se pueden leer archivos de este tipo ({format}). Usa texto plano, CSV, JSON o KVTML 2.',
  'not-text': 'Este archivo no es texto. Guarda la lista como texto plano o CSV, en UTF-8.',
  'unreadable-file': 'No se pudo abrir este archivo. Elígelo de nuevo.',
  'broken-file': 'El archivo ({format}) tiene un error en la línea {line}. Corrígelo o expórtalo de nuevo.',
  'empty-list': 'No se encontró ninguna palabra. Escribe una palabra o frase por línea.',
  'unknown-column': 'La lista ya no tiene la columna elegida. Elige otra.',
  'invalid-option': 'Esta opción no encaja con la lista. Elige otras columnas u otro separador.',
  'guessed-encoding': 'El texto se leyó como {encoding}. Si «{sample}» se ve mal, guarda el archivo como UTF-8.',
  'garbled-text':
    'Algunas letras se perdieron antes de leer el archivo, como en «{sample}». Vuelve a guardar el original como UTF-8.',
  'unclosed-quote': 'Unas comillas de la línea {line} no se cierran y se leyeron como texto. Ciérralas o quítalas.',
  'guessed-separator':
    'Las líneas como «{sample}» se dividieron en «{separator}». Si no es correcto, elige otro separador.',
  'unsplit-lines':
    'Las líneas como «{sample}» se dejaron enteras. Para dividirlas, elige «{separator}» como separador.',
  'several-per-line':
    'Las líneas como «{sample}» se leyeron como varias palabras. Si no es correcto, elige la columna de palabras.',
  'hint-on-next-line':
    'Una de cada dos líneas, como «{sample}», se leyó como pista de la anterior. Si no es correcto, pon cada entrada entre comillas.',
  'guessed-heading':
    'La línea {line}, «{sample}», se leyó como encabezado. Si es una palabra, muévela al final de la lista.',
  'guessed-columns':
    'Las palabras se tomaron de la columna {column}, que empieza por «{sample}». Si no es correcto, elige las columnas.',
  'category-first':
    'Lo que precede a las palabras, como «{sample}», se leyó como su categoría. Si no es correcto, elige las columnas.',
  'column-per-category':
    'Cada columna se leyó como una categoría de palabras, como «{sample}». Si no es correcto, elige la columna de palabras.',
  'repeated-word': '«{word}» ya está en la línea {firstLine}.',
  'repeated-row': '«{word}» ya está en la lista.',
  'missing-word': 'Esta entrada no tiene palabra. Añade una o elige otra columna de palabras.',
  'no-letters': '«{word}» no tiene ninguna letra que adivinar.',
  'word-too-long': 'La palabra supera los {max} caracteres. Usa una más corta.',
  'not-an-entry': 'Esto se leyó como título o nota, no como palabra.',
  'unplayable-letter': 'El alfabeto elegido no tiene «{letter}». Edita la palabra o elige otro alfabeto.',
  'invalid-word': 'Esta entrada no es una palabra. Edítala o quítala.',
  'invalid-alphabet': 'No se puede jugar con este alfabeto. Elige otro.',
} satisfies Messages
