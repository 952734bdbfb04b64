import { useMemo, useState, type ReactNode } from 'react'
import { Dialog } from './dialog.js'
import { useMessages } from '../language/messages.js'
import { qrOf } from './qr.js'
import './qr-code.css'

/** The link as a QR code, small or as large as the screen. It is black on white in any theme, as cameras expect. */
export function QrCode({ link, title, children }: { link: string; title: string; children?: ReactNode }) {
  const t = useMessages('link')
  const [large, setLarge] = useState(false)
  const qr = useMemo(() => qrOf(link), [link])
  if (!qr) return <p className="notice warning">{t('noQr')}</p>

  const picture = (
    <svg className="qr" viewBox={`0 0 ${qr.size} ${qr.size}`} role="img" aria-label={t('qr')}>
      <rect width={qr.size} height={qr.size} fill="#fff" />
      <path d={qr.path} fill="#000" />
    </svg>
  )
  return (
    <div className="stack centred">
      {picture}
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setLarge(true)}>
        {t('enlarge')}
      </button>
      {children}
      {qr.dense && <small>{t('denseQr')}</small>}
      {large && (
        <Dialog title={title || t('qr')} onClose={() => setLarge(false)}>
          {picture}
        </Dialog>
      )}
    </div>
  )
}
