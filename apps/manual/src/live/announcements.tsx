import { Hangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { useEffect, useRef, useState } from 'react'
import { useLocale, usePack } from '../toolbar/languages.js'

/** A game, and in writing what its live region tells a screen reader. */
export function Announcements() {
  const locale = useLocale()
  const game = useRef<HTMLDivElement>(null)
  const [said, setSaid] = useState('')

  useEffect(() => {
    const region = game.current?.querySelector('[role=status]')
    if (!region) return undefined
    const observer = new MutationObserver(() => setSaid(region.lastChild?.textContent ?? ''))
    observer.observe(region, { childList: true, subtree: true, characterData: true })
    return () => observer.disconnect()
  }, [])

  return (
    <>
      <div className="manual-stage">
        <Hangman ref={game} words={usePack(locale)} locale={locale} gameId={locale.lang} />
      </div>
      <div className="manual-fields">
        <strong>A screen reader says:</strong>
        {said ? <q lang={locale.lang}>{said}</q> : 'Nothing yet. Play a letter.'}
      </div>
    </>
  )
}
