import { useHangman } from 'hangman-react'

export function Headless() {
  const game = useHangman({ words: ['plain'] })

  return (
    <>
      <p role="status">
        {game.slots.map((slot) => (slot.state === 'hidden' ? '_' : slot.char)).join(' ')} (
        {game.status}, lives: {game.lives})
      </p>
      <label>
        Your guess <input size={1} value="" onChange={(event) => game.guess(event.target.value)} />
      </label>{' '}
      <button type="button" onClick={game.newWord}>
        New word
      </button>
    </>
  )
}
