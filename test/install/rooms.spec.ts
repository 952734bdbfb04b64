import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { packages, ROOT } from '../../scripts/packaging/packages.js'
import { tarballOf } from '../../scripts/packaging/tarballs.js'
import { test } from './support/app.js'

/** The code block of the guide whose first line names this file. */
function fromGuide(file: string) {
  const blocks = readFileSync(join(ROOT, 'docs/rooms.md'), 'utf8').split(/^```.*\n/m)
  return blocks.find((block) => block.startsWith(`// ${file}\n`))!
}

test('a Next.js app grades a test, with its own login as playerOf', async ({ app, page, context }) => {
  app.copy('next')
  app.copy('rooms')
  for (const file of ['app/player.tsx', 'app/host.tsx']) app.write(file, fromGuide(file))
  await app.add('pnpm', ...packages.map(tarballOf))
  await app.run('npm', 'run', 'build')
  const address = await app.serve('next', 'start', '--hostname', '127.0.0.1', '--port', '0')

  await page.goto(`${address}/teacher`)
  await page.getByRole('button', { name: 'Create a test' }).click()
  await page.waitForURL(/code=/)
  const code = new URL(page.url()).searchParams.get('code')

  const received: Promise<string>[] = []
  page.on('requestfinished', (request) =>
    received.push(
      request
        .response()
        .then(
          (reply) => reply!.text(),
          () => '',
        )
        .catch(() => ''),
    ),
  )
  await page.goto(`${address}/play/${code}`)
  await expect(page.locator('.hangman-error')).toHaveText('You need to log in')
  await context.addCookies([{ name: 'user', value: 'Ana', url: address }])
  await page.getByRole('button', { name: 'Try again' }).click()
  await page.getByRole('img', { name: /^Word: blank/ }).click()
  await page.keyboard.type('zx')
  await expect(page.getByRole('button', { name: 'X: not in the word' })).toBeVisible()

  await context.setOffline(true)
  await page.keyboard.type('e')
  await expect(page.locator('[data-pending]')).toHaveText('E')
  await expect(page.getByText('No connection')).toBeVisible()
  await context.setOffline(false)
  await expect(page.getByRole('img', { name: 'Word: Z, E, blank, blank, blank' })).toBeVisible()

  // The login alone finds the game again, as on another device.
  await page.evaluate(() => localStorage.clear())
  await page.reload()
  await expect(page.getByRole('img', { name: 'Misses: 1 of 6' })).toBeVisible()
  await page.getByRole('button', { name: 'Give up' }).press('Enter')
  await page.getByRole('button', { name: 'New word' }).press('Enter')
  await expect(page.getByText('Word 2 of 2', { exact: true })).toBeVisible()
  const soFar = (await Promise.all(received)).join()
  expect(soFar).toContain('"totalRounds":2')
  expect(soFar).not.toMatch(/zebra|quail/)
  await page.keyboard.type('quail')
  await expect(page.getByText('Won: 1 of 2', { exact: true })).toBeVisible()

  await page.goto(`${address}/teacher?code=${code}`)
  await expect(page.locator('output')).toHaveText('user-Ana: 1')
})

test("the guide's one route file serves a race to its host and its player", async ({ app, page, problems }) => {
  app.copy('next')
  for (const file of ['app/api/rooms/route.ts', 'app/player.tsx', 'app/host.tsx']) app.write(file, fromGuide(file))
  app.write(
    'app/page.tsx',
    `'use client'
    import { createRoom } from 'hangman-core/remote'
    import { useState } from 'react'
    import { Host } from './host'
    import { Player } from './player'
    export default function Page() {
      const [room, setRoom] = useState<{ code: string; hostKey: string }>()
      const create = () => createRoom('/api/rooms', { words: ['ox'], mode: 'race' }).then(setRoom)
      return room ? <><Host {...room} /><Player code={room.code} name="Ana" /></> : <button onClick={create}>Create</button>
    }`,
  )
  await app.add('npm', ...packages.map(tarballOf))
  await app.run('npm', 'run', 'build')
  await page.goto(await app.serve('next', 'start', '--hostname', '127.0.0.1', '--port', '0'), {
    waitUntil: 'networkidle',
  })

  await page.getByRole('button', { name: 'Create' }).click()
  await expect(page.getByRole('listitem')).toHaveText('Ana: 0')
  await page.getByRole('button', { name: 'Next word' }).click()
  await page.getByRole('img', { name: /^Word: blank/ }).click()
  await page.keyboard.type('ox')
  await expect(page.getByRole('listitem')).toHaveText('Ana: 690')
  expect(problems).toEqual([])

  await test.step('and the installed command runs', async () => {
    const address = await app.serve('hangman-server', '--port', '0')
    expect(await (await fetch(`${address}/api/rooms`)).json()).toMatchObject({ protocol: 1 })
  })
})
