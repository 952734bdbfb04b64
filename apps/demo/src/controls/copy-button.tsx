import { useEffect, useState, type ReactNode } from 'react'
import { useMessages } from '../language/messages.js'
import { Dialog } from './dialog.js'
import { Icon } from './icon.js'

interface CopyButtonProps {
  text: string
  primary?: boolean
  /** The label. */
  children: ReactNode
}

/** Copies a text. Where there is no clipboard, as over plain HTTP or in a frame, it shows the text to copy by hand. */
export function CopyButton({ text, primary, children }: CopyButtonProps) {
  const t = useMessages('site')
  const [outcome, setOutcome] = useState<'copied' | 'refused'>()

  useEffect(() => {
    if (outcome !== 'copied') return undefined
    const timer = setTimeout(() => setOutcome(undefined), 3000)
    return () => clearTimeout(timer)
  }, [outcome])

  async function copy() {
    try {
      await navigator.clipboard.writeText(text)
      setOutcome('copied')
    } catch {
      setOutcome('refused')
    }
  }

  return (
    <span className="copy">
      <button type="button" className={primary ? 'button primary' : 'button'} onClick={() => void copy()}>
        <Icon name={outcome === 'copied' ? 'check' : 'copy'} />
        {children}
      </button>
      <span role="status">{outcome === 'copied' && t('copied')}</span>
      {outcome === 'refused' && (
        <Dialog title={t('copyByHand')} onClose={() => setOutcome(undefined)}>
          <textarea
            readOnly
            rows={6}
            dir="auto"
            aria-label={t('copyByHand')}
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </span>
  )
}
