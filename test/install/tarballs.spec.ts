import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { browserPackages, core, files, packages } from '../../scripts/packaging/packages.js'
import { tarballOf } from '../../scripts/packaging/tarballs.js'
import { test } from './support/app.js'
import { importingAll, namesIn } from './support/entries.js'
import { buildAndPlay, createViteApp } from './support/vite-app.js'

for (const { manager, react } of [
  { manager: 'npm', react: 18 },
  { manager: 'npm', react: 19 },
  { manager: 'pnpm', react: 18 },
  { manager: 'pnpm', react: 19 },
]) {
  test(`a Vite app on React ${react} installs the tarballs with ${manager}`, async ({ app, page, problems }) => {
    await app.add(manager, ...createViteApp(app, react), ...browserPackages.map(tarballOf))
    await buildAndPlay(app, page, react)
    expect(problems).toEqual([])
  })
}

test('hangman-core works alone in plain Node', async ({ app }) => {
  app.copy('node')
  app.write('entries.ts', importingAll([core]))
  await app.add('npm', tarballOf(core))
  expect(app.list('node_modules')).not.toContain('react')

  await app.run('npm', 'run', 'build')
  expect(JSON.parse(await app.run('node', 'main.js'))).toEqual({
    names: await namesIn([core]),
    status: 'won',
    answer: { word: 'café', hint: 'A drink' },
  })
  expect(await app.run('node', '--print', "require('hangman-core').initialState.version.toString()")).toBe('1\n')
})

test('hangman-files reads a workbook and a legacy encoding in plain Node', async ({ app }) => {
  app.copy('node')
  await app.add('npm', tarballOf(core), tarballOf(files))
  const workbook = join(files.folder, 'src/test/fixtures/workbook.xlsx')
  app.write(
    'main.ts',
    `import { readFileSync } from 'node:fs'
    import { readWordFile } from 'hangman-files'
    const inputs = [new Blob([readFileSync(${JSON.stringify(workbook)})]), Buffer.from('82cb82b10a82a282ca', 'hex')]
    for (const input of inputs) console.log((await readWordFile(input)).words[0]?.word)`,
  )
  await app.run('npm', 'run', 'build')
  expect(await app.run('node', 'main.js')).toBe('der Tisch\nねこ\n')
})

for (const each of packages) {
  test(`the tarball of ${each.manifest.name} holds its build and its papers, and nothing else`, async ({ app }) => {
    const packed = (await app.run('tar', '-tzf', tarballOf(each))).trim().replaceAll('package/', '').split('\n')
    const notices = existsSync(join(each.folder, 'NOTICE.md')) ? ['NOTICE.md'] : []
    const outsideDist = packed.filter((file) => !file.startsWith('dist/')).sort()
    expect(outsideDist).toEqual(['LICENSE', ...notices, 'README.md', 'package.json'])
    expect(packed.filter((file) => /\.(test|stories)\.|\/(test|fixtures)\//.test(file))).toEqual([])
  })
}
