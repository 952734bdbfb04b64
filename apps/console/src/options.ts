import { parseArgs } from 'node:util'
import { HangmanError } from 'hangman-core'
import { LANGUAGE_CODES } from './languages.js'

/** What the command line asks for. */
export interface Options {
  words?: string
  sheet?: string
  encoding?: string
  lang?: string
  evil: boolean
  help: boolean
}

/** The lines that `--help` prints. */
export const HELP = [
  'Usage: npm run console -- [--words FILE] [--lang CODE] [--evil]',
  '',
  'Guess the word, one letter a line, before the seventh strike.',
  '',
  '  --words FILE     Play your own list: one word a line, or an Excel, Word, OpenDocument,',
  '                   CSV, JSON, Quizlet, Anki or KVTML file. Else the built-in words are played.',
  '  --sheet NAME     The sheet of a workbook, if not the first with words.',
  '  --encoding NAME  The encoding of a text file, such as windows-1250, if it is misread.',
  '  --lang CODE      The language of the built-in words, or the alphabet for --words:',
  ...LANGUAGE_CODES.join(' ')
    .match(/\S.{0,59}(?= |$)/g)!
    .map((codes) => `                   ${codes}`),
  '  --evil           The computer cheats: it changes the word to dodge your guesses.',
  '  -h, --help       Show this help.',
  '',
  'Ctrl+C or the end of input leaves the game.',
]

/** Reads the command's arguments, and throws a `HangmanError` for one that it does not know. */
export function readOptions(args: string[]): Options {
  try {
    return parseArgs({
      args,
      options: {
        words: { type: 'string' },
        sheet: { type: 'string' },
        encoding: { type: 'string' },
        lang: { type: 'string' },
        evil: { type: 'boolean', default: false },
        help: { type: 'boolean', short: 'h', default: false },
      },
    }).values
  } catch (error) {
    // Node's first sentence names the cause. The rest is advice for other programs.
    const [cause] = (error as Error).message.split(/\.\s/, 1)
    throw new HangmanError('invalid-argument', `${cause}. Use --help to list the flags.`)
  }
}
