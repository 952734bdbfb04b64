import { getView, initialState, type HangmanView } from 'hangman-core'
import { Board, Controls, Gallows, Keyboard, MaskedWord } from 'hangman-react'
import { useEffect, useState } from 'react'

/** Sends moves one after another, so that the replies come in order. */
function connect(url: string, onView: (view: HangmanView) => void, onError: (error?: Error) => void) {
  const game = Math.random().toString(36).slice(2)
  let queue = Promise.resolve()
  return (type: string, letter = '') => {
    queue = queue
      .then(async () => {
        const response = await fetch(`${url}?${new URLSearchParams({ game, type, letter })}`, { method: 'POST' })
        if (!response.ok) throw new Error('This example needs its server, which "npm run storybook" starts.')
        onView(await response.json())
        onError(undefined)
      })
      .catch(onError)
  }
}

export function SecretOnServer({ url = '/api/game' }) {
  const [view, setView] = useState(getView(initialState))
  const [error, setError] = useState<Error>()
  const [send] = useState(() => connect(url, setView, setError))
  useEffect(() => send('newWord'), [send])
  const game = {
    ...view,
    error,
    guess: (letter: string) => send('guess', letter),
    surrender: () => send('surrender'),
    newWord: () => send('newWord'),
  }

  return (
    <Board game={game}>
      <Gallows wrong={game.wrong} maxWrong={game.maxWrong} />
      <MaskedWord slots={game.slots} />
      <Keyboard keys={game.keys} onGuess={game.guess} disabled={game.status !== 'playing'} />
      <Controls game={game} />
      {error && <p>{error.message}</p>}
    </Board>
  )
}
