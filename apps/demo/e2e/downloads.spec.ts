import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { strFromU8, unzipSync } from 'fflate'
import { faultsInManifest } from './support/manifest.js'
import { platformWith } from './support/platform.js'
import { fixture, giveUpAndConfirm, press } from './support/player.js'
import { SITE } from './support/site.js'
import { expect, expectAccessible, test } from './support/test.js'

const HOSTILE = `</script><!-- <script> ]]> "& &amp; $& <img src=x onerror=alert(1)>`
const HTML = 'Download an HTML file'
const SCORM = 'Download a SCORM package'

const slots = (game) => game.locator('.hangman-slot')
const notice = (game) => game.locator('#notice')
const manyWords = (count) =>
  Array.from({ length: count }, (_, index) => `w${[...`${index}`].map((digit) => 'abcdefghij'[digit]).join('')}`)

async function make(page, words, { title = 'Week 3', order = 'As listed' } = {}) {
  await page.goto('#/make')
  await page.getByLabel('Paste your words, or drop a file').fill(JSON.stringify(words))
  await page.getByLabel('Title').fill(title)
  await page.getByRole('combobox', { name: 'Order', exact: true }).selectOption({ label: order })
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)])
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) }
}

async function packageOf(page, ...list) {
  await make(page, ...list)
  return platformWith(page, unzipSync((await download(page, SCORM)).bytes))
}

async function openFile(page, path, bytes) {
  writeFileSync(path, bytes)
  await page.goto(pathToFileURL(path).href)
  await page.locator('.hangman-gallows').click()
}

test('the HTML file plays offline to the summary, through a reload, with its texts as text', async ({
  page,
  scratch,
}) => {
  const image = `${SITE}ox.png`
  const words = [
    { word: 'a</b>', hint: HOSTILE },
    { word: 'ox', annotation: 'oxen', clue: { image } },
  ]
  await make(page, words, { title: `../${HOSTILE}` })
  await expect(page.getByText('Pictures and sounds stay at their addresses')).toBeVisible()
  const { name, bytes } = await download(page, HTML)
  expect(name).toBe('script-script-amp-img-src-x-onerror-alert-1.html')
  expect(bytes.toString()).toMatch(/Preact\s+The MIT License/)

  const requests = []
  page.on('request', (request) => requests.push(request.url()))
  await page.context().setOffline(true)
  await page.setViewportSize({ width: 320, height: 640 })
  await openFile(page, join(scratch, name), bytes)
  await expect(page).toHaveTitle(`../${HOSTILE}`)
  await expect(page.getByRole('heading')).toHaveText(`../${HOSTILE}`)
  await expect(page.locator('.hangman-clue')).toHaveText(HOSTILE)
  await expectAccessible(page)
  await page.keyboard.type('a')
  await page.reload()
  await page.locator('.hangman-gallows').click()
  await page.keyboard.type('b')
  await press(page, 'New word')
  await expect(page.locator('.hangman-progress')).toHaveText('Word 2 of 2')
  await expect(page.getByRole('alert')).toHaveText('The picture could not be loaded.')
  await giveUpAndConfirm(page)
  await expect(page.getByRole('rowheader')).toHaveText(['a</b>', 'oxoxen'])
  expect(new Set(requests.filter((url) => !url.endsWith(name)))).toEqual(new Set([image]))
  expect(await page.evaluate(() => localStorage.length)).toBe(0)
})

test('the package is valid, and outside a platform it plays and says so in its language', async ({ page, scratch }) => {
  await make(page, ['ox'], { title: `${HOSTILE}\u0001` })
  await page.locator('header').getByRole('button').click()
  await page.getByRole('dialog').getByLabel('Language', { exact: true }).selectOption('de')
  await page.keyboard.press('Escape')
  const { name, bytes } = await download(page, 'SCORM-Paket herunterladen')
  expect(name).toMatch(/^[\w-]+-scorm\.zip$/)
  const files = unzipSync(bytes)
  const manifest = strFromU8(files['imsmanifest.xml'])
  expect(await faultsInManifest(manifest)).toEqual([])
  expect(await faultsInManifest(manifest.replace('"sco"', '"game"'))).not.toEqual([])
  const read = await page.evaluate((text) => {
    const all = (tag) => [...new DOMParser().parseFromString(text, 'text/xml').querySelectorAll(tag)]
    return {
      titles: all('title').map((each) => each.textContent.trim()),
      files: all('file').map((each) => each.getAttribute('href')),
    }
  }, manifest)
  expect(read.titles).toEqual([HOSTILE, HOSTILE])
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', ...read.files])
  expect(strFromU8(files['LICENSES.txt'])).toMatch(/hangman-kit[^]+Preact/)

  await openFile(page, join(scratch, 'index.html'), files['index.html'])
  await expect(notice(page)).toContainText('es wird nichts gespeichert')
  await page.keyboard.type('ox')
  await expect(page.getByRole('rowheader')).toHaveText(['ox'])
  await expect(page.getByText('Wort 1 von 1')).toBeVisible()
  await expectAccessible(page)
})

