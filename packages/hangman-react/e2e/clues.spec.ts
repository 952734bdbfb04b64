import { expect } from '@playwright/test'
import { play, test } from './visitor.js'

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')}`

/** A tenth of a second of silence, as a WAV file. */
function silence() {
  const header = Buffer.from(
    'RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data....',
    'latin1',
  )
  header.writeUInt32LE(836, 4)
  header.writeUInt32LE(800, 40)
  return `data:audio/wav;base64,${Buffer.concat([header, Buffer.alloc(800, 128)]).toString('base64')}`
}

test('a picture shows and a sound plays; those that cannot say so', async ({ page, visit, browserName }) => {
  test.skip(browserName === 'firefox', 'Firefox plays nothing on a machine with no sound device.')
  await page.addInitScript(() => {
    window.Audio = class extends Audio {
      constructor(src) {
        super(src)
        this.addEventListener('ended', () => (document.title = 'Heard'))
      }
    }
  })
  const broken = { image: 'data:image/png,none', alt: 'A pet', audio: 'data:audio/wav,none' }
  const words = [{ image: PICTURE, alt: 'A bird', audio: silence() }, broken].map((clue) => ({ word: 'a', clue }))
  await visit({ words, rounds: 'all', shuffle: false })
  await expect(page.getByRole('img', { name: 'A bird' })).toBeVisible()
  await page.getByRole('button', { name: 'Play the sound' }).press('Enter')
  await expect(page).toHaveTitle('Heard')
  await expect(page.getByRole('alert')).toHaveCount(0)

  await page.keyboard.type('a')
  await page.getByRole('button', { name: 'New word' }).click()
  await page.getByRole('button', { name: 'Play the sound' }).click()
  await expect(page.getByRole('alert')).toHaveText([
    'The picture could not be loaded. A pet',
    'The sound could not be played.',
  ])
})

test('sounds are off unless asked for, and differ for a hit, a miss and a win', async ({ page, visit }) => {
  await page.addInitScript(() => {
    window.notes = []
    window.AudioContext = class extends AudioContext {
      createOscillator() {
        const tone = super.createOscillator()
        queueMicrotask(() => window.notes.push(tone.frequency.value))
        return tone
      }
    }
  })
  async function soundsOf(sounds) {
    await visit({ words: ['at'], sounds })
    const heard = []
    for (const letter of 'aazt') {
      await play(page, letter)
      heard.push(await page.evaluate(() => window.notes.splice(0).length))
    }
    return heard
  }
  expect(await soundsOf(undefined)).toEqual([0, 0, 0, 0])
  expect(await soundsOf(true)).toEqual([2, 0, 1, 4])
})

test('on a phone a picture is larger than the drawing, and the game fits the screen', async ({ page, visit }) => {
  await page.setViewportSize({ width: 375, height: 640 })
  const image = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
  await visit({ words: [{ word: 'table', category: 'Furniture', hint: 'You eat at it', clue: { image } }] })
  const [picture, drawing, game] = await Promise.all(
    ['.hangman-image', '.hangman-gallows', '.hangman'].map((part) => page.locator(part).boundingBox()),
  )
  expect(picture.height).toBeGreaterThan(1.5 * drawing.height)
  expect(game.y + game.height).toBeLessThanOrEqual(640)
})
