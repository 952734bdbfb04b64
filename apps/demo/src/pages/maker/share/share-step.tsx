import { useMessages } from '../../../language/messages.js'
import { useMakerState } from '../changes.js'
import { isReading } from '../reading/open-source.js'
import { Step } from '../step.js'
import type { Outcome } from '../table/use-outcome.js'
import { Sharing } from './sharing.js'
import type { Link } from './use-link.js'

/** Hands the game out. While the link is behind the list it cannot be reached, so that no old one is sent. */
export function ShareStep({ outcome: { game, flagged }, link }: { outcome: Outcome; link: Link }) {
  const t = useMessages('maker')
  const behind = useMakerState(isReading)
  return (
    <Step number={4} title={t('share')}>
      {flagged > 0 && <p className="notice error">{t('flagged', { count: flagged })}</p>}
      <div className="stack maker-sharing" inert={behind || link.game !== game}>
        <Sharing {...link} />
      </div>
    </Step>
  )
}
