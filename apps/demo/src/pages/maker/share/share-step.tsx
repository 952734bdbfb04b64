import type { ReactNode } from 'react'
import { useMessages } from '../../../language/messages.js'
import { useMakerState } from '../changes.js'
import { isReading } from '../reading/open-source.js'
import { Step } from '../step.js'
import type { Outcome } from '../table/use-outcome.js'
import { Sharing } from './sharing.js'
import type { Link } from './use-link.js'

interface ShareStepProps {
  outcome: Outcome
  link: Link
  /** The list's live rooms, which do not wait for the link. */
  rooms: ReactNode
  /** Another way to hand the game out. */
  children: ReactNode
}

/** Hands the game out. While the link is behind the list it cannot be reached, so that no old one is sent. */
export function ShareStep({ outcome: { game, flagged }, link, rooms, children }: ShareStepProps) {
  const t = useMessages('maker')
  const behind = useMakerState(isReading)
  return (
    <Step number={4} title={t('share')}>
      {flagged > 0 && <p className="notice error">{t('flagged', { count: flagged })}</p>}
      {rooms}
      <div className="stack maker-sharing" inert={behind || link.game !== game}>
        {children}
        <Sharing {...link} />
      </div>
    </Step>
  )
}
