import { useRoomHost } from 'hangman-react/remote'
import { use, useEffect, useEffectEvent, useMemo } from 'react'
import { Page, type PageProps } from '../../../controls/page.js'
import type { Game } from '../../../game/link/game.js'
import { LocalNotice } from '../../../game/live/notices.js'
import { readRoomCode, writeRoomCode } from '../../../game/live/room-code.js'
import { ROOMS_URL } from '../../../game/live/server.js'
import { RequestFailure } from '../../../game/live/use-request.js'
import { useMessages } from '../../../language/messages.js'
import { useStore } from '../../../storage/store.js'
import { useMakerState } from '../changes.js'
import { hasFailed, listsLoaded } from '../lists/store.js'
import { storeResults } from './collect.js'
import { BackToList, HostButtons } from './host-buttons.js'
import { HostBoard } from './host-board.js'
import { HowToJoin, JoinLine } from './how-to-join.js'
import { Players } from './players.js'
import { gameOf, roomStore, type SavedRoom } from './saved-rooms.js'
import './host.css'

function HostScreen({ room, game }: { room: SavedRoom; game: Game }) {
  const t = useMessages('live')
  const results = useMessages('results')
  const host = useRoomHost({ url: ROOMS_URL, code: room.code, hostKey: room.hostKey })
  const isUnsaved = useMakerState(() => hasFailed(room.list))
  const code = writeRoomCode(room.code, game)
  const title = game.title || t(room.mode)

  // Most moves finish no word, and leave the table as it is.
  const finishedWords = host.mode && host.players.map(({ id, results: { length } }) => `${id}:${length}`).join()
  const store = useEffectEvent(() => void storeResults(room.code, host.players))
  useEffect(() => (finishedWords === undefined ? undefined : store()), [finishedWords])

  if (host.error) {
    return (
      <Page title={title}>
        <RequestFailure error={host.error} />
        <p className="row">
          <BackToList room={room} />
        </p>
      </Page>
    )
  }
  const isJoining = host.status === 'idle' && !host.finished
  return (
    <Page title={title} fill>
      <div className="host" data-crowded={host.players.length > 12 || undefined}>
        <div className="host-head">
          <p aria-hidden>
            <bdi>{title}</bdi>
          </p>
          {!isJoining && !host.finished && !host.locked && <JoinLine code={code} />}
          <b role="status">
            {[t('players', { count: host.players.length }), host.finished ? t('ended') : host.locked && t('locked')]
              .filter(Boolean)
              .join(' · ')}
          </b>
        </div>
        {!host.connected && (
          <p role="alert" className="notice warning">
            {t('server-unreachable')}
          </p>
        )}
        {isUnsaved && <p className="notice error">{results('notStored')}</p>}
        {isJoining && <HowToJoin code={code} />}
        {isJoining && host.players.length === 0 && <LocalNotice />}
        {host.status !== 'idle' && <HostBoard host={host} game={game} />}
        <Players host={host} showsRanking={room.showsRanking} />
        <HostButtons host={host} room={room} />
      </div>
    </Page>
  )
}

/** The teacher's screen, for the projector. The address has only the room's code: the host key is in her storage. */
export default function HostPage({ rest }: PageProps) {
  const t = useMessages('live')
  use(listsLoaded())
  const { code } = readRoomCode(rest)
  const room = useStore(roomStore).find((each) => each.code === code)
  const game = useMemo(() => room && gameOf(room), [room])
  if (room && game) return <HostScreen key={code} room={room} game={game} />
  return (
    <Page title={t('title')}>
      <p className="notice">{t('notHost')}</p>
      <p>
        <a className="button" href={`#/join/${rest}`}>
          {t('joinWithCode')}
        </a>
      </p>
    </Page>
  )
}
