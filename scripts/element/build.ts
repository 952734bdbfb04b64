// Finishes hangman-element's dist/ after tsc: the script, its types in one file, and the custom-elements manifest.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { element, typesOf } from '../packaging/packages.js'
import { bundleElement } from './bundle.js'
import { rollUpDeclarations } from './declarations.js'
import { manifestOf } from './manifest.js'

const SCRIPT = 'dist/hangman-element.js'

writeFileSync(join(element.folder, SCRIPT), await bundleElement())
rollUpDeclarations(join(element.folder, typesOf(SCRIPT)))
writeFileSync(join(element.folder, 'dist/custom-elements.json'), `${JSON.stringify(manifestOf(SCRIPT), null, 2)}\n`)
