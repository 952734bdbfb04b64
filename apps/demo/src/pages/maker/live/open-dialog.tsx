import { HangmanError } from 'hangman-core'
import { createRoom, type RoomSettings } from 'hangman-core/remote'
import { useId, useState, type FormEvent } from 'react'
import { Dialog } from '../../../controls/dialog.js'
import { optionsOf, type Game } from '../../../game/link/game.js'
import { LocalNotice, SentNotice } from '../../../game/live/notices.js'
import { keyStore, ROOMS_URL, withKey, type Server } from '../../../game/live/server.js'
import { useRequest } from '../../../game/live/use-request.js'
import { useMessages } from '../../../language/messages.js'
import { MODES, roomStore, type SavedRoom } from './saved-rooms.js'

const DAY_MS = 86_400_000

function settingsOf(game: Game, mode: SavedRoom['mode']): RoomSettings {
  const { words, pauseWhenAway, ...rules } = optionsOf(game)
  return {
    ...rules,
    words: game.hints === 'never' ? words.map(({ hint, clue, ...word }) => word) : words,
    title: game.title.trim(),
    allowSolve: game.wholeWord,
    mode: mode === 'test' ? 'solo' : mode,
    showAnswers: mode !== 'test',
  }
}

interface OpenDialogProps {
  server: Server
  listId: string
  game: Game
  /** The code of the game's link. */
  code: string
  onClose: () => void
}

/** Asks how to play, opens the room, and goes to its screen. */
export function OpenDialog({ server, listId, game, code, onClose }: OpenDialogProps) {
  const t = useMessages('live')
  const id = useId()
  const [mode, setMode] = useState<SavedRoom['mode']>('race')
  const [typedKey, setTypedKey] = useState('')
  const { run, isBusy, failure } = useRequest()

  async function open() {
    const key = server.canCreate ? keyStore.get() : typedKey.trim()
    // Other characters cannot be sent in a header, and no key has them.
    if (/[^!-~]/.test(key)) throw new HangmanError('create-forbidden', 'This is not the key.')
    const made = await createRoom(ROOMS_URL, settingsOf(game, mode), withKey(key))
    const opened = Date.now()
    const times = { opened, expires: opened + server.keepDays * DAY_MS }
    const room = { ...made, ...times, list: listId, game: code, mode, showsRanking: mode !== 'test', removedRows: [] }
    roomStore.update((all) => [room, ...all])
    keyStore.update(() => key)
    location.hash = `#/host/${made.code}`
  }

  function submit(event: FormEvent) {
    event.preventDefault()
    run(open)
  }

  return (
    <Dialog title={t('title')} onClose={onClose} holdsInput={!server.canCreate}>
      <form className="stack" onSubmit={submit}>
        <fieldset className="stack">
          <legend className="visually-hidden">{t('title')}</legend>
          {MODES.map((each) => (
            <div key={each} className="checkbox">
              <input
                id={id + each}
                type="radio"
                name="mode"
                aria-describedby={`${id}${each}-note`}
                checked={mode === each}
                onChange={() => setMode(each)}
              />
              <label htmlFor={id + each}>{t(each)}</label>
              <small id={`${id}${each}-note`}>{t(`${each}Note`)}</small>
            </div>
          ))}
        </fieldset>
        {game.spoken && <p className="notice warning">{t('noSpeech')}</p>}
        {!server.canCreate && (
          <label className="field">
            <span>{t('key')}</span>
            <input type="password" required value={typedKey} onChange={({ target }) => setTypedKey(target.value)} />
          </label>
        )}
        <LocalNotice />
        <SentNotice server={server} what="sentByHost" />
        {failure}
        <button className="button primary" aria-disabled={isBusy}>
          {t('open')}
        </button>
      </form>
    </Dialog>
  )
}
