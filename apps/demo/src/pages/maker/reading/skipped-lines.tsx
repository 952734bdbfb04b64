import type { SkippedEntry } from 'hangman-core/lists'
import { useMessages } from '../../../language/messages.js'
import { useNoticeText } from '../notices/use-notice-text.js'
import { Pages, usePages } from '../pages.js'

const FEW = 3

/** Every line that was left out, and why. */
export function SkippedLines({ skipped }: { skipped: readonly SkippedEntry[] }) {
  const t = useMessages('maker')
  const textOf = useNoticeText()
  const pages = usePages(skipped)
  return (
    <details className="notice warning" open={skipped.length <= FEW}>
      <summary>{t('skipped', { count: skipped.length })}</summary>
      <ul className="maker-skipped">
        {pages.shown.map((entry, index) => (
          <li key={pages.start + index}>
            <b>{t('line', { line: entry.line })}</b> <bdi>{entry.text}</bdi>
            <small>{textOf(entry)}</small>
          </li>
        ))}
      </ul>
      <Pages {...pages} />
    </details>
  )
}
