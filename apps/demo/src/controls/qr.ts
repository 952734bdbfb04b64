import { encode } from 'uqr'

/** The most bytes that any QR code holds. */
const CAPACITY = 2953
/** Past this version, of 97 modules a side, the modules get small for a camera at the back of a room. */
const ROOMY_VERSION = 20
/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4

/** A QR code as an SVG path on a square of `size` units. */
export interface Qr {
  size: number
  path: string
  dense: boolean
}

/** The QR code of a link, unless it is too long for one. */
export function qrOf(link: string): Qr | undefined {
  if (new TextEncoder().encode(link).length > CAPACITY) return undefined
  const { data, size, version } = encode(link, { border: QUIET_ZONE, boostEcc: true })
  const squares = data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])))
  return { size, path: squares.join(''), dense: version > ROOMY_VERSION }
}
