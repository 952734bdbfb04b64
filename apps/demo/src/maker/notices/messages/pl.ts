import type { Messages } from './en.js'

export default {
  'file-too-large': 'Lista ma ponad {megabytes} MB. Podziel ją na mniejsze.',
  'nested-too-deep': 'Plik ma zbyt wiele poziomów (limit: {max}). Użyj prostszej listy.',
  'spreadsheet-file': 'To jest arkusz ({format}). Zapisz go jako CSV albo skopiuj komórki i wklej je tutaj.',
  'document-file': 'To jest dokument ({format}). Skopiuj z niego słowa i wklej je tutaj.',
  'picture-file': 'To jest obraz ({format}). Wpisz tutaj słowa, po jednym w wierszu.',
  'anki-package': 'To jest pakiet Anki. W Anki wyeksportuj talię jako notatki w zwykłym tekście.',
  'unsupported-file': 'Plików tego typu ({format}) nie da się odczytać. Użyj zwykłego tekstu, CSV, JSON lub KVTML 2.',
  'not-text': 'Ten plik nie jest tekstem. Zapisz listę jako zwykły tekst lub CSV w UTF-8.',
  'unreadable-file': 'Nie udało się otworzyć tego pliku. Wybierz go ponownie.',
  'broken-file': 'Plik ({format}) ma błąd w wierszu {line}. Popraw go albo wyeksportuj plik ponownie.',
  'empty-list': 'Nie znaleziono słów. Wpisz jedno słowo lub wyrażenie w każdym wierszu.',
  'unknown-column': 'Lista nie ma już wybranej kolumny. Wybierz inną.',
  'invalid-option': 'Ten wybór nie pasuje do listy. Wybierz inne kolumny lub inny separator.',
  'guessed-encoding': 'Tekst odczytano jako {encoding}. Jeśli „{sample}” wygląda źle, zapisz plik w UTF-8.',
  'garbled-text': 'Niektóre litery zaginęły przed odczytem pliku, np. w „{sample}”. Zapisz oryginał ponownie w UTF-8.',
  'unclosed-quote': 'Cudzysłów w wierszu {line} nie jest zamknięty, więc odczytano go jako tekst. Zamknij go lub usuń.',
  'guessed-separator':
    'Wiersze takie jak „{sample}” podzielono przy „{separator}”. Jeśli to błąd, wybierz inny separator.',
  'unsplit-lines': 'Wiersze takie jak „{sample}” zostały w całości. Aby je podzielić, wybierz separator „{separator}”.',
  'several-per-line': 'Wiersze takie jak „{sample}” odczytano jako kilka słów. Jeśli to błąd, wybierz kolumnę słów.',
  'hint-on-next-line':
    'Co drugi wiersz, np. „{sample}”, odczytano jako podpowiedź do poprzedniego. Jeśli to błąd, ujmij każdy wpis w cudzysłów.',
  'guessed-heading': 'Wiersz {line}, „{sample}”, odczytano jako nagłówek. Jeśli to słowo, przenieś je na koniec listy.',
  'guessed-columns':
    'Słowa wzięto z kolumny {column}, która zaczyna się od „{sample}”. Jeśli to błąd, wybierz kolumny.',
  'category-first':
    'To, co stoi przed słowami, np. „{sample}”, odczytano jako kategorię. Jeśli to błąd, wybierz kolumny.',
  'column-per-category':
    'Każdą kolumnę odczytano jako kategorię słów, np. „{sample}”. Jeśli to błąd, wybierz kolumnę słów.',
  'repeated-word': '„{word}” jest już w wierszu {firstLine}.',
  'repeated-row': '„{word}” jest już na liście.',
  'missing-word': 'Ten wpis nie ma słowa. Dodaj je albo wybierz inną kolumnę słów.',
  'no-letters': '„{word}” nie ma liter do odgadnięcia.',
  'word-too-long': 'Słowo ma ponad {max} znaków. Użyj krótszego.',
  'not-an-entry': 'Odczytano to jako tytuł lub notatkę, a nie słowo.',
  'unplayable-letter': 'W wybranym alfabecie nie ma „{letter}”. Zmień słowo albo wybierz inny alfabet.',
  'invalid-word': 'Ten wpis nie jest słowem. Zmień go lub usuń.',
  'invalid-alphabet': 'Tym alfabetem nie da się grać. Wybierz inny.',
} satisfies Messages
