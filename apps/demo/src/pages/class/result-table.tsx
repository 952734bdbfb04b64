import { Icon } from '../../controls/icon.js'
import { useMessages } from '../../language/messages.js'
import type { Section } from './report.js'

/** Each word of one time through the list, with its result and its misses. */
export function ResultTable({ section: { heading, rows }, lang }: { section: Section; lang: string }) {
  const t = useMessages('class')
  if (rows.length === 0) return <p className="results-heading">{heading}</p>
  return (
    <table className="results">
      <caption className="results-heading">{heading}</caption>
      <thead>
        <tr>
          <th scope="col">{t('word')}</th>
          <th scope="col">{t('result')}</th>
          <th scope="col">{t('misses')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ word, won, result, misses, letters }) => (
          <tr key={word}>
            <th scope="row">
              <bdi lang={lang}>{word}</bdi>
            </th>
            <td>
              <span className="results-outcome" data-won={won}>
                <Icon name={won ? 'check' : 'close'} />
                {result}
              </span>
            </td>
            <td>
              <b>{misses}</b>{' '}
              <bdi className="results-letters" lang={lang}>
                {letters}
              </bdi>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
