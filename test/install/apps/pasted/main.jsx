// Shows the one program that the address names. It gets no stylesheet but those that it imports itself.
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'

const programs = import.meta.glob(['./src/*/*.{ts,tsx}', '!**/server.ts'])
const folder = `./src/${location.search.slice(1)}/`
const [, load] = Object.entries(programs).find(([path]) => path.startsWith(folder))
const root = document.getElementById('root')

void load().then(({ mountGame, ...components }) => {
  if (mountGame) return mountGame(root)
  const shown = Object.entries(components).map(([name, Component]) => <Component key={name} />)
  createRoot(root).render(<StrictMode>{shown}</StrictMode>)
})
