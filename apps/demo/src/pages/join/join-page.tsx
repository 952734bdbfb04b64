import { Summary } from 'hangman-react'
import { useState } from 'react'
import { Dialog } from '../../controls/dialog.js'
import { Page, type PageProps } from '../../controls/page.js'
import { readRoomCode, type Look } from '../../game/live/room-code.js'
import { TitleBar } from '../../game/title-bar.js'
import { useMessages } from '../../language/messages.js'
import { JoinForm } from './join-form.js'
import { leave, usePlayingName } from './names.js'
import { Lobby, Round, useRoom, type Seat } from './room.js'

/** A pupil sees only their own points, so that the teacher decides whether the class sees a ranking. */
function PupilRoom({ seat, look }: { seat: Seat; look: Look }) {
  const t = useMessages('live')
  const site = useMessages('site')
  const lesson = useMessages('class')
  const [looking, setLooking] = useState(false)
  const { game, me } = useRoom(seat)
  const change = me && (
    <button type="button" className="button" onClick={() => leave(seat.code)}>
      {t('notMe')}
    </button>
  )

  if (game.status === 'idle') {
    return (
      <Lobby game={game} seat={seat}>
        {me && <h2>{t('welcome', { name: me.name })}</h2>}
        {change}
      </Lobby>
    )
  }
  const points = (
    <span className="join-points">
      {site('points')} <b>{me?.points}</b>
    </span>
  )
  return (
    <Page title={game.title || site('site')} fill>
      <TitleBar title={game.title ?? ''}>
        <bdi className="join-name">{me?.name}</bdi>
        {change}
      </TitleBar>
      <Round game={game} look={look} points={points}>
        {game.finished && (
          <button type="button" className="button primary" aria-haspopup="dialog" onClick={() => setLooking(true)}>
            {lesson('summary')}
          </button>
        )}
      </Round>
      {looking && (
        <Dialog title={lesson('summary')} onClose={() => setLooking(false)}>
          <Summary game={game} letterCase="as-written" />
        </Dialog>
      )}
    </Page>
  )
}

/** Where a pupil joins a teacher's room, by its link or by typing its code, and plays. */
export default function JoinPage({ rest }: PageProps) {
  const { code, look, whole } = readRoomCode(rest)
  const name = usePlayingName(code)
  if (name === undefined) return <JoinForm key={whole} path="join" given={whole} />
  return <PupilRoom key={code} seat={{ code, name }} look={look} />
}
