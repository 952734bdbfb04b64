import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { firstUnused, WORDS } from './rounds.js'
import { Tutorial } from './tutorial.js'

const root = createRoot(document.querySelector('main')!)
const button = (name: string) => document.querySelector<HTMLButtonElement>(`button[name="${name}"]`)

window.contender = {
  showGames(count) {
    flushSync(() => root.render(Array.from({ length: count }, (_, key) => <Tutorial key={key} words={WORDS} />)))
    document.querySelector<HTMLElement>('.tutorial')!.focus()
  },

  nextLetter() {
    flushSync(() => button('again')?.click())
    return firstUnused((letter) => button(letter)!.disabled)
  },
}
