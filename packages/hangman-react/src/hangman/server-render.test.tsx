import { act } from '@testing-library/react'
import { Hangman } from 'hangman-react'
import { ru } from 'hangman-react/locales'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { word } from '../../test/player.js'

function serve(element) {
  const page = document.body.appendChild(document.createElement('div'))
  onTestFinished(() => page.remove())
  page.innerHTML = renderToString(element)
  return page
}

test.each([
  ['one word', { words: ['quartz'] }, '______'],
  ['a list with a seed', { words: ['quartz', 'zephyr'], seed: 7 }, '______'],
  ['a list', { words: ['quartz', 'zephyr'] }, ''],
  ['a source', { words: async () => 'quartz', seed: 7 }, ''],
  ['a saved game', { words: ['quartz'], storageKey: 'game' }, '______'],
])('%s hydrates without a complaint', async (_, props, served) => {
  const complain = vi.spyOn(console, 'error')
  const page = serve(<Hangman {...props} />)
  expect(word(page)).toBe(served)
  expect(page.querySelectorAll('.hangman-key')).toHaveLength(26)

  const root = await act(async () => hydrateRoot(page, <Hangman {...props} />, { onRecoverableError: complain }))
  expect(word(page)).toBe('______')
  expect(complain).not.toHaveBeenCalled()
  act(() => root.unmount())
})

test('the markup is the same for any word of a length', () => {
  expect(renderToString(<Hangman words={['quartz']} />)).toBe(renderToString(<Hangman words={['Éclair']} />))
})

test('before the first word, the keys and lives are already those to come', () => {
  const page = serve(<Hangman words={['кот', 'дом']} locale={ru} maxWrong={9} />)
  expect(page.firstChild).toHaveAttribute('data-status', 'idle')
  expect(page.querySelectorAll('.hangman-key')).toHaveLength(33)
  expect(page.querySelector('.hangman-score')).toHaveTextContent(/ 9$/)
})
