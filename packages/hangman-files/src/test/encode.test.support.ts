const tables = new Map<string, Map<string, number[]>>()

function tableOf(encoding: string): Map<string, number[]> {
  const decoder = new TextDecoder(encoding)
  const singles = Array.from({ length: 256 }, (_, byte) => [byte])
  const pairs = singles.slice(129).flatMap((first) => singles.slice(64).map((second) => [...first, ...second]))
  // The first way to write a character is the usual one.
  return new Map([...singles, ...pairs].reverse().map((bytes) => [decoder.decode(Uint8Array.from(bytes)), bytes]))
}

/** A text in a legacy encoding, by turning its decoder around, or `undefined` if it lacks one of the characters. */
export function encode(text: string, encoding: string): Uint8Array | undefined {
  const table = tables.get(encoding) ?? tableOf(encoding)
  tables.set(encoding, table)
  const chars = [...text]
  return chars.every((char) => table.has(char))
    ? Uint8Array.from(chars.flatMap((char) => table.get(char) ?? []))
    : undefined
}
