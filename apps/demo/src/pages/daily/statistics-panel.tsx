import { useMessages } from '../../language/messages.js'
import type { Result } from './diary.js'
import type { Statistics } from './statistics.js'

/** The totals, and a chart of the misses in which the `latest` result stands out. */
export function StatisticsPanel({ statistics, latest }: { statistics: Statistics; latest?: Result }) {
  const t = useMessages('daily')
  const most = Math.max(1, ...statistics.chart.map(({ count }) => count))
  return (
    <>
      <dl className="totals">
        {(['played', 'won', 'streak', 'best'] as const).map((name) => (
          <div key={name}>
            <dt>{t(name)}</dt>
            <dd>{statistics[name]}</dd>
          </div>
        ))}
      </dl>
      <table className="chart">
        <caption>{t('chart')}</caption>
        <tbody>
          {statistics.chart.map(({ result, count }) => (
            <tr key={result} aria-current={result === latest || undefined}>
              <th scope="row">{result === 'lost' ? t('lost') : result}</th>
              <td>
                <span style={{ width: `${(100 * count) / most}%` }}>{count}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}
