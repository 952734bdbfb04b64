// Prints the figures of docs/solver-figures.md.
import { basename, resolve } from 'node:path'
import { readDictionary } from './dictionary.js'
import { report } from './report.js'

function open([file, extra]: string[]) {
  try {
    if (!file || extra) throw new Error('Name one dictionary: npm run bench -- solver FILE')
    // npm runs a script in the package's folder, and says where the command was typed.
    return report(readDictionary(resolve(process.env.INIT_CWD ?? '', file)), basename(file))
  } catch (error) {
    console.error(error instanceof Error ? error.message : error)
    return process.exit(1)
  }
}

for (const paragraph of open(process.argv.slice(2))) console.log(`${paragraph}\n`)
