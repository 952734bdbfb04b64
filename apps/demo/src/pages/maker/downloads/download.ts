import { licences, script } from 'virtual:player'
import { saveFile } from '../../../browser/save-file.js'
import { fileNameOf } from './file-name.js'
import { pageOf, type PageParts } from './page.js'
import { scormPackageOf } from './scorm-package.js'

/** Makes the HTML file or the SCORM package, and hands it to the browser. */
export function download(page: Omit<PageParts, 'script'>): void {
  const parts = { ...page, script }
  const name = fileNameOf(page.title)
  const file = page.lesson.isScorm
    ? new File([scormPackageOf(parts, licences)], `${name}-scorm.zip`, { type: 'application/zip' })
    : new File([pageOf(parts)], `${name}.html`, { type: 'text/html' })
  saveFile(file)
}