test('a pupil leaves in mid-word, comes back, finishes, and cannot better the grade', async ({ page }) => {
  const platform = await packageOf(page, ['cat', 'crème brûlée', 'ox'])
  const inBrowser = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]))
  let game = await platform.launch()
  const before = await inBrowser()
  await page.keyboard.type('zcat')
  expect((await platform.stored()).core.score.raw).toBe('33.33')
  await press(game, 'New word')
  await page.keyboard.type('ez')
  const half = await platform.leave()
  expect(half.core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend' })
  expect(await inBrowser()).toBe(before)

  // The next pupil at the same computer.
  game = await platform.launch()
  await expect(slots(game)).toHaveText(['', '', ''])
  await expect(notice(game)).toBeEmpty()

  game = await platform.launch(half)
  await expect(game.getByText('Word 2 of 3')).toBeVisible()
  await expect(game.locator('.hangman-slot[data-state=found]')).toHaveText([...'èeée'])
  await expect(game.locator('.hangman-score')).toHaveText('Wins 1 Losses 0 Lives 5')
  await giveUpAndConfirm(game)
  await press(game, 'New word')
  await page.keyboard.type('ox')
  await expect(notice(game)).toHaveText(
    'Your grade was sent to the learning platform: 67%. Playing on does not change it.',
  )
  await press(game, 'Replay the lost words')
  await page.keyboard.type('cremblu')
  await press(game, 'Play again')
  await page.keyboard.type('cat')
  const done = await platform.leave()
  expect(done.core).toMatchObject({ lesson_status: 'completed', exit: '', score: { raw: '66.67' } })
  expect(
    Object.values(done.interactions).map(({ id, result, student_response }) => [id, result, student_response]),
  ).toEqual([
    ['word_1_cat', 'correct', 'cat'],
    ['word_2_creme_brulee', 'wrong', 'e z'],
    ['word_3_ox', 'correct', 'ox'],
  ])

  game = await platform.launch(done)
  await expect(game.locator('.hangman-outcome')).toHaveText([/Won/, /gave up/i, /Won/])
  await expect(notice(game)).toContainText('67%')
  await press(game, 'Play again')
  await page.keyboard.type('cat')
  expect((await platform.leave()).wasWritten).toBeUndefined()
})

test('a refused value or commit is told, and saving again loses nothing', async ({ page }) => {
  const platform = await packageOf(page, ['a', 'b', 'c'])
  const game = await platform.launch()
  for (const [index, refused] of ['cmi.suspend_data', 'cmi.interactions.1.result', 'LMSCommit'].entries()) {
    if (index > 0) await press(game, 'New word')
    const place = await game.getByRole('toolbar').boundingBox()
    await platform.refuse(refused)
    await page.keyboard.type('abc'[index])
    await press(game, 'Save again')
    await expect(notice(game)).toContainText('did not save your progress')
    expect(await game.getByRole('toolbar').boundingBox()).toEqual(place)
    await platform.refuse(undefined)
    await press(game, 'Save again')
    await expect(notice(game)).not.toContainText('did not save')
  }
  const { core, interactions, suspend_data } = await platform.leave()
  expect(core.score.raw).toBe('100')
  expect(Object.values(interactions).map(({ result }) => result)).toEqual(['correct', 'correct', 'correct'])
  expect(suspend_data).toMatch(/\.(w.{5}){3}$/)
})

const resultsIn = ({ interactions }) => Object.values(interactions).map(({ id, result }) => `${id} ${result}`)
const ALL_WON = ['word_1_a correct', 'word_2_b correct', 'word_3_c correct']

async function win(page, game, letters) {
  for (const letter of letters) {
    if (letter !== 'a') await press(game, 'New word')
    await page.keyboard.type(letter)
  }
}

