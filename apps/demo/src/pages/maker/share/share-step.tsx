import { useMessages } from '../../../language/messages.js'
import type { Outcome } from '../draft/use-outcome.js'
import { useSettled } from '../draft/use-settled.js'
import { Step } from '../step.js'
import { Sharing } from './sharing.js'

const MANY_WORDS = 20

/** Hands the game out. While the link is behind the draft it cannot be reached, so that no old one is sent. */
export function ShareStep({ outcome: { game, flagged, behind } }: { outcome: Outcome }) {
  const t = useMessages('maker')
  const settled = useSettled(game, game.words.length > MANY_WORDS)
  return (
    <Step number={4} title={t('share')}>
      {flagged > 0 && <p className="notice error">{t('flagged', { count: flagged })}</p>}
      <div className="stack maker-sharing" inert={behind || settled !== game}>
        <Sharing game={settled} />
      </div>
    </Step>
  )
}
