import type { Messages } from './en.js'

export default {
  'file-too-large': 'Die Liste ist größer als {megabytes} MB. Teilen Sie sie in kleinere Listen auf.',
  'nested-too-deep': 'Die Datei ist zu tief verschachtelt (Grenze: {max}). Verwenden Sie eine flachere Liste.',
  'spreadsheet-file':
    'Dies ist eine Tabelle ({format}). Speichern Sie sie als CSV, oder kopieren Sie die Zellen hierher.',
  'document-file': 'Dies ist ein Dokument ({format}). Kopieren Sie die Wörter daraus hierher.',
  'picture-file': 'Dies ist ein Bild ({format}). Tippen Sie die Wörter hier ein, eines pro Zeile.',
  'anki-package': 'Dies ist ein Anki-Paket. Exportieren Sie den Stapel in Anki als Notizen in reinem Text.',
  'unsupported-file':
    'Dateien dieser Art ({format}) können nicht gelesen werden. Verwenden Sie reinen Text, CSV, JSON oder KVTML 2.',
  'not-text': 'Diese Datei ist kein Text. Speichern Sie die Liste als reinen Text oder CSV in UTF-8.',
  'unreadable-file': 'Diese Datei ließ sich nicht öffnen. Wählen Sie sie noch einmal.',
  'broken-file':
    'Die Datei ({format}) ist in Zeile {line} fehlerhaft. Korrigieren Sie die Stelle oder exportieren Sie die Datei erneut.',
  'empty-list': 'Es wurden keine Wörter gefunden. Schreiben Sie ein Wort oder eine Wendung pro Zeile.',
  'unknown-column': 'Die gewählte Spalte gibt es in der Liste nicht mehr. Wählen Sie eine andere.',
  'invalid-option': 'Diese Auswahl passt nicht zur Liste. Wählen Sie andere Spalten oder ein anderes Trennzeichen.',
  'guessed-encoding':
    'Der Text wurde als {encoding} gelesen. Falls „{sample}“ falsch aussieht, speichern Sie die Datei als UTF-8.',
  'garbled-text':
    'Einige Buchstaben gingen schon vor dem Einlesen verloren, etwa in „{sample}“. Speichern Sie das Original erneut als UTF-8.',
  'unclosed-quote':
    'Ein Anführungszeichen in Zeile {line} wird nie geschlossen und wurde als Text gelesen. Schließen oder entfernen Sie es.',
  'guessed-separator':
    'Zeilen wie „{sample}“ wurden bei „{separator}“ geteilt. Falls das falsch ist, wählen Sie ein anderes Trennzeichen.',
  'unsplit-lines':
    'Zeilen wie „{sample}“ blieben ungeteilt. Um sie zu teilen, wählen Sie „{separator}“ als Trennzeichen.',
  'several-per-line':
    'Zeilen wie „{sample}“ wurden als mehrere Wörter gelesen. Falls das falsch ist, wählen Sie die Wortspalte.',
  'hint-on-next-line':
    'Jede zweite Zeile, etwa „{sample}“, wurde als Tipp zur Zeile darüber gelesen. Falls das falsch ist, setzen Sie jeden Eintrag in Anführungszeichen.',
  'guessed-heading':
    'Zeile {line}, „{sample}“, wurde als Überschrift gelesen. Falls es ein Wort ist, verschieben Sie es ans Ende der Liste.',
  'guessed-columns':
    'Die Wörter stammen aus Spalte {column}, die mit „{sample}“ beginnt. Falls das falsch ist, wählen Sie die Spalten.',
  'category-first':
    'Was vor den Wörtern steht, etwa „{sample}“, wurde als Kategorie gelesen. Falls das falsch ist, wählen Sie die Spalten.',
  'column-per-category':
    'Jede Spalte wurde als Kategorie von Wörtern gelesen, etwa „{sample}“. Falls das falsch ist, wählen Sie die Wortspalte.',
  'repeated-word': '„{word}“ steht schon in Zeile {firstLine}.',
  'repeated-row': '„{word}“ steht schon in der Liste.',
  'missing-word': 'Dieser Eintrag hat kein Wort. Ergänzen Sie eines oder wählen Sie eine andere Wortspalte.',
  'no-letters': '„{word}“ hat keinen Buchstaben zum Raten.',
  'word-too-long': 'Das Wort hat mehr als {max} Zeichen. Nehmen Sie ein kürzeres.',
  'not-an-entry': 'Dies wurde als Titel oder Notiz gelesen, nicht als Wort.',
  'unplayable-letter':
    'Im gewählten Alphabet fehlt „{letter}“. Ändern Sie das Wort oder wählen Sie ein anderes Alphabet.',
  'invalid-word': 'Dieser Eintrag ist kein Wort. Ändern oder entfernen Sie ihn.',
  'invalid-alphabet': 'Dieses Alphabet ist nicht spielbar. Wählen Sie ein anderes.',
} satisfies Messages
