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
      <Rescue>
        <App />
      </Rescue>
    </StrictMode>,
  )
}
