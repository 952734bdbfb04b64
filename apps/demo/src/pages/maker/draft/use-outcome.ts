import { alphabetFor } from 'hangman-core/alphabets'
import { useMemo } from 'react'
import type { Game } from '../../../game/link/game.js'
import { useFileReading } from '../file/use-file-reading.js'
import { alphabetOf } from '../options/alphabets.js'
import type { Draft } from './draft.js'
import { readSource } from './read-source.js'
import { readerOptions } from './reading.js'
import { applyEdits, flagRows } from './rows.js'
import { useSettled } from './use-settled.js'

const LONG_TEXT = 3000

/** All that follows from a draft. Each step is done again only when its own input changes, as a list can be huge. */
export function useOutcome(draft: Draft) {
  const { sheet, encoding, separator, columns, annotations, edits, rules } = draft
  const source = useSettled(draft.source, draft.source.kind === 'text' && draft.source.text.length > LONG_TEXT)
  const options = useMemo(
    () => readerOptions({ sheet, encoding, separator, columns, annotations }),
    [sheet, encoding, separator, columns, annotations],
  )
  const file = useFileReading(source, options)
  const reading = useMemo(() => file.reading ?? readSource(source, options), [file.reading, source, options])
  const edited = useMemo(() => applyEdits(reading.words, edits), [reading, edits])

  const chosen = draft.alphabet === 'link' ? reading.alphabet : alphabetOf(draft.alphabet)
  const alphabet = useMemo(
    () => chosen ?? alphabetFor(edited.rows.filter((row) => !row.removed).map((row) => row.word)),
    [chosen, edited],
  )
  const rows = useMemo(() => flagRows(edited.rows, alphabet), [edited, alphabet])
  const words = useMemo(() => rows.filter((row) => !row.removed && !row.flag).map((row) => row.word), [rows])
  const flagged = useMemo(() => rows.filter((row) => row.flag).length, [rows])
  const game = useMemo((): Game => ({ ...rules, words, alphabet }), [rules, words, alphabet])

  const behind = source !== draft.source || file.pending
  return { reading, rows, waiting: edited.waiting, flagged, game, behind, opening: file.pending && !file.reading }
}

/** The preview's rows, and the game that they make. */
export type Outcome = ReturnType<typeof useOutcome>
