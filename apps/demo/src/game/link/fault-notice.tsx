import { useMessages } from '../../language/messages.js'
import type { LinkFault } from './fault.js'
import { MAX_KEYS } from './payload.js'

/** Says what is wrong with a link, and what to do about it. */
export function FaultNotice({ fault }: { fault: LinkFault }) {
  const t = useMessages('link')
  return (
    <p className="notice error" role="alert">
      {t(fault, { max: MAX_KEYS })}
    </p>
  )
}
