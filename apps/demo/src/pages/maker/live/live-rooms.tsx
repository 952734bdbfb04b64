import type { HostSnapshot } from 'hangman-core/remote'
import { useEffect, useMemo, useState } from 'react'
import { ConfirmButton } from '../../../controls/confirm-button.js'
import { writeRoomCode } from '../../../game/live/room-code.js'
import type { Server } from '../../../game/live/server.js'
import { RequestFailure, useRequest } from '../../../game/live/use-request.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { useStore } from '../../../storage/store.js'
import { getList } from '../lists/store.js'
import type { Link } from '../share/use-link.js'
import { collect, eraseRoom, isGone } from './collect.js'
import { OpenDialog } from './open-dialog.js'
import { gameOf, roomStore, type SavedRoom } from './saved-rooms.js'
import './live-rooms.css'

/** The server's limit. */
const MAX_WORDS = 500
const READ_EVERY_MS = 10_000

/** A room as it was last read. Each reading brings its results into the table. */
function useCollected(room: SavedRoom): HostSnapshot | undefined {
  const [snapshot, setSnapshot] = useState<HostSnapshot>()
  const isOver = snapshot?.finished || isGone(snapshot?.error)
  useEffect(() => {
    if (isOver) return undefined
    const read = () => void collect(room).then(setSnapshot)
    const timer = setInterval(() => document.hidden || read(), READ_EVERY_MS)
    read()
    return () => clearInterval(timer)
  }, [room, isOver])
  return snapshot
}

function RoomRow({ room }: { room: SavedRoom }) {
  const t = useMessages('live')
  const { code } = useLanguage()
  const game = useMemo(() => gameOf(room), [room])
  const snapshot = useCollected(room)
  const { run, failure } = useRequest()
  const details = [
    new Date(room.opened).toLocaleString(code, { dateStyle: 'medium', timeStyle: 'short' }),
    snapshot?.mode && t('players', { count: snapshot.players.length }),
    snapshot?.finished && t('ended'),
    snapshot?.connected === false && t('server-unreachable'),
    t('keptUntil', { date: new Date(room.expires).toLocaleDateString(code, { dateStyle: 'medium' }) }),
  ]
  return (
    <li className="row">
      <p>
        <a href={`#/host/${room.code}`}>
          {t(room.mode)} · <span translate="no">{game ? writeRoomCode(room.code, game) : room.code}</span>
        </a>
        <small>{details.filter(Boolean).join(' · ')}</small>
      </p>
      <ConfirmButton label={t('erase')} warning={t('eraseWarning')} onConfirm={() => run(() => eraseRoom(room))} />
      {snapshot?.error && <RequestFailure error={snapshot.error} />}
      {failure}
    </li>
  )
}

/** The rooms that were opened for a list. Those of a deleted list show with every list, so that they can be erased. */
export function LiveRooms({ listId }: { listId: string }) {
  const t = useMessages('live')
  const rooms = useStore(roomStore).filter(({ list }) => list === listId || !getList(list))
  if (rooms.length === 0) return null
  return (
    <ul className="live-rooms" aria-label={t('rooms')}>
      {rooms.map((room) => (
        <RoomRow key={room.code} room={room} />
      ))}
    </ul>
  )
}

/** The way to open a room for a list. */
export function PlayLive({ server, listId, link: { game, made } }: { server: Server; listId: string; link: Link }) {
  const t = useMessages('live')
  const [isAsking, setAsking] = useState(false)
  if (!('code' in made) || game.words.length === 0) return null
  if (game.words.length > MAX_WORDS) return <p className="notice warning">{t('tooManyWords', { max: MAX_WORDS })}</p>
  return (
    <div className="row live-offer">
      <button type="button" className="button primary" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('title')}
      </button>
      <p className="muted">{t('note')}</p>
      {isAsking && (
        <OpenDialog server={server} listId={listId} game={game} code={made.code} onClose={() => setAsking(false)} />
      )}
    </div>
  )
}
