// Writes the element's script into a folder. It is a program of its own, as Storybook cannot load the build scripts.
import { writeFileSync } from 'node:fs'
import { bundleElement } from '../../../scripts/element/bundle.js'

writeFileSync(`${process.argv[2]}/hangman-element.js`, await bundleElement())
