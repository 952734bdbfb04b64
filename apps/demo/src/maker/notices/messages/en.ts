const messages = {
  'file-too-large': 'The list is over {megabytes} MB. Split it into smaller lists.',
  'nested-too-deep': 'The file is nested too deeply (limit: {max}). Use a flatter list.',
  'spreadsheet-file': 'This is a spreadsheet ({format}). Save it as CSV, or copy its cells and paste them here.',
  'document-file': 'This is a document ({format}). Copy the words from it and paste them here.',
  'picture-file': 'This is a picture ({format}). Type its words here, one on each line.',
  'anki-package': 'This is an Anki package. In Anki, export the deck as “Notes in Plain Text”.',
  'unsupported-file': 'Files of this kind ({format}) cannot be read. Use plain text, CSV, JSON or KVTML 2.',
  'not-text': 'This file is not text. Save the list as plain text or CSV, in UTF-8.',
  'unreadable-file': 'This file could not be opened. Choose it again.',
  'broken-file': 'The {format} is broken at line {line}. Mend it there, or export the file again.',
  'empty-list': 'No words were found. Write one word or phrase on each line.',
  'unknown-column': 'The list no longer has the chosen column. Choose another.',
  'invalid-option': 'This choice does not fit the list. Choose other columns or another separator.',
  'guessed-encoding': 'The text was read as {encoding}. If “{sample}” looks wrong, save the file as UTF-8.',
  'garbled-text':
    'Some letters were lost before the file was read, as in “{sample}”. Save the original again as UTF-8.',
  'unclosed-quote': 'A quotation mark on line {line} is never closed, so it was read as text. Close it or remove it.',
  'guessed-separator':
    'Lines such as “{sample}” were split at “{separator}”. If that is wrong, choose another separator.',
  'unsplit-lines': 'Lines such as “{sample}” were kept whole. To split them, choose “{separator}” as the separator.',
  'several-per-line': 'Lines such as “{sample}” were read as several words. If that is wrong, choose the word column.',
  'hint-on-next-line':
    'Every second line, such as “{sample}”, was read as the hint for the line above. If that is wrong, put each entry in quotation marks.',
  'guessed-heading': 'Line {line}, “{sample}”, was read as a heading. If it is a word, move it to the end of the list.',
  'guessed-columns':
    'The words were taken from column {column}, which starts with “{sample}”. If that is wrong, choose the columns.',
  'category-first':
    'What stands before the words, such as “{sample}”, was read as their category. If that is wrong, choose the columns.',
  'column-per-category':
    'Each column was read as a category of words, such as “{sample}”. If that is wrong, choose the word column.',
  'repeated-word': '“{word}” is already on line {firstLine}.',
  'repeated-row': '“{word}” is already in the list.',
  'missing-word': 'This entry has no word. Add one, or choose another word column.',
  'no-letters': '“{word}” has no letter to guess.',
  'word-too-long': 'The word is over {max} characters. Use a shorter one.',
  'not-an-entry': 'This was read as a title or a note, not as a word.',
  'unplayable-letter': 'The chosen alphabet has no “{letter}”. Edit the word, or choose another alphabet.',
  'invalid-word': 'This entry is not a word. Edit it or remove it.',
  'invalid-alphabet': 'This alphabet cannot be played. Choose another.',
}

/** The texts for the codes of `readWordList` and `checkWord`, and for the maker's own two. */
export type Messages = typeof messages
export default messages
