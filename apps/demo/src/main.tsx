import 'hangman-react/styles.css'
import './styles/index.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './shell/app.js'
import { Rescue } from './shell/rescue.js'

// In a browser that is too old, a notice has taken the root's place.
const root = document.getElementById('root')

if (root) {
  createRoot(root).render(
    <StrictMode>
      {/* In English, since what failed to load may be the language itself. */}
      <Rescue message="The game could not be loaded. Check the connection." action="Reload">
        <App />
      </Rescue>
    </StrictMode>,
  )
}
