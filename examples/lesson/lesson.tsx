import type { GameSave, Word } from 'hangman-core'
import { Hangman, useHangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { useEffect, useState } from 'react'

async function request(url: string, init?: RequestInit) {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(5000) })
  if (!response.ok) throw new Error(`The server answered ${response.status}.`)
  return response.json()
}

export function Lesson({ url = '/api/lesson' }) {
  const [lesson, setLesson] = useState<{ id: string; words: Word[]; save: GameSave | null }>()
  const [hasFailed, setHasFailed] = useState(false)
  useEffect(() => {
    request(url).then(setLesson, () => setHasFailed(true))
  }, [url])

  const game = useHangman({
    loading: !lesson,
    gameId: lesson?.id,
    words: lesson?.words,
    rounds: 'all',
    timeLimitMs: 60_000,
    pauseWhenAway: true,
    initialSave: lesson?.save,
    onSave: (save) => request(url, { method: 'POST', body: JSON.stringify(save) }),
    // Keeps the moves that have not reached the server when the page is reloaded.
    storageKey: 'lesson',
  })

  if (hasFailed)
    return <p role="alert">The lesson could not be loaded. Reload the page to try again.</p>
  return (
    <>
      <Hangman game={game} waitForStart showProgress showSummary />
      <output>{game.saved ? '' : 'Your progress is not saved yet. Trying again…'}</output>
    </>
  )
}
