import type { BoardGame } from '../part/board-context.js'
import type { Language } from '../part/language.js'

function statusOf(game: BoardGame, { label }: Language): string {
  const { connected, error, loading, finished, status, mode, turn, playerId, players } = game
  if (error) return ''
  if (!connected) return label('reconnecting')
  if (finished) return label('gameEnded')
  if (loading || mode === 'solo') return ''
  if (status !== 'playing') return label('waitingForWord')
  if (turn === undefined) return ''
  if (turn === playerId) return label('yourTurn')
  return label('turnOf', { name: players?.find(({ id }) => id === turn)?.name ?? '' })
}

/** A room's status line: a lost connection, whose turn it is, or what the player is waiting for. */
export function RoomStatus({ game, language }: { game: BoardGame; language: Language }) {
  const text = statusOf(game, language)
  return (
    <div role="status" className="hangman-room-status" data-offline={!game.connected || undefined}>
      {text && <span key={text}>{text}</span>}
    </div>
  )
}
