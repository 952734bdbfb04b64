/**
 * Numbers texts from 0 in the order in which they first come, so that a repeat gets the number it had before.
 * A `Map` would do, but cannot be given its size in advance, and spends most of its time on growing.
 *
 * @param expected - Roughly how many different texts there will be. More than that only take longer.
 */
export function numbering(expected: number): (text: string) => number {
  const texts: string[] = []
  // The texts of a bucket form a chain, from the latest to the first.
  const latest = new Int32Array(Math.ceil(expected) + 1).fill(-1)
  const previous: number[] = []
  // With a fixed seed, a file could be written to put all its words in one bucket.
  const seed = Math.floor(Math.random() * 2 ** 30)
  return (text) => {
    const bucket = hash(text, seed) % latest.length
    const head = latest[bucket] ?? -1
    for (let at = head; at >= 0; at = previous[at] ?? -1) if (texts[at] === text) return at
    latest[bucket] = texts.length
    previous.push(head)
    return texts.push(text) - 1
  }
}

function hash(text: string, seed: number): number {
  let mixed = seed
  for (let at = 0; at < text.length; at++) {
    mixed = Math.imul(mixed ^ text.charCodeAt(at), 0x9e3779b1)
    mixed ^= mixed >>> 15
  }
  return mixed >>> 2
}
