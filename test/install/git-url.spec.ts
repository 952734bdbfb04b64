import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from '@playwright/test'
import { browserPackages, ROOT } from '../../scripts/packaging/packages.js'
import { test, type App } from './support/app.js'
import { namesIn } from './support/entries.js'
import { buildAndPlay, createViteApp } from './support/vite-app.js'

/** Commits the working tree to a repository of its own, so that the test sees edits that are not committed yet. */
async function snapshot(app: App): Promise<string> {
  const repository = join(app.folder, 'hangman.git')
  const git = (...args: string[]) => app.run('git', '-C', ROOT, `--git-dir=${repository}`, '--work-tree=.', ...args)
  const settings = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  await app.run('git', 'init', '--bare', repository)
  await git('add', '--all')
  await git(...settings, 'commit', '--quiet', '--message=Snapshot')
  return `git+${pathToFileURL(repository).href}`
}

const throughKit = (source: string) =>
  source.replaceAll('hangman-react/styles.css', 'hangman-kit/styles.css').replace(/'hangman-(?!kit)/g, "'hangman-kit/")

for (const manager of ['npm', 'pnpm'] as const) {
  test(`${manager} installs the repository from a git URL, as hangman-kit`, async ({ app, page, problems }) => {
    const react = createViteApp(app, 19)
    for (const file of ['src/main.tsx', 'src/entries.ts']) app.write(file, throughKit(app.read(file)))
    const url = await snapshot(app)
    const allowed = manager === 'pnpm' ? [`--allow-build=hangman-kit@${url}`] : []
    await app.add(manager, ...allowed, ...react, url)

    await buildAndPlay(app, page, 19)
    expect(problems).toEqual([])

    app.write('entries.js', `${app.read('src/entries.ts')}console.log(JSON.stringify(names))`)
    expect(JSON.parse(await app.run('node', 'entries.js'))).toEqual(await namesIn(browserPackages))

    const notices = browserPackages.filter(({ folder }) => existsSync(join(folder, 'NOTICE.md')))
    expect(app.list('node_modules/hangman-kit')).toEqual(
      expect.arrayContaining(['LICENSE', ...notices.map(({ manifest }) => `dist/kit/${manifest.name}/NOTICE.md`)]),
    )
  })
}
