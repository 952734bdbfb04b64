/** Why a link cannot be read or made. */
export type LinkFault = 'cut' | 'damaged' | 'newer' | 'too-large' | 'too-many-keys'

/** A link that cannot be read or made. The page words the `fault` in the language on screen. */
export class LinkError extends Error {
  constructor(readonly fault: LinkFault) {
    super(`Not a usable game link: ${fault}`)
  }
}

/** The fault behind anything that was thrown on the way through a link. */
export const faultOf = (thrown: unknown): LinkFault => (thrown instanceof LinkError ? thrown.fault : 'damaged')
