import type { XmlElement } from '@rgrove/parse-xml'
import type { Archive } from '../archive.js'
import { childrenOf } from '../xml.js'

/** A part that another refers to. */
export interface Relation {
  id: string
  /** The end of its type's address, such as `worksheet`. */
  type: string
  path: string
}

/** What a part of a Microsoft Office file refers to. The file itself is the part with the empty path. */
export async function relationsOf(archive: Archive, part: string): Promise<Relation[]> {
  const list = part.replace(/[^/]*$/, (name) => `_rels/${name}.rels`)
  const relations = archive.has(list) ? childrenOf(await archive.read(list)) : []
  return relations
    .filter(({ attributes }) => attributes.TargetMode !== 'External')
    .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
      id: Id,
      type: Type.slice(Type.lastIndexOf('/') + 1),
      path: new URL(Target, `file:///${part}`).pathname.slice(1),
    }))
}

/** The part of a type, if the file has one. */
export async function readRelated(
  archive: Archive,
  relations: Relation[],
  type: string,
): Promise<XmlElement | undefined> {
  const path = relations.find((relation) => relation.type === type)?.path
  return path && archive.has(path) ? archive.read(path) : undefined
}
