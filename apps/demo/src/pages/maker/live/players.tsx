import type { HostSnapshot, PlayerReport } from 'hangman-core/remote'
import type { CSSProperties } from 'react'
import { Icon } from '../../../controls/icon.js'
import { ranked } from '../../../game/ranking.js'
import { useMessages } from '../../../language/messages.js'

/** The most players that one column takes, then two, and so on. */
const PLAYERS_BY_COLUMNS = [4, 12, 33]
/** A longer name is set smaller, on two lines. */
const LONG_NAME = 16

/** How far a player is: with the word in a race, and with the list in solo. It tells no letter, and no win or loss. */
function progressOf({ mode, status, finished, totalRounds = 1 }: HostSnapshot, player: PlayerReport) {
  if (mode === 'solo') return { done: player.results.length, of: totalRounds }
  if (mode !== 'race' || status === 'idle' || finished) return undefined
  return { done: player.status === 'playing' ? player.found : player.letters, of: player.letters }
}

/** Everyone in the room, as large as the screen allows. Without the ranking they are in the order of joining. */
export function Players({ host, showsRanking }: { host: HostSnapshot; showsRanking: boolean }) {
  const t = useMessages('live')
  const teams = useMessages('teams')
  const isRanked = showsRanking && host.players.some(({ points }) => points > 0)
  const players: readonly (PlayerReport & { place?: number })[] = isRanked ? ranked(host.players) : host.players
  const columns = 1 + PLAYERS_BY_COLUMNS.filter((most) => players.length > most).length
  const grid: CSSProperties & Record<`--${string}`, number> = {
    '--columns': columns,
    '--rows': Math.max(1, Math.ceil(players.length / columns)),
  }
  const label = isRanked ? teams('ranking') : t('players', { count: players.length })

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and so has to take the focus
    <div className="host-players" role="group" aria-label={label} tabIndex={0} style={grid}>
      <ul>
        {players.map((player) => {
          const { id, name, place, points } = player
          const progress = progressOf(host, player)
          const isInTurn = host.status === 'playing' && id === host.turn
          return (
            <li key={id} aria-current={isInTurn || undefined}>
              {place && <span className="host-place">{place}.</span>}{' '}
              <bdi data-long={name.length > LONG_NAME || undefined}>{name}</bdi>{' '}
              {progress && (
                <>
                  <span className="host-bar" style={{ width: `${(100 * progress.done) / progress.of}%` }} />
                  {progress.done === progress.of ? (
                    <small role="img" aria-label={t('done')}>
                      <Icon name="flag" />
                    </small>
                  ) : (
                    <small dir="ltr">{`${progress.done}/${progress.of}`}</small>
                  )}
                </>
              )}{' '}
              {place && <b>{points}</b>}
            </li>
          )
        })}
      </ul>
    </div>
  )
}
