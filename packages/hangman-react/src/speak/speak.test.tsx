import { act, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { german } from 'hangman-core/alphabets'
import { Hangman } from 'hangman-react'
import { he } from 'hangman-react/locales'
import { afterEach, expect, test, vi } from 'vitest'
import { button, type } from '../../test/player.js'

afterEach(() => void vi.unstubAllGlobals())

const speaker = () => document.querySelector('.hangman-speak')

/** A browser's speech, with no voice yet. */
function installSpeech() {
  let voices = []
  const speech = Object.assign(new EventTarget(), { getVoices: () => voices, speak: vi.fn(), cancel: vi.fn() })
  vi.stubGlobal('speechSynthesis', speech)
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    this.text = text
  })
  function install(...more) {
    voices = [...voices, ...more]
    act(() => void speech.dispatchEvent(new Event('voiceschanged')))
  }
  return { speech, install }
}

test('it waits for a voice of the word’s language, and prefers one on the device', async () => {
  const { speech, install } = installSpeech()
  render(<Hangman words={['Bär']} alphabet={german} speak="clue" />)
  install({ lang: 'en-US', localService: true, default: true }, { lang: 'den', localService: true })
  expect(speaker()).toBeNull()
  install({ lang: 'de', localService: false }, { lang: 'de_AT', localService: true })
  await userEvent.click(button('Say the word'))
  expect(speech.speak.mock.calls).toMatchObject([[{ text: 'Bär', lang: 'de_AT', voice: { localService: true } }]])
})

test('"after" keeps the word until the round is over, and the next round cuts it short', async () => {
  const { speech, install } = installSpeech()
  install({ lang: 'en-GB' })
  render(<Hangman words={['a']} speak="after" />)
  expect(speaker()).toBeNull()
  await type('a')
  await userEvent.click(speaker())
  speech.cancel.mockClear()
  await userEvent.click(button('New word'))
  expect([speaker(), speech.cancel.mock.calls.length]).toEqual([null, 1])
})

test('a voice under an old code counts', () => {
  installSpeech().install({ lang: 'iw-IL' })
  render(<Hangman words={['דג']} locale={he} speak="clue" />)
  expect(screen.getByRole('button', { name: he.labels.speak })).toBeVisible()
})

test('a browser without speech has no button', () => {
  render(<Hangman words={['a']} speak="clue" />)
  expect(speaker()).toBeNull()
})

const voice = (name, lang, more) => ({ name, lang, localService: true, ...more })

test.each([
  ['a Chromebook', [voice('eSpeak English', 'en', { default: true }), voice('Chrome OS US English', 'en-US')]],
  [
    'a Chromebook with an online voice',
    [voice('eSpeak English', 'en'), voice('Google', 'en-US', { localService: false })],
  ],
  ['a Mac', [voice('Albert', 'en-US'), voice('Eddy (English (UK))', 'en-GB'), voice('Samantha', 'en-US')]],
  ['a French Mac', [voice('Bulles', 'en-US'), voice('Samantha', 'en-US')]],
  ['Firefox for Android', [voice('German', 'deu-DEU-f00'), voice('English', 'eng-USA-default')]],
  ['a device with nothing better', [voice('Zarvox', 'en-US'), voice('eSpeak English', 'en')]],
])('on %s it picks the best voice', async (_, voices) => {
  const { speech, install } = installSpeech()
  install(...voices)
  render(<Hangman words={['a']} speak="clue" />)
  await userEvent.click(speaker())
  expect(speech.speak.mock.lastCall[0].voice).toBe(voices.at(-1))
})
