import { RateLimiterMemory } from 'rate-limiter-flexible'
import { LIMITS } from '../limits.js'

/** The last address in X-Forwarded-For is the one that the nearest proxy saw. Next.js and the command set it too. */
const addressOf = ({ headers }: Request) => headers.get('x-forwarded-for')?.split(',').at(-1)!.trim().slice(0, 64) ?? ''

/** Counts wrong room codes and keys, so that a code cannot be found by trying many. Right ones are never counted. */
export function createWrongCodeLimit() {
  const byAddress = new RateLimiterMemory({ points: LIMITS.wrongCodes, duration: 60 })
  const inAll = new RateLimiterMemory({ points: LIMITS.wrongCodesInAll, duration: 60 })

  async function isReached(request: Request): Promise<boolean> {
    const counts = [await byAddress.get(addressOf(request)), await inAll.get('all')]
    return counts.some((count) => count?.remainingPoints === 0)
  }

  return {
    isReached,
    /** Counts one wrong code. It returns false if the limit was reached before. */
    async count(request: Request): Promise<boolean> {
      if (await isReached(request)) return false
      await byAddress.penalty(addressOf(request))
      await inAll.penalty('all')
      return true
    },
  }
}
