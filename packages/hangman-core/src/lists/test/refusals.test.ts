import { expect, test } from 'vitest'
import { bytes, read, refusalOf } from './read.test.support.js'

const zip = (part) => bytes(`PK\x03\x04${'\0'.repeat(26)}[Content_Types].xml${'\x9f'.repeat(50_000)}PK\x01\x02${part}`)

test.each([
  ['spreadsheet-file', { format: '.xlsx' }, zip('xl/workbook.xml')],
  ['document-file', { format: '.docx' }, zip('word/document.xml')],
  ['anki-package', {}, zip('collection.anki21')],
  ['unsupported-file', { format: 'ZIP' }, zip('words.txt')],
  ['document-file', { format: 'PDF' }, '%PDF-1.7\ncat'],
  ['document-file', { format: 'RTF' }, '{\\rtf1 cat}'],
  ['document-file', { format: 'HTML' }, '<!DOCTYPE html><p>cat'],
  ['picture-file', { format: 'PNG' }, bytes('\x89PNG\r\n\x1a\n')],
  ['picture-file', { format: 'JPEG' }, bytes('\xff\xd8\xff\xe0')],
  ['picture-file', { format: 'SVG' }, '<svg></svg>'],
  ['unsupported-file', { format: 'XML' }, '<list><w>cat</w></list>'],
  ['not-text', {}, Uint8Array.from({ length: 256 }, (_, byte) => byte)],
  ['not-text', {}, undefined],
  ['broken-file', { format: 'JSON', line: 3 }, '[\n"cat"\n"dog"\n]'],
  ['broken-file', { format: 'JSON', line: 1 }, '{"words": ["cat", "do'],
  ['broken-file', { format: 'JSON', line: 1 }, '[cat, dog]'],
  ['broken-file', { format: 'XML', line: 3 }, '\n<kvtml>\n<entries></kvtml>'],
  ['broken-file', { format: 'XML', line: 2 }, '<!DOCTYPE kvtml [<!ENTITY a "cat">]>\n<kvtml>&a;</kvtml>'],
  ['file-too-large', { megabytes: 10 }, new Uint8Array(10 * 2 ** 20 + 1)],
  ['file-too-large', { megabytes: 10 }, 'я'.repeat(6_000_000)],
  ['nested-too-deep', { max: 32 }, `${'['.repeat(33)}"cat"${']'.repeat(33)}`],
  ['nested-too-deep', { max: 32 }, '{"a":'.repeat(100_000)],
  ['nested-too-deep', { max: 32 }, `<kvtml>${'<a>'.repeat(32)}${'</a>'.repeat(32)}</kvtml>`],
  ['nested-too-deep', { max: 32 }, `<kvtml>${'<a>'.repeat(100_000)}`],
])('refuses with %s %j', (code, params, file) => {
  expect(refusalOf(file)).toMatchObject({ code, params })
})

test.each(['', ' \n\n', '# nothing yet', '[]', '{}', '1\n2\n3', 'word,hint\n', ',,\n,,', '<kvtml/>'])(
  'finds no words in %j',
  (text) => {
    expect(refusalOf(text).code).toBe('empty-list')
  },
)

test('an error says what the file is and what to do', () => {
  expect(refusalOf(zip('xl/workbook.xml')).message).toMatch(/spreadsheet \(\.xlsx\)\. Save it as CSV/)
})

test('32 levels are read, and so are words that start like a file signature', () => {
  expect(read(`${'['.repeat(32)}"cat"${']'.repeat(32)}`).words).toEqual(['cat'])
  expect(read(bytes('BMW\nRIFF')).words).toEqual(['BMW', 'RIFF'])
})