test('the grade in the platform is true, whatever fails on the way', async ({ page }) => {
  const platform = await packageOf(page, ['a', 'b', 'c'])
  const expectComplete = (stored) => {
    expect(stored.core).toMatchObject({ lesson_status: 'completed', score: { min: '0', max: '100', raw: '100' } })
    expect(resultsIn(stored)).toEqual(ALL_WON)
  }

  await test.step('a preview uses up nothing', async () => {
    await win(page, await platform.launch({ core: { lesson_mode: 'browse' } }), 'a')
    expect(await platform.leave()).toEqual({ core: {} })
  })

  await test.step('"Force completed" does not end an attempt that was only opened', async () => {
    await platform.launch({}, { forceCompleted: true })
    await page.keyboard.type('z')
    expect((await platform.leave()).core.lesson_status).toBe('incomplete')
  })

  await test.step('offline, the page claims nothing, and sends the grade once it is online', async () => {
    const game = await platform.launch()
    await win(page, game, 'ab')
    await page.context().setOffline(true)
    await win(page, game, 'c')
    await expect(notice(game)).toContainText('You are offline')
    await page.context().setOffline(false)
    await expect(notice(game)).toContainText('100%')
    expectComplete(await platform.leave())
  })

  await test.step('an interaction that was lost in mid-game is sent on the next visit', async () => {
    await win(page, await platform.launch(), 'ab')
    const { interactions, ...stored } = await platform.leave()
    await win(page, await platform.launch({ ...stored, interactions: { 0: interactions[0] } }), 'c')
    expectComplete(await platform.leave())
  })

  await test.step('a last score that was refused is sent on the next visit', async () => {
    const game = await platform.launch()
    await win(page, game, 'ab')
    await platform.refuse('cmi.core.score.raw')
    await win(page, game, 'c')
    await expect(notice(await platform.launch(await platform.leave()))).toContainText('100%')
    expectComplete(await platform.leave())
  })
})

test('a timed package waits for Start, gives no time back, and fits a phone', async ({ page }) => {
  await page.goto(`#/make/${JSON.parse(fixture('game/link/fixtures/version-2-extras.json')).code}`)
  const platform = await platformWith(page, unzipSync((await download(page, SCORM)).bytes))
  await page.setViewportSize({ width: 375, height: 640 })
  const timeLeft = (game) => game.locator('hangman-game').evaluate((element) => element.getTimeLeft())
  let game = await platform.launch()
  const limit = await timeLeft(game)
  await press(game, 'Start')
  await expect.poll(() => timeLeft(game)).toBeLessThan(limit - 1500)
  const left = await timeLeft(game)

  game = await platform.launch(await platform.leave())
  expect(await timeLeft(game)).toBeLessThanOrEqual(left)
  await press(game, 'Start')
  await page.keyboard.type('owl')
  await expect(game.locator('.hangman-result')).toBeInViewport({ ratio: 0.9 })
  await expect(game.getByRole('button', { name: 'New word' })).toBeInViewport({ ratio: 0.9 })
})

test('what cannot be resumed is told, and no grade or newer record is written over', async ({ page }) => {
  const platform = await packageOf(page, ['ox', 'cat'])
  for (const [stored, text, wasWritten] of [
    [{ suspend_data: '1.another.seed.wAAAAA' }, 'so it starts again', true],
    [{ suspend_data: '2.anything' }, 'nothing is recorded', undefined],
    [{ core: { lesson_mode: 'browse' } }, 'nothing is recorded', undefined],
    [{ core: { lesson_status: 'passed', score: { raw: '80' } } }, 'recorded: 80%', undefined],
  ]) {
    await expect(notice(await platform.launch(stored))).toContainText(text)
    await page.keyboard.type('ox')
    expect((await platform.leave()).wasWritten).toBe(wasWritten)
  }
})

test('in a window of its own, it finds the platform, and commits a pause in mid-word', async ({ page }) => {
  const platform = await packageOf(page, ['ab'])
  await (await platform.launchInWindow()).keyboard.type('a')
  await expect.poll(async () => (await platform.stored()).suspend_data).toMatch(/\.pBAAAA$/)
})

