import { createRoot } from 'react-dom/client'
import { Hangman } from '../../../packages/hangman-react/src/index.js'
import '../../../packages/hangman-react/src/styles.css'

const props = JSON.parse(new URLSearchParams(location.search).get('props'))
createRoot(document.querySelector('main')).render(<Hangman {...props} />)
