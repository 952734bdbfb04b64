import { copyFileSync, cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { packages, react, ROOT, type Package } from './packages.js'
import { run } from './run.js'

/** Writes each package's `dist/`. It takes plain tsc, since a bundler would drop `'use client'`. */
export function build(chosen = packages): void {
  for (const { folder } of chosen) {
    rmSync(join(folder, 'dist'), { recursive: true, force: true })
    run('tsc', ['--project', 'tsconfig.build.json'], folder)
  }
  copyFileSync(join(react.folder, 'src/styles.css'), join(react.folder, 'dist/styles.css'))
  // A strict app refuses even a bare import of a module without types.
  writeFileSync(join(react.folder, 'dist/styles.css.d.ts'), 'export {}\n')
  run('tsx', ['scripts/element/build.ts'])
}

/** Copies what a built package ships: its code, its README, the licence and any notices. */
export function copyShipped({ folder }: Package, target: string): void {
  const shipped = readdirSync(folder).filter((name) => /^(dist$|README|NOTICE)/.test(name))
  for (const name of shipped) cpSync(join(folder, name), join(target, name), { recursive: true })
  copyFileSync(join(ROOT, 'LICENSE'), join(target, 'LICENSE'))
}
