import { expect } from '@playwright/test'
import { browserPackages } from '../../scripts/packaging/packages.js'
import { tarballOf } from '../../scripts/packaging/tarballs.js'
import { test } from './support/app.js'
import { TOOLS_PAGE } from './support/docs.js'

test('Jest plays a round with the line from the docs, and cannot without it', async ({ app }) => {
  app.copy('jest')
  await app.add('npm', ...browserPackages.map(tarballOf))
  const config = app.read('jest.config.js')
  expect(TOOLS_PAGE).toContain(config)
  const jest = () => app.run('npm', 'test', '--silent', '--', '--json')
  expect(JSON.parse(await jest())).toMatchObject({ success: true, numPassedTests: 1 })

  app.write('jest.config.js', config.replace(/.*transformIgnorePatterns.*/, ''))
  await expect(jest()).rejects.toThrow(/Unexpected token 'export'|Cannot use import statement|Must use import/)
})
