import type { Messages } from './en.js'

export default {
  'file-too-large': 'Listan är över {megabytes} MB. Dela upp den i mindre listor.',
  'nested-too-deep': 'Filen har för många nivåer (gräns: {max}). Använd en plattare lista.',
  'spreadsheet-file':
    'Det här är ett kalkylark ({format}). Spara det som CSV, eller kopiera cellerna och klistra in dem här.',
  'document-file': 'Det här är ett dokument ({format}). Kopiera orden och klistra in dem här.',
  'picture-file': 'Det här är en bild ({format}). Skriv orden här, ett per rad.',
  'anki-package': 'Det här är ett Anki-paket. Exportera kortleken i Anki som anteckningar i oformaterad text.',
  'unsupported-file':
    'Filer av den här typen ({format}) går inte att läsa. Använd oformaterad text, CSV, JSON eller KVTML 2.',
  'not-text': 'Filen är inte text. Spara listan som oformaterad text eller CSV, i UTF-8.',
  'unreadable-file': 'Filen gick inte att öppna. Välj den igen.',
  'broken-file': 'Filen ({format}) har ett fel på rad {line}. Rätta det eller exportera filen igen.',
  'empty-list': 'Inga ord hittades. Skriv ett ord eller en fras per rad.',
  'unknown-column': 'Listan har inte längre den valda kolumnen. Välj en annan.',
  'invalid-option': 'Valet passar inte listan. Välj andra kolumner eller en annan avgränsare.',
  'guessed-encoding': 'Texten lästes som {encoding}. Om ”{sample}” ser fel ut, spara filen som UTF-8.',
  'garbled-text': 'Några bokstäver försvann innan filen lästes, som i ”{sample}”. Spara originalet igen som UTF-8.',
  'unclosed-quote': 'Ett citattecken på rad {line} stängs aldrig och lästes som text. Stäng det eller ta bort det.',
  'guessed-separator': 'Rader som ”{sample}” delades vid ”{separator}”. Om det är fel, välj en annan avgränsare.',
  'unsplit-lines': 'Rader som ”{sample}” behölls hela. Välj ”{separator}” som avgränsare för att dela dem.',
  'several-per-line': 'Rader som ”{sample}” lästes som flera ord. Om det är fel, välj ordkolumnen.',
  'hint-on-next-line':
    'Varannan rad, som ”{sample}”, lästes som ledtråd till raden ovanför. Om det är fel, sätt varje post inom citattecken.',
  'guessed-heading':
    'Rad {line}, ”{sample}”, lästes som en rubrik. Om det är ett ord, flytta det till slutet av listan.',
  'guessed-columns': 'Orden togs från kolumn {column}, som börjar med ”{sample}”. Om det är fel, välj kolumnerna.',
  'category-first':
    'Det som står före orden, som ”{sample}”, lästes som deras kategori. Om det är fel, välj kolumnerna.',
  'column-per-category': 'Varje kolumn lästes som en kategori av ord, som ”{sample}”. Om det är fel, välj ordkolumnen.',
  'repeated-word': '”{word}” finns redan på rad {firstLine}.',
  'repeated-row': '”{word}” finns redan i listan.',
  'missing-word': 'Posten saknar ord. Lägg till ett eller välj en annan ordkolumn.',
  'no-letters': '”{word}” har ingen bokstav att gissa.',
  'word-too-long': 'Ordet är över {max} tecken. Använd ett kortare.',
  'not-an-entry': 'Det här lästes som en titel eller anteckning, inte som ett ord.',
  'unplayable-letter': 'Det valda alfabetet saknar ”{letter}”. Redigera ordet eller välj ett annat alfabet.',
  'invalid-word': 'Posten är inte ett ord. Redigera den eller ta bort den.',
  'invalid-alphabet': 'Alfabetet går inte att spela med. Välj ett annat.',
} satisfies Messages
