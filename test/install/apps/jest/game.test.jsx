import { fireEvent, render, screen } from '@testing-library/react'
import { Hangman } from 'hangman-react'

test('a round is won', async () => {
  const onRoundEnd = jest.fn()
  render(<Hangman words={['owl']} onRoundEnd={onRoundEnd} />)
  for (const name of 'OWL') fireEvent.click(await screen.findByRole('button', { name }))
  expect(onRoundEnd).toHaveBeenCalledWith(expect.objectContaining({ status: 'won' }))
})
