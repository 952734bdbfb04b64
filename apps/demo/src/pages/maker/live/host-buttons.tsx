import type { HostActions, HostSnapshot } from 'hangman-core/remote'
import { useState } from 'react'
import { ConfirmButton } from '../../../controls/confirm-button.js'
import { Dialog } from '../../../controls/dialog.js'
import { useRequest } from '../../../game/live/use-request.js'
import { useMessages } from '../../../language/messages.js'
import { openList } from '../lists/open-list.js'
import { eraseRoom } from './collect.js'
import { changeRoom, type SavedRoom } from './saved-rooms.js'

/** Leads to the room's list, with its results. The room stays open. */
export function BackToList({ room }: { room: SavedRoom }) {
  const t = useMessages('live')
  return (
    <a className="button" href="#/make" onClick={() => openList(room.list)}>
      {t('back')}
    </a>
  )
}

/** The names stay in the order of joining here, so that none moves away from under the pointer. */
function RemoveDialog({ host, onRemove, onClose }: RemoveDialogProps) {
  const t = useMessages('live')
  const [chosen, setChosen] = useState('')
  const player = host.players.find(({ id }) => id === chosen)
  return (
    <Dialog title={t('remove')} onClose={onClose}>
      <p>{t('removeNote')}</p>
      <form method="dialog" className="stack" onSubmit={() => player && onRemove(player.id)}>
        <select required aria-label={t('remove')} value={chosen} onChange={({ target }) => setChosen(target.value)}>
          <option value="">…</option>
          {host.players.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <button className="button primary">{t('remove')}</button>
      </form>
    </Dialog>
  )
}

interface RemoveDialogProps {
  host: HostSnapshot
  onRemove: (id: string) => void
  onClose: () => void
}

/** What `next()` does at this moment. */
function nextStep({ mode, status, round, totalRounds }: HostSnapshot) {
  if (status === 'idle') return 'start'
  if (status !== 'playing') return 'next'
  if (mode === 'turns') return 'pass'
  return round === totalRounds ? undefined : 'next'
}

/** The teacher's buttons, under the players. */
export function HostButtons({ host, room }: { host: HostSnapshot & HostActions; room: SavedRoom }) {
  const t = useMessages('live')
  const { run, failure } = useRequest()
  const [isRemoving, setRemoving] = useState(false)
  const { mode, finished, locked, players } = host
  const isRunning = mode !== undefined && !finished
  const step = isRunning && mode !== 'solo' && nextStep(host)
  const isEmpty = players.length === 0

  async function erase() {
    await eraseRoom(room)
    openList(room.list)
    location.hash = '#/make'
  }

  return (
    <>
      {failure}
      <div className="row host-buttons">
        {step && (
          <button
            type="button"
            className="button primary"
            data-costly
            aria-disabled={isEmpty}
            onClick={() => isEmpty || run(host.next)}
          >
            {t(step)}
          </button>
        )}
        <button
          type="button"
          className="button"
          data-costly
          onClick={() => changeRoom(room.code, ({ showsRanking }) => ({ showsRanking: !showsRanking }))}
        >
          {t(room.showsRanking ? 'hideRanking' : 'showRanking')}
        </button>
        {isRunning && (
          <button type="button" className="button" data-costly onClick={() => run(() => host.setLocked(!locked))}>
            {t(locked ? 'unlock' : 'lock')}
          </button>
        )}
        <button
          type="button"
          className="button"
          aria-haspopup="dialog"
          aria-disabled={isEmpty}
          onClick={() => setRemoving(!isEmpty)}
        >
          {t('remove')}
        </button>
        {isRunning ? (
          <ConfirmButton label={t('end')} warning={t('endWarning')} onConfirm={() => run(host.end)} />
        ) : (
          <ConfirmButton label={t('erase')} warning={t('eraseWarning')} onConfirm={() => run(erase)} />
        )}
        <BackToList room={room} />
      </div>
      {isRemoving && (
        <RemoveDialog host={host} onRemove={(id) => run(() => host.remove(id))} onClose={() => setRemoving(false)} />
      )}
    </>
  )
}
