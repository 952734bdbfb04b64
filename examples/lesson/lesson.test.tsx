import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { expect, onTestFinished, test } from 'vitest'
import { Lesson } from './lesson.js'
import { GET, POST } from './server.js'

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']

async function winWord() {
  const word = NUMBERS[Number((await screen.findByText(/^Spell/)).textContent.slice(6)) - 1]
  for (const key of word)
    fireEvent.keyDown(screen.getByRole('group', { name: 'Guess the word' }), { key })
  fireEvent.click(screen.getByRole('button', { name: 'New word' }))
}

test('the lesson survives failed POSTs and a reload, and resumes on another device', async () => {
  let refusesPosts = false
  const server = createServer(async (request, response) => {
    if (request.method === 'POST' && refusesPosts) return response.writeHead(503).end()
    const body = await text(request)
    const answer = body
      ? await POST(new Request('http://127.0.0.1/', { method: 'POST', body }))
      : GET()
    return response.end(await answer.text())
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  async function open() {
    cleanup()
    render(<Lesson url={`http://127.0.0.1:${server.address().port}/`} />)
    fireEvent.click(await screen.findByRole('button', { name: 'Start' }))
  }
  const expectOnServer = (save) =>
    waitFor(async () => expect((await GET().json()).save).toMatchObject(save), { timeout: 20_000 })

  await open()
  await winWord()
  await expectOnServer({ wins: 1, dealt: 2 })

  refusesPosts = true
  await winWord()
  await screen.findByText(/not saved yet/)
  await open()
  await winWord()
  await screen.findByText(/not saved yet/)
  refusesPosts = false
  await expectOnServer({ wins: 3, dealt: 4 })
  const hint = screen.getByText(/^Spell/).textContent

  cleanup()
  await Promise.resolve()
  localStorage.clear()
  await open()
  await screen.findByText(hint)
  expect(document.querySelector('.hangman-score')).toHaveTextContent('Wins 3')
})

test('a lesson that cannot be fetched says so', async () => {
  const server = createServer((_, response) => response.writeHead(500).end()).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  render(<Lesson url={`http://127.0.0.1:${server.address().port}/`} />)
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be loaded')
})
