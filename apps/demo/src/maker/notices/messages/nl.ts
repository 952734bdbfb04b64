import type { Messages } from './en.js'

export default {
  'file-too-large': 'De lijst is groter dan {megabytes} MB. Splits hem in kleinere lijsten.',
  'nested-too-deep': 'Het bestand is te diep genest (grens: {max}). Gebruik een plattere lijst.',
  'spreadsheet-file': 'Dit is een spreadsheet ({format}). Sla die op als CSV, of kopieer de cellen en plak ze hier.',
  'document-file': 'Dit is een document ({format}). Kopieer de woorden eruit en plak ze hier.',
  'picture-file': 'Dit is een afbeelding ({format}). Typ de woorden hier, één per regel.',
  'anki-package': 'Dit is een Anki-pakket. Exporteer de set in Anki als notities in platte tekst.',
  'unsupported-file':
    'Dit soort bestanden ({format}) kan niet worden gelezen. Gebruik platte tekst, CSV, JSON of KVTML 2.',
  'not-text': 'Dit bestand is geen tekst. Sla de lijst op als platte tekst of CSV, in UTF-8.',
  'unreadable-file': 'Dit bestand kon niet worden geopend. Kies het opnieuw.',
  'broken-file': 'Het bestand ({format}) heeft een fout op regel {line}. Verbeter die, of exporteer het opnieuw.',
  'empty-list': 'Er zijn geen woorden gevonden. Schrijf één woord of zin per regel.',
  'unknown-column': 'De lijst heeft de gekozen kolom niet meer. Kies een andere.',
  'invalid-option': 'Deze keuze past niet bij de lijst. Kies andere kolommen of een ander scheidingsteken.',
  'guessed-encoding':
    'De tekst is gelezen als {encoding}. Ziet ‘{sample}’ er fout uit, sla het bestand dan op als UTF-8.',
  'garbled-text':
    'Er zijn letters verloren gegaan vóór het inlezen, zoals in ‘{sample}’. Sla het origineel opnieuw op als UTF-8.',
  'unclosed-quote':
    'Een aanhalingsteken op regel {line} wordt nergens gesloten en is als tekst gelezen. Sluit of verwijder het.',
  'guessed-separator':
    'Regels zoals ‘{sample}’ zijn gesplitst bij ‘{separator}’. Klopt dat niet, kies dan een ander scheidingsteken.',
  'unsplit-lines':
    'Regels zoals ‘{sample}’ zijn heel gelaten. Kies ‘{separator}’ als scheidingsteken om ze te splitsen.',
  'several-per-line':
    'Regels zoals ‘{sample}’ zijn als meerdere woorden gelezen. Klopt dat niet, kies dan de woordkolom.',
  'hint-on-next-line':
    'Elke tweede regel, zoals ‘{sample}’, is gelezen als hint bij de regel erboven. Klopt dat niet, zet dan elk item tussen aanhalingstekens.',
  'guessed-heading':
    'Regel {line}, ‘{sample}’, is als kop gelezen. Is het een woord, verplaats het dan naar het einde van de lijst.',
  'guessed-columns':
    'De woorden komen uit kolom {column}, die begint met ‘{sample}’. Klopt dat niet, kies dan de kolommen.',
  'category-first':
    'Wat vóór de woorden staat, zoals ‘{sample}’, is als categorie gelezen. Klopt dat niet, kies dan de kolommen.',
  'column-per-category':
    'Elke kolom is gelezen als een categorie woorden, zoals ‘{sample}’. Klopt dat niet, kies dan de woordkolom.',
  'repeated-word': '‘{word}’ staat al op regel {firstLine}.',
  'repeated-row': '‘{word}’ staat al in de lijst.',
  'missing-word': 'Dit item heeft geen woord. Voeg er een toe of kies een andere woordkolom.',
  'no-letters': '‘{word}’ heeft geen letter om te raden.',
  'word-too-long': 'Het woord is langer dan {max} tekens. Gebruik een korter woord.',
  'not-an-entry': 'Dit is gelezen als titel of notitie, niet als woord.',
  'unplayable-letter': 'Het gekozen alfabet heeft geen ‘{letter}’. Bewerk het woord of kies een ander alfabet.',
  'invalid-word': 'Dit item is geen woord. Bewerk of verwijder het.',
  'invalid-alphabet': 'Met dit alfabet kan niet worden gespeeld. Kies een ander.',
} satisfies Messages
