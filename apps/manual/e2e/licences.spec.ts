import { expect, test } from './support/test.js'

test('the built manual ships the licences of Storybook, its font and its libraries', async ({ request, site }) => {
  const licences = await (await request.get(`${site}storybook/LICENSES.md`)).text()
  expect(licences).toMatch(/Copyright \(c\) \d+ Storybook\s+Permission is hereby granted/)
  expect(licences).toMatch(/Nunito Sans Project Authors[^]*SIL OPEN FONT LICENSE/)
  expect(licences).toMatch(/^## react-dom - /m)
  expect(licences).toContain('@emotion/react')
  expect(licences).toContain('Unicode, Inc.')
  const ofSearch = await (await request.get(`${site}storybook/LICENSES-search.md`)).text()
  expect(ofSearch).toMatch(/minisearch[^]*Permission is hereby granted/)
})
