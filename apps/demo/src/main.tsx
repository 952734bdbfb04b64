import 'hangman-react/styles.css'
import './styles/index.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './shell/app.js'
import { Rescue } from './shell/rescue.js'

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    {/* In English, since what failed to load may be the language itself. */}
    <Rescue message="The game could not be loaded. Check the connection." action="Reload">
      <App />
    </Rescue>
  </StrictMode>,
)
