import type { RemoteHangmanGame } from 'hangman-react'
import { useRoomHost } from 'hangman-react/remote'
import { useEffect } from 'react'
import { ConfirmButton } from '../../controls/confirm-button.js'
import { forgetInvitation, type Invitation } from '../../game/live/invitations.js'
import { ROOMS_URL } from '../../game/live/server.js'
import { useRequest } from '../../game/live/use-request.js'
import { useMessages } from '../../language/messages.js'

/** Long enough to read the answer. */
const PAUSE_MS = 4000

/** The inviter's page hosts the room: it deals each word after a pause, and has the host's buttons. */
export function Dealer({ invitation, game }: { invitation: Invitation; game: RemoteHangmanGame }) {
  const t = useMessages('live')
  const { next, erase, players, status, round, finished, connected } = useRoomHost({ url: ROOMS_URL, ...invitation })
  const { run, failure } = useRequest()
  const isDue = connected && !finished && status !== 'playing' && players.length > 1

  useEffect(() => {
    if (!isDue) return undefined
    // A deal that fails is tried again. A hidden page deals nothing, as its player would lose the race for the word.
    const timer = setInterval(() => void (document.hidden || next().catch(() => {})), PAUSE_MS)
    return () => clearInterval(timer)
  }, [isDue, round, next])

  async function eraseRoom() {
    await erase()
    forgetInvitation(invitation.code)
    location.hash = '#/duel'
  }

  const isWaiting = status === 'playing' && game.round === round && game.status !== 'playing'
  return (
    <>
      {isWaiting && <ConfirmButton label={t('next')} warning={t('nextWarning')} onConfirm={() => run(next)} />}
      {(finished || status === 'idle') && (
        <ConfirmButton label={t('erase')} warning={t('eraseFriends')} onConfirm={() => run(eraseRoom)} />
      )}
      {failure}
    </>
  )
}
