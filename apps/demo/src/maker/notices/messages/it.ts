import type { Messages } from './en.js'

export default {
  'file-too-large': 'La lista supera {megabytes} MB. Dividila in liste più piccole.',
  'nested-too-deep': 'Il file ha troppi livelli (limite: {max}). Usa una lista meno annidata.',
  'spreadsheet-file':
    'Questo è un foglio di calcolo ({format}). Salvalo come CSV, oppure copia le celle e incollale qui.',
  'document-file': 'Questo è un documento ({format}). Copiane le parole e incollale qui.',
  'picture-file': 'Questa è un’immagine ({format}). Scrivi qui le sue parole, una per riga.',
  'anki-package': 'Questo è un pacchetto Anki. In Anki, esporta il mazzo come note in testo semplice.',
  'unsupported-file': 'I file di questo tipo ({format}) non sono leggibili. Usa testo semplice, CSV, JSON o KVTML 2.',
  'not-text': 'Questo file non è testo. Salva la lista come testo semplice o CSV, in UTF-8.',
  'unreadable-file': 'Impossibile aprire questo file. Sceglilo di nuovo.',
  'broken-file': 'Il file ({format}) ha un errore alla riga {line}. Correggilo o esportalo di nuovo.',
  'empty-list': 'Nessuna parola trovata. Scrivi una parola o frase per riga.',
  'unknown-column': 'La lista non ha più la colonna scelta. Scegline un’altra.',
  'invalid-option': 'Questa scelta non si adatta alla lista. Scegli altre colonne o un altro separatore.',
  'guessed-encoding': 'Il testo è stato letto come {encoding}. Se «{sample}» sembra sbagliato, salva il file in UTF-8.',
  'garbled-text':
    'Alcune lettere sono andate perse prima della lettura, come in «{sample}». Salva di nuovo l’originale in UTF-8.',
  'unclosed-quote': 'Le virgolette alla riga {line} non si chiudono e sono state lette come testo. Chiudile o toglile.',
  'guessed-separator':
    'Le righe come «{sample}» sono state divise a «{separator}». Se è sbagliato, scegli un altro separatore.',
  'unsplit-lines': 'Le righe come «{sample}» sono rimaste intere. Per dividerle, scegli «{separator}» come separatore.',
  'several-per-line':
    'Le righe come «{sample}» sono state lette come più parole. Se è sbagliato, scegli la colonna delle parole.',
  'hint-on-next-line':
    'Una riga su due, come «{sample}», è stata letta come indizio della precedente. Se è sbagliato, metti ogni voce tra virgolette.',
  'guessed-heading':
    'La riga {line}, «{sample}», è stata letta come intestazione. Se è una parola, spostala in fondo alla lista.',
  'guessed-columns':
    'Le parole vengono dalla colonna {column}, che inizia con «{sample}». Se è sbagliato, scegli le colonne.',
  'category-first':
    'Ciò che precede le parole, come «{sample}», è stato letto come categoria. Se è sbagliato, scegli le colonne.',
  'column-per-category':
    'Ogni colonna è stata letta come una categoria di parole, come «{sample}». Se è sbagliato, scegli la colonna delle parole.',
  'repeated-word': '«{word}» è già alla riga {firstLine}.',
  'repeated-row': '«{word}» è già nella lista.',
  'missing-word': 'Questa voce non ha una parola. Aggiungine una o scegli un’altra colonna delle parole.',
  'no-letters': '«{word}» non ha lettere da indovinare.',
  'word-too-long': 'La parola supera {max} caratteri. Usane una più corta.',
  'not-an-entry': 'Questo è stato letto come titolo o nota, non come parola.',
  'unplayable-letter': 'L’alfabeto scelto non ha «{letter}». Modifica la parola o scegli un altro alfabeto.',
  'invalid-word': 'Questa voce non è una parola. Modificala o rimuovila.',
  'invalid-alphabet': 'Non si può giocare con questo alfabeto. Scegline un altro.',
} satisfies Messages
