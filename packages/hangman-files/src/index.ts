/**
 * Reads word lists from Excel, Word and OpenDocument files, and from text in any encoding.
 *
 * @packageDocumentation
 */
export { readWordFile } from './read-word-file.js'
export type { FileErrorCode, FileNoticeCode, FileOptions, WordFile } from './types.js'
