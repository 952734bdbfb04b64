import { createRoot } from 'react-dom/client'
import './app.css'
import { Game } from './game'

createRoot(document.querySelector('main')).render(<Game />)
