import { refusal } from '../notices.js'

type Kind = [code: 'spreadsheet-file' | 'document-file' | 'picture-file' | 'unsupported-file', format: string]

const ZIP = 'PK\x03\x04'
const OLD_OFFICE = '\xd0\xcf\x11\xe0'
const wide = (name: string) => name.split('').join('\0')

/** The first row wins whose `start` begins the file and whose `part` occurs in it. */
const KINDS: [start: string, part: string, ...Kind][] = [
  [ZIP, 'word/document', 'document-file', '.docx'],
  [ZIP, 'ppt/', 'document-file', '.pptx'],
  [ZIP, 'xl/', 'spreadsheet-file', '.xlsx'],
  [ZIP, 'word/', 'document-file', '.docx'],
  [ZIP, 'opendocument.spreadsheet', 'spreadsheet-file', '.ods'],
  [ZIP, 'opendocument.text', 'document-file', '.odt'],
  [ZIP, 'Index/Document.iwa', 'document-file', 'Pages/Numbers'],
  [ZIP, '', 'unsupported-file', 'ZIP'],
  [OLD_OFFICE, wide('WordDocument'), 'document-file', '.doc'],
  [OLD_OFFICE, wide('Workbook'), 'spreadsheet-file', '.xls'],
  [OLD_OFFICE, '', 'document-file', 'Microsoft Office'],
  ['%PDF-', '', 'document-file', 'PDF'],
  ['{\\rtf', '', 'document-file', 'RTF'],
  ['\x89PNG', '', 'picture-file', 'PNG'],
  ['\xff\xd8\xff', '', 'picture-file', 'JPEG'],
  ['GIF87a', '', 'picture-file', 'GIF'],
  ['GIF89a', '', 'picture-file', 'GIF'],
  ['RIFF', 'WEBPVP8', 'picture-file', 'WebP'],
  ['BM', '\0\0\0\0', 'picture-file', 'BMP'],
  ['II*\0', '', 'picture-file', 'TIFF'],
  ['MM\0*', '', 'picture-file', 'TIFF'],
  ['\0\0\0', 'ftyphei', 'picture-file', 'HEIC'],
  ['\0\0\0', 'ftypavif', 'picture-file', 'AVIF'],
  ['\x1f\x8b', '', 'unsupported-file', 'gzip'],
  ['SQLite format 3\0', '', 'unsupported-file', 'SQLite'],
]

// A ZIP file lists its parts at the end, so the middle need not be searched.
const EDGE = 16_384

/** Throws an error that names the format if the file is a PDF, an image, an archive or an Office file. */
export function refuseOtherFiles(bytes: Uint8Array): void {
  const edges = String.fromCharCode(...bytes.subarray(0, EDGE), ...bytes.subarray(-EDGE))
  if (edges.startsWith(ZIP) && edges.includes('collection.anki')) throw refusal('anki-package')
  for (const [start, part, code, format] of KINDS) {
    if (edges.startsWith(start) && edges.includes(part)) throw refusal(code, { format })
  }
}
