import { linkTo } from '../../browser/address.js'
import { CopyButton } from '../../controls/copy-button.js'
import { QrCode } from '../../controls/qr-code.js'
import { writeResult } from '../../game/result/code.js'
import { handInOf } from '../../game/result/hand-in.js'
import { useMessages } from '../../language/messages.js'
import type { Lesson } from './use-lesson.js'

const scrollIntoView = (panel: HTMLElement | null) => panel?.scrollIntoView({ block: 'nearest' })

/** The pupil's result as a link and a QR code, once it has a name. */
export function HandInPanel({ lesson: { opened, name, game } }: { lesson: Lesson }) {
  const t = useMessages('class')
  if (!name.trim()) {
    return (
      <p className="notice warning" role="alert">
        {t('nameFirst')}
      </p>
    )
  }
  const link = linkTo(`result/${writeResult(handInOf(opened, name, game))}`)
  return (
    <div ref={scrollIntoView} className="hand-in">
      <div className="stack">
        <p role="alert">
          <b>{t('notSent')}</b> {t('handInNote')}
        </p>
        <input readOnly dir="ltr" aria-label={t('resultLink')} value={link} onFocus={({ target }) => target.select()} />
        <p>
          <CopyButton primary text={link}>
            {t('copyResult')}
          </CopyButton>
        </p>
      </div>
      <QrCode link={link} title={name} />
    </div>
  )
}
