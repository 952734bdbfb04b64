import { getView, initialState, type HangmanView } from 'hangman-core'
import { Board, Controls, Gallows, Keyboard, MaskedWord } from 'hangman-react'
import 'hangman-react/styles.css'
import { useEffect, useState } from 'react'

/** Sends moves one after another, so that the replies come in order. */
function connect(
  url: string,
  onView: (view: HangmanView) => void,
  onFailure: (failed: boolean) => void,
) {
  const game = Math.random().toString(36).slice(2)
  let queue = Promise.resolve()

  async function post(type: string, letter: string) {
    const query = new URLSearchParams({ game, type, letter })
    const response = await fetch(`${url}?${query}`, {
      method: 'POST',
      signal: AbortSignal.timeout(5000),
    })
    if (!response.ok) throw new Error(`The server answered ${response.status}.`)
    onView(await response.json())
  }

  return (type: string, letter = '') => {
    onFailure(false)
    // A failure drops the moves that wait behind it.
    const sent = (queue = queue.then(() => post(type, letter)))
    sent.catch(() => {
      queue = Promise.resolve()
      onFailure(true)
    })
  }
}

export function SecretOnServer({ url = '/api/game' }) {
  const [view, setView] = useState(getView(initialState))
  const [failed, setFailed] = useState(false)
  const [send] = useState(() => connect(url, setView, setFailed))
  useEffect(() => send('newWord'), [send])
  const game = {
    ...view,
    loading: view.status === 'idle' && !failed,
    error: failed ? new Error(`${url} does not answer.`) : undefined,
    guess: (letter: string) => send('guess', letter),
    surrender: () => send('surrender'),
    newWord: () => send('newWord'),
    // In mid-round the server only sends the view again, which is what "Try again" needs.
    retry: () => send('newWord'),
  }

  return (
    <Board game={game} labels={{ error: 'The server does not answer' }}>
      <Gallows />
      <MaskedWord />
      <Keyboard />
      <Controls />
    </Board>
  )
}
