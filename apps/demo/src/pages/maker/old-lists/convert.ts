import { readCode } from '../../../game/link/code.js'
import type { SavedList } from '../lists/saved-list.js'
import type { Input } from '../reading/input.js'
import { readInputs } from '../reading/read-inputs.js'
import { NOTHING, type Reading } from '../reading/reading.js'
import { rowsOfDraft } from './edits.js'
import type { OldList } from './old-list.js'
import { lastPlayed, playedColumns } from './played.js'

/** A link's code is kept as a text, in case it does not open. */
function inputOfDraft({ source, sheet, encoding, separator, annotations, columns, lessons }: OldList['draft']): Input {
  const choices = { sheet, encoding, separator, annotations, columns, lessonColumn: lessons.column }
  return { source: source.kind === 'link' ? { kind: 'text', text: source.code } : source, ...choices }
}

const isGuessed = ({ columns }: Input) => Object.keys(columns).length === 0

function listOf({ draft, ...list }: OldList, input: Input, reading: Reading): SavedList {
  const { source, rules } = draft
  const opened = source.kind === 'link' ? readCode(source.code) : undefined
  const game = opened && 'game' in opened ? opened.game : undefined
  // Where the reader now refuses a source, the game that was played is all that there is to go by.
  const found =
    opened || reading.error ? { ...NOTHING, words: [...(game?.words ?? lastPlayed(list.results))] } : reading
  const { rows, lessons, strayEdits } = rowsOfDraft(draft, found, isGuessed(input))
  // A link holds its words, so no reader can change them.
  const isCertain = game || (source.kind === 'text' && source.text.trim() === '')
  return {
    ...list,
    fileName: source.kind === 'file' ? source.name : undefined,
    rows,
    lessons,
    alphabet: draft.alphabet === 'link' && !game ? 'guess' : draft.alphabet,
    linkAlphabet: game?.alphabet,
    lang: found.lang,
    rules,
    unchecked: isCertain ? undefined : { input, strayEdits },
  }
}

/** Turns lists of version 1 into tables. One that came from a file is `undefined` if the file reader did not load. */
export async function convertLists(olds: readonly OldList[]): Promise<(SavedList | undefined)[]> {
  const inputs = olds.map(({ draft }) => inputOfDraft(draft))
  const readings = await readInputs(inputs)
  const lists: (SavedList | undefined)[] = []
  for (const [index, old] of olds.entries()) {
    let [input, reading] = [inputs[index]!, readings[index]]
    const columns = reading && isGuessed(input) && playedColumns(lastPlayed(old.results), reading)
    const [again] = columns ? await readInputs([{ ...input, columns }]) : []
    if (columns && again && !again.error) [input, reading] = [{ ...input, columns }, again]
    lists.push(reading && listOf(old, input, reading))
  }
  return lists
}
