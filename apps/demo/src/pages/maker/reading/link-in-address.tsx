import { useEffect, useMemo } from 'react'
import { readCode } from '../../../game/link/code.js'
import { FaultNotice } from '../../../game/link/fault-notice.js'
import { takeCode } from './intake.js'

/** Opens the game of `#/make/CODE` for editing, or says why it cannot be opened. */
export function LinkInAddress({ code }: { code: string }) {
  const opened = useMemo(() => readCode(code), [code])
  useEffect(() => {
    // With the code still in the address, a reload or Back would open it again over the edits.
    if (takeCode(code).kind === 'opened') location.replace('#/make')
  }, [code])
  return 'fault' in opened && <FaultNotice fault={opened.fault} />
}
