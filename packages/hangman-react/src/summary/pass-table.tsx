import type { Result } from 'hangman-core'
import { Annotation } from '../part/annotation.js'
import type { Language } from '../part/language.js'
import { Mark } from '../part/outcome.js'

const LOSSES = { lives: 'summaryLost', surrender: 'summaryGaveUp', timeout: 'timeUp' } as const

function Row({ result, language: { label, cased, lettersIn } }: { result: Result; language: Language }) {
  const { word, status, reason = 'lives', wrong, moves } = result
  const missed = moves.flatMap((move) => (move.type === 'guess' && !move.hit ? cased(move.letter) : []))
  return (
    <tr data-result={status}>
      <th scope="row">
        <bdi lang={lettersIn.lang} translate="no">
          {word.word}
        </bdi>
        <Annotation word={word} lang={lettersIn.lang} />
      </th>
      <td className="hangman-outcome">
        <Mark won={status === 'won'} />
        <span>{label(status === 'won' ? 'summaryWon' : LOSSES[reason])}</span>
      </td>
      <td translate="no">
        <b>{wrong}</b>
        <bdi className="hangman-misses" lang={lettersIn.lang}>{` ${missed.join(' ')}`}</bdi>
      </td>
    </tr>
  )
}

/** The results table for the game, or for one replay. */
export function PassTable({ pass, results, language }: { pass: number; results: Result[]; language: Language }) {
  const { label } = language
  const won = results.filter(({ status }) => status === 'won').length
  const score = label('summaryScore', { won, total: results.length })
  return (
    <table>
      <caption>{pass > 0 ? `${label('summaryReplay', { number: pass })} · ${score}` : score}</caption>
      <thead>
        <tr>
          <th scope="col">{label('summaryWord')}</th>
          <th scope="col">{label('summaryResult')}</th>
          <th scope="col">{label('summaryMisses')}</th>
        </tr>
      </thead>
      <tbody>
        {results.map((result, index) => (
          <Row key={index} result={result} language={language} />
        ))}
      </tbody>
    </table>
  )
}
