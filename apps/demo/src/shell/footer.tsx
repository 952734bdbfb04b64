import { useMessages } from '../language/messages.js'
import './footer.css'

/** One line that leads to the About page, and so to the library. */
export function Footer() {
  const t = useMessages('about')
  return (
    <footer className="footer">
      <a href="#/about">{`${t('title')} · ${t('developers')}`}</a>
    </footer>
  )
}
