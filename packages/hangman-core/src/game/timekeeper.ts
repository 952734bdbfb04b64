import { getView } from '../rules/view.js'
import { MAX_DELAY } from '../timers.js'
import { isRunning, setRunning, timeLeft } from './clock.js'
import { timeLimitOf } from './options.js'
import type { Session } from './session.js'

/**
 * Keeps a session's clock: it runs exactly while the player can move, and loses the round when it runs out.
 *
 * @param onAlarm - Called when the time should be up, to have `update` called again.
 */
export function createTimekeeper(session: Session, onAlarm: () => void) {
  let alarm: ReturnType<typeof setTimeout> | undefined

  function setClock(): void {
    const { standing, options, request, isStarted } = session
    const limit = standing.state.round ? timeLimitOf(options) : undefined
    const canMove = isStarted && !options.paused && !request && getView(standing.state).status === 'playing'
    const clock = limit === undefined ? undefined : setRunning(standing.clock ?? { left: limit }, canMove)
    if (clock !== standing.clock) session.standing = { ...standing, clock }
  }

  return {
    getTimeLeft(): number | undefined {
      const { clock } = session.standing
      return clock ? timeLeft(clock) : timeLimitOf(session.options)
    },
    update(): void {
      clearTimeout(alarm)
      setClock()
      const { clock } = session.standing
      if (!isRunning(clock)) return
      const left = timeLeft(clock)
      if (left > 0) {
        alarm = setTimeout(onAlarm, Math.min(left, MAX_DELAY))
      } else {
        session.play({ type: 'surrender', reason: 'timeout' })
        setClock()
      }
    },
  }
}
