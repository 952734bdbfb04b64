import type { HostActions, HostSnapshot } from 'hangman-core/remote'
import { Board, Gallows, Hint, MaskedWord, Progress, Score, Timer } from 'hangman-react'
import { FIGURES } from '../../../game/figures.js'
import type { Game } from '../../../game/link/game.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import '../../../game/stage-look.css'

/** The word before the running one, from a player who has played every word. */
function previousWord({ players, round = 0 }: HostSnapshot): string | undefined {
  return players.find(({ results }) => results.length === round - 1)?.results.at(-1)?.word.word
}

/** The word for the whole class. In a race the server sends it blank, until the round is over for everyone. */
export function HostBoard({ host, game }: { host: HostSnapshot & HostActions; game: Game }) {
  const t = useMessages('live')
  const teams = useMessages('teams')
  const { locale } = useLanguage()
  const { mode, status, keys, players, turn, alphabet, answer } = host
  const isPlaying = status === 'playing'
  const previous = mode === 'race' && isPlaying && previousWord(host)
  const inTurn = isPlaying && players.find(({ id }) => id === turn)
  const misses = keys.filter(({ state }) => state === 'miss').map(({ letter }) => letter)

  // Nobody plays the host's board of a race, so its "lost" is neither drawn nor announced.
  if (mode === 'race' && answer) {
    return (
      <div className="card host-answer" role="status">
        <Progress game={host} locale={locale} />
        <b lang={alphabet.lang} dir="auto" translate="no">
          {answer.word}
        </b>
        <bdi>{answer.annotation}</bdi>
      </div>
    )
  }
  return (
    <Board
      game={host}
      locale={locale}
      letterCase="as-written"
      captureKeys="off"
      className="card site-colours host-board"
    >
      {mode === 'turns' && <Gallows figure={FIGURES[game.figure]} />}
      <div className="host-word">
        <div className="row">
          <Progress />
          <Timer />
          {mode === 'turns' && <Score lives={host.lives} />}
          {misses.length > 0 && (
            <s lang={alphabet.lang} translate="no">
              {misses.join(' ')}
            </s>
          )}
          {inTurn && <b>{teams('turn', { name: inTurn.name })}</b>}
          {previous && <span>{t('previous', { word: previous })}</span>}
        </div>
        <Hint showHint={game.hints} />
        <MaskedWord />
      </div>
    </Board>
  )
}
