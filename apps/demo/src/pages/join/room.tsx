import { Board, Controls, Progress, Score, type RemoteHangmanGame } from 'hangman-react'
import { useRemoteGame } from 'hangman-react/remote'
import type { ReactNode } from 'react'
import { Page } from '../../controls/page.js'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { GameScreen } from '../../game/game-screen.js'
import type { Look } from '../../game/live/room-code.js'
import { ROOMS_URL } from '../../game/live/server.js'
import { useLanguage } from '../../language/language.js'
import { useMessages } from '../../language/messages.js'
import { siteStorage } from '../../storage/site-storage.js'
import { leave } from './names.js'
import './join.css'

/** Who plays where. */
export interface Seat {
  code: string
  name: string
}

/** A player's game, and the player as the room lists them. */
export function useRoom({ code, name }: Seat) {
  const game = useRemoteGame({ url: ROOMS_URL, code, name, locale: useLanguage().locale, storage: siteStorage })
  return { game, me: game.players.find(({ id }) => id === game.playerId) }
}

interface ScreenProps {
  game: RemoteHangmanGame
  children?: ReactNode
}

/** What a player sees before the first word, and after a refusal. */
export function Lobby({ game, seat, children }: ScreenProps & { seat: Seat }) {
  const t = useMessages('live')
  useFocusRescue('.join-lobby')
  return (
    <Page title={game.title || t('joinTitle')}>
      <section className="card stack narrow centred join-lobby" tabIndex={-1}>
        {children}
        <Board game={game} captureKeys="off" className="site-colours">
          <Controls allowSolve={false} />
        </Board>
        {(game.error || game.loading) && (
          <button type="button" className="button" onClick={() => leave(seat.code)}>
            {t('change')}
          </button>
        )}
      </section>
    </Page>
  )
}

/** The word that a player is on. */
export function Round({ game, look, points, children }: ScreenProps & { look: Partial<Look>; points: ReactNode }) {
  useFocusRescue('.hangman')
  const allowSolve = game.allowSolve && game.status === 'playing'
  const score = (
    <>
      <Progress />
      {points}
      <Score lives={game.lives} />
    </>
  )
  return (
    <GameScreen game={game} look={{ ...look, allowSolve, speak: undefined, confirmGiveUp: true }} score={score}>
      {children}
    </GameScreen>
  )
}
