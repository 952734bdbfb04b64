import { createGame } from 'hangman-core'

/** Plays in an element of any page, and gives the function that takes the game away. */
export function mountGame(root: HTMLElement): () => void {
  const game = createGame({ words: ['plain', 'script'], shuffle: false })

  const status = Object.assign(document.createElement('p'), { role: 'status' })
  const field = Object.assign(document.createElement('input'), {
    placeholder: 'Type a letter',
    ariaLabel: 'Your guess',
  })
  const next = Object.assign(document.createElement('button'), {
    type: 'button',
    textContent: 'New word',
  })
  root.replaceChildren(status, field, ' ', next)

  field.addEventListener('input', () => {
    game.guess(field.value)
    field.value = ''
  })
  next.addEventListener('click', game.newWord)

  function draw() {
    const { slots, lives, answer } = game.getSnapshot()
    status.textContent = `${slots.map((slot) => (slot.state === 'hidden' ? '_' : slot.char)).join(' ')} (lives: ${lives})`
    next.hidden = !answer
  }
  game.subscribe(draw)
  game.start()
  draw()

  return () => {
    game.stop()
    root.replaceChildren()
  }
}
