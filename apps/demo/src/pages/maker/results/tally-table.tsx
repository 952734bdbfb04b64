import { Icon } from '../../../controls/icon.js'
import type { Outcome } from '../../../game/result/hand-in.js'
import { useMessages } from '../../../language/messages.js'
import type { PupilTally, Tally } from './tally.js'

function Mark({ outcome }: { outcome: Outcome }) {
  const t = useMessages('results')
  const lesson = useMessages('class')
  if (outcome === null) {
    return (
      <td>
        <span className="visually-hidden">{t('notPlayed')}</span>
      </td>
    )
  }
  const isLost = outcome === 'lost'
  const text = isLost ? lesson('lost') : t('wonWith', { misses: outcome })
  return (
    <td data-lost={isLost} title={text}>
      <Icon name={isLost ? 'close' : 'check'} />
      <span className="visually-hidden">{text}</span>
    </td>
  )
}

/** Pupils by words, with each pupil's score and how many lost each word. */
export function TallyTable({
  tally,
  lang,
  onRemove,
}: {
  tally: Tally
  lang: string
  onRemove: (pupil: PupilTally) => void
}) {
  const t = useMessages('results')
  const lesson = useMessages('class')
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and so has to take the focus
    <div className="results-table" role="group" aria-label={t('table')} tabIndex={0}>
      <table aria-label={t('table')}>
        <thead>
          <tr>
            <th scope="col">{t('pupil')}</th>
            <th scope="col">{t('won')}</th>
            {tally.words.map(({ label }, place) => (
              <th key={place} scope="col" lang={lang}>
                <bdi>{label}</bdi>
              </th>
            ))}
            <th scope="col">
              <span className="visually-hidden">{t('remove')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {tally.pupils.map((pupil) => (
            <tr key={pupil.name + pupil.code}>
              <th scope="row">
                <bdi>{pupil.name}</bdi>
                {pupil.unplayed > 0 && <small>{lesson('unplayed', { count: pupil.unplayed })}</small>}
              </th>
              <td>
                <b dir="ltr">
                  {pupil.won}/{pupil.total}
                </b>
              </td>
              {pupil.outcomes.map((outcome, place) => (
                <Mark key={place} outcome={outcome} />
              ))}
              <td>
                <button
                  type="button"
                  className="button quiet"
                  aria-label={t('removePupil', { name: pupil.name })}
                  data-costly
                  onClick={() => onRemove(pupil)}
                >
                  <Icon name="remove" />
                </button>
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {t('lostBy')}
            </th>
            {tally.words.map(({ lost }, place) => (
              <td key={place}>{lost}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  )
}
