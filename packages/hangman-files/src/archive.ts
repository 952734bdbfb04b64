import { type XmlElement, parseXml } from '@rgrove/parse-xml'
import { ZipReader } from '@zip.js/zip.js/lib/zip-core-reader.js'
import { LIMITS, MEGABYTE, damaged, locked, tooLarge } from './notices.js'

/** The parts of an Office or OpenDocument file. */
export interface Archive {
  has: (path: string) => boolean
  /** Parses a part and returns its root element. Throws if the part is missing or damaged. */
  read: (path: string) => Promise<XmlElement>
}

/** Opens a ZIP file. Parts are unpacked on demand. */
export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  // zip.js stops unpacking at an entry's declared size, so checking the sum of those sizes stops a ZIP bomb.
  const reader = new ZipReader(new Blob([bytes.slice()]).stream(), { useWebWorkers: false, checkSignature: true })
  const entries = await reader.getEntries()
  if (entries.some(({ encrypted }) => encrypted)) throw locked()
  const unpacked = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0)
  if (unpacked > LIMITS.unpacked * MEGABYTE) throw tooLarge('unpacked')

  // Some programs on Windows write backslashes.
  const parts = new Map(entries.map((entry) => [entry.filename.toLowerCase().replaceAll('\\', '/'), entry]))
  return {
    has: (path) => parts.has(path.toLowerCase()),
    async read(path) {
      const entry = parts.get(path.toLowerCase())
      if (!entry || entry.directory) throw damaged()
      return parseXml(new TextDecoder().decode(await entry.arrayBuffer())).root as XmlElement
    },
  }
}
