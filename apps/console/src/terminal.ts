import { createInterface } from 'node:readline'

/** Shows a prompt, and gives the next line of input without its padding, or `undefined` when there is no more. */
export type Ask = (prompt: string) => Promise<string | undefined>

// A terminal obeys control characters, and reorders the rest of a line after a direction override.
const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

const asText = (line: string) => line.replace(CONTROLS, (control) => (/\s/.test(control) ? ' ' : '\ufffd'))

/** Writes lines to standard output. Whatever they hold stays text. */
export function print(...lines: string[]): void {
  process.stdout.write(`${lines.map(asText).join('\n')}\n`)
}

/** Writes one line to standard error. Whatever it holds stays text. */
export function warn(line: string): void {
  process.stderr.write(`${asText(line)}\n`)
}

/** Makes an interrupt, or a reader of the output that has gone, end the program without a word. */
export function leaveQuietly(): void {
  process.on('SIGINT', () => process.exit())
  for (const output of [process.stdout, process.stderr]) {
    output.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error
      process.exit()
    })
  }
}

/** Starts to read standard input, from a keyboard or a pipe. */
export function openInput(): { ask: Ask; close: () => void } {
  const { stdin, stdout } = process
  const terminal = Boolean(stdin.isTTY && stdout.isTTY)
  const reader = createInterface({ input: stdin, output: stdout, terminal, crlfDelay: Infinity })
  // The iterator queues lines that come early, which question() would drop.
  const lines = reader[Symbol.asyncIterator]()
  let open = true
  let queued = 0
  reader.on('line', () => queued++).on('close', () => (open = false))

  async function ask(prompt: string): Promise<string | undefined> {
    // A line that is piped or pasted does not appear after its prompt by itself.
    const typed = terminal && open && queued === 0
    if (typed) {
      reader.setPrompt(prompt)
      reader.prompt(true)
    } else stdout.write(prompt)

    const { done, value } = await lines.next()
    queued--
    if (done || !typed) print(value ?? '')
    return done ? undefined : value.trim()
  }

  return { ask, close: () => reader.close() }
}