test('200 words resume in their shuffled order, and one more is told before the download', async ({ page }) => {
  await make(page, manyWords(201))
  await expect(page.getByRole('button', { name: SCORM })).toBeDisabled()
  await expect(page.getByRole('button', { name: SCORM })).toHaveAccessibleDescription(/up to 200 words.* has 201/)
  await expect(page.getByRole('button', { name: HTML })).toBeEnabled()

  const platform = await packageOf(page, manyWords(200), { order: 'Shuffled' })
  const standing = ({ snapshot }) => [snapshot.current, snapshot.results.map(({ word, wrong }) => [word, wrong])]
  let element = (await platform.launch()).locator('hangman-game')
  await element.evaluate((game) => {
    for (let round = 1; round < 200; round++) {
      for (const letter of `z${game.snapshot.current.word}`) game.guess(letter)
      game.newWord()
    }
  })
  const left = await element.evaluate(standing)
  element = (await platform.launch(await platform.leave())).locator('hangman-game')
  expect(await element.evaluate(standing)).toEqual(left)
  await element.evaluate((game) => game.surrender())
  const { core, interactions } = await platform.leave()
  expect(core.score.raw).toBe('99.5')
  expect(new Set(Object.values(interactions).map(({ id }) => id)).size).toBe(200)
})

test('the snippet plays in another page', async ({ page, scratch }) => {
  await make(page, [{ word: "l'été", hint: `${HOSTILE} '`, annotation: 'm.' }], { title: HOSTILE })
  const name = 'Put it on a web page (one script)'
  await page.getByText(name).click()
  const snippet = await page.getByRole('textbox', { name }).inputValue()
  await openFile(page, join(scratch, 'blog.html'), `<!doctype html><meta charset="utf-8">${snippet}`)
  await expect(page.getByRole('heading')).toHaveText(HOSTILE)
  await expect(page.locator('.hangman-clue')).toHaveText(`${HOSTILE} '`)
  await page.keyboard.type('let')
  await expect(page.getByRole('rowheader')).toHaveText(["l'étém."])
})

test('the snippet plays as the link does', async ({ page, scratch }) => {
  await make(page, ['Straße', 'Bär'])
  const name = 'Put it on a web page (one script)'
  await page.getByText(name).click()
  const snippet = await page.getByRole('textbox', { name }).inputValue()
  await openFile(page, join(scratch, 'blog.html'), `<!doctype html><meta charset="utf-8">${snippet}`)
  await page.keyboard.type('st')
  await page.reload()
  await expect(page.locator('.hangman-progress')).toHaveText('Word 1 of 2')
  await giveUpAndConfirm(page)
  await expect(slots(page)).toHaveText([...'Straße'])
})

test('the player is fetched only for a download, a double click saves one file, and a failure is told', async ({
  page,
}) => {
  const scripts: Promise<string>[] = []
  const files = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  page.on('download', (file) => files.push(file))
  await page.goto('')
  await expect(page.locator('.hangman[data-status=playing]')).toBeVisible()
  await make(page, ['ox'])
  const hasPlayer = async () => (await Promise.all(scripts)).some((text) => text.includes('LMSInitialize'))
  expect(await hasPlayer()).toBe(false)
  await page.getByRole('button', { name: HTML }).dblclick()
  await expect.poll(hasPlayer).toBe(true)
  await expect.poll(() => files.length).toBe(1)
  await download(page, SCORM)
  expect(files.map((file) => file.suggestedFilename())).toEqual(['Week-3.html', 'Week-3-scorm.zip'])

  await page.route('**/download-*.js', (route) => route.abort())
  await page.reload()
  await press(page, HTML)
  await expect(page.getByRole('alert')).toContainText('could not be made')
})

test('the options for young children reach the HTML file and the script snippet', async ({ page, scratch }) => {
  await page.addInitScript(() => (speechSynthesis.getVoices = () => [{ lang: 'en-GB' }]))
  await page.goto(`#/make/${JSON.parse(fixture('game/link/fixtures/version-2-extras.json')).code}`)
  await page.getByText('Put it on a web page (one script)').click()
  const snippet = await page.getByRole('textbox', { name: 'one script' }).inputValue()
  const { bytes } = await download(page, HTML)

  for (const [name, html] of Object.entries({ file: bytes, snippet: `<meta charset="utf-8">${snippet}` })) {
    await openFile(page, join(scratch, `${name}.html`), html)
    await expect(page.locator('.hangman-clue')).toBeEmpty()
    await press(page, 'Start')
    await expect(page.locator('.hangman-clue')).toHaveText('The ____ hoots')
    await expect(page.locator('.hangman-image')).toHaveJSProperty('naturalWidth', 160)
    await expect(page.locator('.hangman-speak')).toBeVisible()
    await expect(page.getByRole('timer')).toBeVisible()
    await expect(page.locator('hangman-game')).toHaveJSProperty('sounds', true)
    await page.getByRole('textbox').fill('owl')
    await page.keyboard.press('Enter')
    await expect(page.locator('.hangman')).toHaveAttribute('data-status', 'won')
  }
})
