import { writeCode } from '../../../game/link/code.js'
import { TITLE_LENGTH, type Game } from '../../../game/link/game.js'
import { useMessages } from '../../../language/messages.js'
import { takeCode } from '../reading/intake.js'
import { hardWordsOf, type Tally } from './tally.js'

function openAsList(code: string): void {
  takeCode(code)
  document.querySelector('main')?.focus({ preventScroll: true })
  scrollTo(0, 0)
}

/** The words that the class lost most often, and a new game of them. */
export function HardWords({ game, tally }: { game: Game; tally: Tally }) {
  const t = useMessages('results')
  const hard = hardWordsOf(tally)
  if (hard.length === 0) return <p className="notice success">{t('noneLost')}</p>

  const title = [t('hardWords'), game.title].filter(Boolean).join(' · ').slice(0, TITLE_LENGTH)
  const made = writeCode({ ...game, title, rounds: null, words: hard.map(({ word }) => word) })
  return (
    <>
      <h3>{t('hardWords')}</h3>
      <ol className="results-hard-words">
        {hard.map(({ label, lost, played }, place) => (
          <li key={place}>
            <bdi lang={game.alphabet.lang}>{label}</bdi>
            <span className="results-bar">
              <span style={{ width: `${(100 * lost) / played}%` }} />
            </span>
            <small>{t('lostByOf', { lost, played })}</small>
          </li>
        ))}
      </ol>
      {'code' in made && (
        <p>
          <button type="button" className="button" onClick={() => openAsList(made.code)}>
            {t('playHardWords')}
          </button>
        </p>
      )}
    </>
  )
}
