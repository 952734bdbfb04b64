import { useMessages } from '../../language/messages.js'
import { scoreOf, type HandIn } from './hand-in.js'

/** Whose result it is, of which game, and its score. */
export function ResultLine({ result }: { result: HandIn }) {
  const t = useMessages('class')
  const { won, unplayed } = scoreOf(result)
  return (
    <span>
      <b>
        <bdi>{result.name}</bdi>
      </b>
      {result.title && (
        <>
          {' '}
          · <bdi>{result.title}</bdi>
        </>
      )}{' '}
      · {t('score', { won, total: result.total })}
      {unplayed > 0 && ` · ${t('unplayed', { count: unplayed })}`}
    </span>
  )
}
