import type { LinkFault } from './fault.js'
import { MAX_KEYS } from './payload.js'
import { useLinkMessages } from './use-link-messages.js'

/** Says what is wrong with a link, and what to do about it. */
export function FaultNotice({ fault }: { fault: LinkFault }) {
  const t = useLinkMessages()
  return (
    <p className="notice error" role="alert">
      {t(fault, { max: MAX_KEYS })}
    </p>
  )
}
