import { useMemo, useState } from 'react'
import { Select } from '../../../controls/select.js'
import { readCode, type OpenedGame } from '../../../game/link/code.js'
import { fingerprintOf } from '../../../game/result/hand-in.js'
import { useMessages } from '../../../language/messages.js'
import type { ResultTable } from '../lists/saved-list.js'
import { Step } from '../step.js'
import { GameResults } from './game-results.js'
import './results.css'

interface ResultsStepProps {
  /** The code of the list's link as it stands, if it can make one. */
  code?: string
  tables: readonly ResultTable[]
  onChange: (change: (tables: readonly ResultTable[]) => ResultTable[]) => Promise<boolean>
}

/** One set of words that the list has or had. */
interface Choice {
  words: string
  /** The codes of its versions. Its table is kept under the last, but two tabs may each have begun one. */
  codes: string[]
  /** Its versions, the latest first. */
  games: [OpenedGame, ...OpenedGame[]]
}

function choicesOf(codes: readonly string[]): Choice[] {
  const choices = new Map<string, Choice>()
  for (const code of codes) {
    const opened = readCode(code)
    if ('fault' in opened) continue
    const words = fingerprintOf(opened.game)
    const later = choices.get(words)
    choices.set(words, {
      words,
      codes: [...(later?.codes ?? []), code],
      games: later ? [...later.games, opened] : [opened],
    })
  }
  return [...choices.values()]
}

const resultsIn = (tables: readonly ResultTable[], { codes }: Choice) =>
  tables.flatMap(({ game, results }) => (codes.includes(game) ? results : []))

const nameOf = ({ games: [{ game }] }: Choice) =>
  [
    game.title,
    `${game.words
      .slice(0, 3)
      .map(({ word }) => word)
      .join(', ')}… (${game.words.length})`,
  ]
    .filter(Boolean)
    .join(' · ')

/** The class's results. When the list's words change, as for the next lesson, the earlier tables stay to choose from. */
export function ResultsStep({ code, tables, onChange }: ResultsStepProps) {
  const t = useMessages('results')
  const choices = useMemo(() => choicesOf([...(code ? [code] : []), ...tables.map(({ game }) => game)]), [code, tables])
  const [wanted, setWanted] = useState<string>()
  const choice = choices.find(({ words }) => words === wanted) ?? choices[0]
  // `GameResults` unpacks every result again when this array is new.
  const codes = useMemo(() => (choice ? resultsIn(tables, choice) : []), [tables, choice])
  if (!choice) return null

  const change = (changeResults: (codes: readonly string[]) => string[]) =>
    onChange((all) => {
      const results = changeResults(resultsIn(all, choice))
      const others = all.filter(({ game }) => !choice.codes.includes(game))
      return results.length > 0 ? [{ game: choice.codes.at(-1)!, results }, ...others] : others
    })

  return (
    <Step number={5} title={t('results')}>
      {choices.length > 1 && (
        <Select
          label={t('ofGame')}
          value={choice.words}
          options={choices.map(({ words }) => words)}
          nameOf={(words) => nameOf(choices.find((other) => other.words === words)!)}
          onChange={setWanted}
        />
      )}
      <GameResults key={choice.words} games={choice.games} codes={codes} onChange={change} />
    </Step>
  )
}
