import type { XmlElement } from '@rgrove/parse-xml'
import type { Archive } from '../archive.js'
import { childrenOf } from '../xml.js'

/** The parts that one part of a Microsoft Office file refers to. */
export interface Relations {
  /** The `type` is the last segment of the relation's type URL, such as `worksheet`. */
  all: { id: string; type: string; path: string }[]
  /** Parses the part of this type, if the file has one. */
  read: (type: string) => Promise<XmlElement | undefined>
}

/** Reads the relations of a part. Pass an empty path for those of the file itself. */
export async function relationsOf(archive: Archive, part: string): Promise<Relations> {
  const readPart = async (path = '') => (archive.has(path) ? archive.read(path) : undefined)
  const all = childrenOf(await readPart(part.replace(/[^/]*$/, (name) => `_rels/${name}.rels`)))
    .filter(({ attributes }) => attributes.TargetMode !== 'External')
    .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
      id: Id,
      type: Type.slice(Type.lastIndexOf('/') + 1),
      path: new URL(Target, `file:///${part}`).pathname.slice(1),
    }))
  return { all, read: (type) => readPart(all.find((relation) => relation.type === type)?.path) }
}
