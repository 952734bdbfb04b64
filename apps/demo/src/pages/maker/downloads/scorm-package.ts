import { strToU8, zipSync } from 'fflate'
import { asMarkup } from './markup.js'
import { pageOf, type PageParts } from './page.js'

// Only the manifest's own identifier changes: a platform keeps its pupils' results by that of the item.
const manifestOf = ({ title, lesson }: PageParts) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-${lesson.id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      <title>${asMarkup(title)}</title>
      <item identifier="game" identifierref="page" isvisible="true">
        <title>${asMarkup(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="LICENSES.txt"/>
    </resource>
  </resources>
</manifest>
`

/** A SCORM 1.2 package, as a zip. */
export const scormPackageOf = (parts: PageParts, licences: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(
    zipSync({
      'imsmanifest.xml': strToU8(manifestOf(parts)),
      'index.html': strToU8(pageOf(parts)),
      'LICENSES.txt': strToU8(licences),
    }),
  )
