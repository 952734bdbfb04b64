import type { GameSnapshot, Result } from 'hangman-core'
import { asText } from '../../game/result/as-text.js'
import type { Translate } from '../../language/translate.js'

/** How many words of the latest pass are still to play. */
export const unplayedIn = ({ results, pass, totalRounds = 0 }: GameSnapshot): number =>
  totalRounds - results.filter((result) => result.pass === pass).length

function lineOf({ word, status, reason, wrong, moves }: Result, t: Translate<'class'>): string {
  const letters = moves.flatMap((move) => (move.type === 'guess' && !move.hit ? move.letter : []))
  return [asText(word.word), t(reason === 'surrender' ? 'gaveUp' : status), wrong, letters.join(' ')].join('\t')
}

/** One time through the words. A replay has a table of its own, and never changes the first result. */
function tableOf(game: GameSnapshot, pass: number, t: Translate<'class'>): string {
  const results = game.results.filter((result) => result.pass === pass)
  const unplayed = pass === game.pass ? unplayedIn(game) : 0
  const heading = [
    pass > 0 && t('replay', { number: pass }),
    t('score', { won: results.filter(({ status }) => status === 'won').length, total: results.length }),
    unplayed > 0 && t('unplayed', { count: unplayed }),
  ]
  const columns = [t('word'), t('result'), t('misses'), t('wrongLetters')]
  return [heading.filter(Boolean).join(' · '), columns.join('\t'), ...results.map((result) => lineOf(result, t))].join(
    '\n',
  )
}

/** The results as lines of tab-separated cells: it reads well in a message, and stays text in a spreadsheet. */
export function reportOf(title: string, name: string, game: GameSnapshot, t: Translate<'class'>): string {
  const tables = Array.from({ length: game.pass + 1 }, (_, pass) => tableOf(game, pass, t))
  return [...[title, name].map(asText).filter(Boolean), tables.join('\n\n')].join('\n')
}
