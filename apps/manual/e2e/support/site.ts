import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, type Page } from '@playwright/test'
import { FOLDER, staticHost } from '../../../demo/e2e/support/site.js'

const SITE = fileURLToPath(new URL('../../../../site', import.meta.url))

/** Serves the built site from a sub-folder while `provide` runs. */
export async function serveSite(provide: (address: string) => Promise<void>) {
  const server = staticHost(SITE).listen(0, '127.0.0.1')
  await once(server, 'listening')
  await provide(`http://127.0.0.1:${server.address().port}${FOLDER}`)
  server.closeAllConnections()
  server.close()
}

/** The pages or the stories of the built manual. */
export const entriesOf = (type: 'docs' | 'story') =>
  Object.values(JSON.parse(readFileSync(`${SITE}/storybook/index.json`, 'utf8')).entries).filter(
    (entry) => entry.type === type,
  )

/** Opens a page without Storybook's frame around it. Only the first is a load; the rest are as from the sidebar. */
export async function turnTo(page: Page, site: string, { id, title }: { id: string; title: string }, globals = '') {
  if (page.url().includes('iframe.html')) {
    await page.evaluate(
      (storyId) => __STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode: 'docs' }),
      id,
    )
  } else {
    await page.goto(`${site}storybook/iframe.html?viewMode=docs&id=${id}&globals=${globals}`)
  }
  await expect(page.locator(`main[data-page="${id}"] h1`), title).toBeVisible()
}
