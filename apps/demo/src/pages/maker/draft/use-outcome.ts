import { useMemo } from 'react'
import type { Game } from '../../../game/link/game.js'
import { useFileReading } from '../file/use-file-reading.js'
import { alphabetOf, guessAlphabet } from '../options/alphabets.js'
import type { Draft } from './draft.js'
import { divisionsOf, lessonsIn } from './lessons.js'
import { readSource } from './read-source.js'
import { readerOptions } from './reading.js'
import { flagRows, hasAlike, skipRepeats } from './repeats.js'
import { applyEdits } from './rows.js'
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
  const edited = useMemo(() => applyEdits(reading, edits), [reading, edits])

  const divisions = useMemo(() => divisionsOf(reading), [reading])
  const lessons = useMemo(() => lessonsIn(divisions, draft.lessons), [divisions, draft.lessons])
  const picked = useMemo(() => {
    const { division, chosen } = lessons
    const isChosen = (index: number) => chosen.length === 0 || chosen.includes(division?.lessonOf[index] ?? '')
    return edited.rows.filter(({ original }, index) => !original || isChosen(index))
  }, [edited, lessons])
  const kept = useMemo(() => skipRepeats(picked, rules.repeats), [picked, rules.repeats])
  const skipped = useMemo(() => [...reading.skipped, ...kept.skipped].sort((a, b) => a.line - b.line), [reading, kept])

  const chosen = draft.alphabet === 'link' ? reading.alphabet : alphabetOf(draft.alphabet)
  const alphabet = useMemo(
    () =>
      chosen ??
      guessAlphabet(
        kept.rows.filter((row) => !row.removed).map((row) => row.word),
        reading.lang,
      ),
    [chosen, kept, reading.lang],
  )
  const rows = useMemo(() => flagRows(kept.rows, alphabet, rules.repeats), [kept, alphabet, rules.repeats])
  const alike = useMemo(() => hasAlike(picked, alphabet), [picked, alphabet])
  const words = useMemo(() => rows.filter((row) => !row.removed && !row.flag).map((row) => row.word), [rows])
  const flagged = useMemo(() => rows.filter((row) => row.flag).length, [rows])
  const game = useMemo((): Game => ({ ...rules, words, alphabet }), [rules, words, alphabet])

  const behind = source !== draft.source || file.pending
  const opening = file.pending && !file.reading
  return { reading, divisions, lessons, rows, skipped, waiting: edited.waiting, alike, flagged, game, behind, opening }
}

/** The preview's rows, and the game that they make. */
export type Outcome = ReturnType<typeof useOutcome>
