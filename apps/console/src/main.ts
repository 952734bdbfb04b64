import { HangmanError } from 'hangman-core'
import { play } from './game.js'
import { HELP, readOptions } from './options.js'
import { leaveQuietly, openInput, print, warn } from './terminal.js'
import { loadVocabulary } from './vocabulary.js'

async function run(args: string[]): Promise<void> {
  const options = readOptions(args)
  if (options.help) return print(...HELP)

  const { notices, ...vocabulary } = await loadVocabulary(options)
  for (const notice of notices) warn(notice)
  const input = openInput()
  try {
    await play(vocabulary, options.evil, input.ask)
  } finally {
    input.close()
  }
}

leaveQuietly()
try {
  await run(process.argv.slice(2))
} catch (error) {
  if (!(error instanceof HangmanError)) throw error
  warn(error.message)
  process.exitCode = 1
}
