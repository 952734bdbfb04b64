import { ResultLine } from '../../../game/result/result-line.js'
import { useMessages } from '../../../language/messages.js'
import { canOverrule, type Intake, type Refusal } from './intake.js'
import type { Pasted } from './pasted.js'

/** What became of all that was offered at once. */
export type Report = Pick<Intake, 'added' | 'refused'> & Pick<Pasted, 'unreadable'> & { isStored: boolean }

/** Counts the results that went into the table, and names each one that did not, with the reason. */
export function IntakeReport({ report, onOverrule }: { report: Report; onOverrule: (refusal: Refusal) => void }) {
  const t = useMessages('results')
  const { added, refused, unreadable, isStored } = report
  const left = refused.length + unreadable.length
  if (added.length + left === 0) return <p className="notice warning">{t('noneFound')}</p>

  return (
    <>
      {isStored ? (
        <p className={added.length > 0 ? 'notice success' : 'notice'}>{t('added', { count: added.length })}</p>
      ) : (
        <p className="notice error">{t('notStored')}</p>
      )}
      {left > 0 && (
        <div className="notice warning">
          <b>{t('notAdded', { count: left })}</b>
          <ul>
            {refused.map((refusal, place) => (
              <li key={place}>
                <p>
                  <ResultLine result={refusal.result} />
                  <small>{t(refusal.objection)}</small>
                </p>
                {canOverrule(refusal.objection) && (
                  <button type="button" className="button" data-costly onClick={() => onOverrule(refusal)}>
                    {t('addAnyway')}
                  </button>
                )}
              </li>
            ))}
            {unreadable.map(({ line, lead, fault }, place) => (
              <li key={place}>
                <p>
                  <b>{t('line', { line })}</b> <bdi>{lead}</bdi>
                  <small>{t(fault === 'newer' ? 'newer' : 'damaged')}</small>
                </p>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  )
}
