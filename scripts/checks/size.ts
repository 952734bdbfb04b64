import { spawnSync } from 'node:child_process'
import { markdownTable } from '../markdown-table.js'
import { ROOT } from '../packaging/packages.js'

interface Measure {
  name: string
  size: number
  sizeLimit: number
  passed: boolean
}

const kB = (bytes: number) => `${(bytes / 1000).toFixed(2)} kB`

/** Prints what size-limit measures as a Markdown table, and gives each import that is over its budget. */
export function checkSize(): string[] {
  const { stdout, stderr } = spawnSync('size-limit --json', { cwd: ROOT, encoding: 'utf8', shell: true })
  if (!stdout.startsWith('[')) return [`size-limit failed: ${stdout}${stderr}`]
  const measures: Measure[] = JSON.parse(stdout)
  const rows = measures.map(({ name, size, sizeLimit }) => [name, kB(size), kB(sizeLimit)])
  console.log(markdownTable([['Import', 'Gzipped', 'Budget'], ...rows]))
  return measures
    .filter(({ passed }) => !passed)
    .map(({ name, size, sizeLimit }) => `${name} is ${size - sizeLimit} bytes over its budget.`)
}
