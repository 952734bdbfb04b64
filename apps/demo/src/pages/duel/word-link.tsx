import type { Word } from 'hangman-core'
import { linkTo } from '../../browser/address.js'
import { CopyButton } from '../../controls/copy-button.js'
import { Dialog } from '../../controls/dialog.js'
import { writeCode } from '../../game/link/code.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { useSettings } from '../../storage/settings.js'

/** Offers a playable word as the link to a game of that one word. */
export function WordLink({ word, onClose }: { word: Word; onClose: () => void }) {
  const t = useMessages('duel')
  const { alphabet } = useWordLanguage().locale
  const { lives, figure } = useSettings()
  const made = writeCode({ words: [word], alphabet, lives, figure })
  // One checked word on one of the site's own alphabets is far inside every limit of a link.
  if ('fault' in made) throw new Error(`The word cannot be made into a link: ${made.fault}`)
  const link = linkTo(`game/${made.code}`)
  return (
    <Dialog title={t('link')} onClose={onClose}>
      <p>{t('linkNote')}</p>
      <input readOnly dir="ltr" aria-label={t('link')} value={link} onFocus={({ target }) => target.select()} />
      <div className="row">
        <CopyButton primary text={link}>
          {t('copyLink')}
        </CopyButton>
      </div>
    </Dialog>
  )
}
