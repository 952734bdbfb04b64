import type { Word } from 'hangman-core'
import { createRoom } from 'hangman-core/remote'
import { useState } from 'react'
import { Select } from '../../controls/select.js'
import { addInvitation, invitationStore } from '../../game/live/invitations.js'
import { LocalNotice, SentNotice } from '../../game/live/notices.js'
import { keyStore, ROOMS_URL, withKey, type Server } from '../../game/live/server.js'
import { useRequest } from '../../game/live/use-request.js'
import { useMessages } from '../../language/messages.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useSettings } from '../../storage/settings.js'
import { useStore } from '../../storage/store.js'

const ROUNDS = [3, 5, 10, 20]
/** Far more than are played. The server picks among them, so the inviter's browser does not know the words either. */
const WORDS_SENT = 200

function sampleOf(words: readonly Word[]): Word[] {
  const left = [...words]
  while (left.length > WORDS_SENT) left.splice(Math.floor(Math.random() * left.length), 1)
  return left
}

/** Begins a race against a friend on another device. */
export default function TwoDevices({ server }: { server: Server }) {
  const site = useMessages('site')
  const t = useMessages('live')
  const { locale, words } = useWordLanguage()
  const { lives, solve } = useSettings()
  const [last] = useStore(invitationStore)
  const [rounds, setRounds] = useState(5)
  const { run, isBusy, failure } = useRequest()

  async function invite() {
    const rules = { alphabet: locale.alphabet, rounds, maxWrong: lives, allowSolve: solve }
    const room = await createRoom(
      ROOMS_URL,
      { mode: 'race', words: sampleOf(words), ...rules },
      withKey(keyStore.get()),
    )
    addInvitation(room)
    location.hash = `#/friend/${room.code}`
  }

  return (
    <section className="card stack duel-live">
      <h2>{t('twoDevices')}</h2>
      {server.canCreate && (
        <>
          <p className="muted">{t('twoDevicesNote')}</p>
          <LocalNotice />
        </>
      )}
      <div className="row">
        {server.canCreate && (
          <>
            <Select label={site('words')} value={rounds} options={ROUNDS} onChange={setRounds} />
            <button type="button" className="button primary" aria-disabled={isBusy} onClick={() => run(invite)}>
              {t('invite')}
            </button>
          </>
        )}
        {last && (
          <a className="button" href={`#/friend/${last.code}`}>
            {t('lastGame')}
          </a>
        )}
        <a className="button" href="#/join">
          {t('joinWithCode')}
        </a>
      </div>
      {failure}
      {server.canCreate && <SentNotice server={server} what="sentByPlayer" />}
    </section>
  )
}
