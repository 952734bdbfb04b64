import { useState, type FormEvent } from 'react'
import { Page } from '../../controls/page.js'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { SentNotice } from '../../game/live/notices.js'
import { CODE_LENGTH, readRoomCode } from '../../game/live/room-code.js'
import { useServer } from '../../game/live/server.js'
import { NAME_LENGTH } from '../../game/result/hand-in.js'
import { useMessages } from '../../language/messages.js'
import { lastNameStore, playAs } from './names.js'

const hasText = (name: string) => /[^\p{Default_Ignorable_Code_Point}\p{Cc}\s]/u.test(name)

/** Asks for a room's code and the player's name, and opens the room on the page with this `path`. */
export function JoinForm({ path, given }: { path: string; given: string }) {
  const t = useMessages('live')
  const lesson = useMessages('class')
  const server = useServer()
  const [text, setText] = useState(given)
  const [typedName, setName] = useState<string>()
  const [hasTried, setTried] = useState(false)
  const { code, whole } = readRoomCode(text)
  const name =
    typedName ?? lastNameStore.get().find((entry) => given.startsWith(entry.code) || entry.code === code)?.name ?? ''
  const fault = code.length < CODE_LENGTH ? 'code' : hasText(name) ? undefined : 'name'
  useFocusRescue(`.join-form [name=${given ? 'name' : 'code'}]`)

  function join(event: FormEvent<HTMLFormElement>) {
    event.preventDefault()
    setTried(true)
    if (fault) return event.currentTarget.querySelector<HTMLElement>(`[name=${fault}]`)?.focus()
    playAs(code, name.trim())
    location.replace(`#/${path}/${whole}`)
  }

  return (
    <Page title={t('joinTitle')}>
      {server === null ? (
        <p className="notice narrow">{t('noServer')}</p>
      ) : (
        <form className="card stack narrow join-form" onSubmit={join}>
          <label className="field">
            <span>{t('code')}</span>
            <input
              name="code"
              dir="ltr"
              autoComplete="off"
              autoCapitalize="characters"
              autoCorrect="off"
              spellCheck={false}
              aria-invalid={hasTried && fault === 'code'}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          </label>
          <label className="field">
            <span>{lesson('name')}</span>
            <input
              name="name"
              dir="auto"
              autoComplete="off"
              maxLength={NAME_LENGTH}
              aria-invalid={hasTried && fault === 'name'}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
          {hasTried && fault && (
            <p role="alert" className="notice error">
              {t(fault === 'code' ? 'needsCode' : 'needsName')}
            </p>
          )}
          <button className="button primary">{t('join')}</button>
          {server && <SentNotice server={server} what="sentByPlayer" />}
        </form>
      )}
    </Page>
  )
}
