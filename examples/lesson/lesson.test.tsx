import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { fireEvent, render, screen } from '@testing-library/react'
import { expect, onTestFinished, test } from 'vitest'
import { Lesson } from './lesson.js'

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']

test('the results of all ten words are posted, each with its id', async () => {
  const server = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const posted = once(server, 'request')
  render(<Lesson url={`http://127.0.0.1:${server.address().port}/`} />)

  for (let round = 1; round <= 10; round++) {
    const word = NUMBERS[Number(screen.getByText(/^Spell/).textContent.slice(6)) - 1]
    for (const key of word === 'ten' ? 'abcdfg' : word)
      fireEvent.keyDown(screen.getByRole('group', { name: 'Guess the word' }), { key })
    if (round < 10) fireEvent.click(screen.getByRole('button', { name: 'New word' }))
  }
  const [request, response] = await posted
  const marks = await json(request)
  response.end()
  expect(marks.toSorted((a, b) => a.id - b.id)).toEqual(
    NUMBERS.map((word, index) => ({
      id: 100 + index,
      status: word === 'ten' ? 'lost' : 'won',
      wrong: word === 'ten' ? 6 : 0,
    })),
  )
})
