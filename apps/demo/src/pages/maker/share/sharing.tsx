import { memo } from 'react'
import { isLocal, linkTo } from '../../../browser/address.js'
import { CopyButton } from '../../../controls/copy-button.js'
import { QrCode } from '../../../controls/qr-code.js'
import { FaultNotice } from '../../../game/link/fault-notice.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { Downloads } from '../downloads/downloads.js'
import { elementSnippet } from '../downloads/element-snippet.js'
import { Snippet } from './snippet.js'
import { frameSnippet, reactSnippet } from './snippets.js'
import type { Link } from './use-link.js'

/** The length of a link that mail, chat and learning platforms are commonly expected to pass whole. */
const SAFE_LENGTH = 2000

/** Every way to hand a game out: its link, a QR code, files and snippets. */
export const Sharing = memo(function Sharing({ game, made }: Link) {
  const site = useMessages('site')
  const t = useMessages('maker')
  const downloads = useMessages('downloads')
  const teams = useMessages('teams')
  const language = useLanguage().code
  const title = game.title.trim()
  if (game.words.length === 0) return <p className="notice error">{t('noWords')}</p>

  const withoutLink = (
    <>
      <Snippet
        title={downloads('element')}
        note={downloads('elementNote')}
        rows={12}
        write={() => elementSnippet(game, language, new URL('hangman-element.js', linkTo('')).href)}
      />
      <Snippet title={t('react')} note={t('reactNote')} rows={12} write={() => reactSnippet(game, language)} />
    </>
  )
  if ('fault' in made) {
    return (
      <>
        <FaultNotice fault={made.fault} />
        <Downloads game={game} />
        <div>{withoutLink}</div>
      </>
    )
  }

  const linkOn = (page: string) => linkTo(`${page}/${made.code}`)
  const link = linkOn('game')
  return (
    <>
      <div className="maker-share">
        <div className="stack">
          <label className="field">
            <span>{t('link')}</span>
            <input readOnly dir="ltr" value={link} onFocus={({ target }) => target.select()} />
          </label>
          <div className="row">
            <CopyButton primary text={link}>
              {t('copyLink')}
            </CopyButton>
            <a className="button" href={link} target="_blank" rel="noreferrer">
              {t('try')}
            </a>
            <a className="button" href={linkOn('teams')} target="_blank" rel="noreferrer">
              {teams('open')}
            </a>
          </div>
          {link.length > SAFE_LENGTH && <p className="notice warning">{t('longLink', { length: link.length })}</p>}
          {isLocal() && <p className="notice">{t('localLink')}</p>}
          <p className="muted">{t('notSecret')}</p>
        </div>
        <QrCode link={link} title={title} />
      </div>
      <Downloads game={game} />
      <div>
        <Snippet title={t('editLink')} note={t('editLinkNote')} rows={3} write={() => linkOn('make')} />
        <Snippet
          title={t('frame')}
          note={t('frameNote')}
          rows={5}
          write={() => frameSnippet(linkOn('embed'), title || site('site'))}
        />
        {withoutLink}
      </div>
    </>
  )
})
