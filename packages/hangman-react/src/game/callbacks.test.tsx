import { act, render } from '@testing-library/react'
import { hangmanReducer } from 'hangman-core'
import { useHangman } from 'hangman-react'
import { useLayoutEffect } from 'react'
import { expect, test, vi } from 'vitest'
import { renderGame } from '../../test/render-game.js'

test('each callback fires once per event, for moves within one frame too', () => {
  const [onMove, onRoundEnd] = [vi.fn(), vi.fn()]
  const { guess, game } = renderGame({ words: ['at'], onMove, onRoundEnd })
  guess('Azz1tx')
  expect(onMove.mock.calls.map(([move, view]) => [move, view.lives])).toEqual([
    [{ type: 'guess', letter: 'a', hit: true }, 6],
    [{ type: 'guess', letter: 'z', hit: false }, 5],
    [{ type: 'guess', letter: 't', hit: true }, 5],
  ])
  expect(onRoundEnd).toHaveBeenCalledOnce()
  expect(game()).toMatchObject(onRoundEnd.mock.calls[0][0])
})

test('a new callback applies at once, and the actions keep their identity', () => {
  const [old, latest] = [vi.fn(), vi.fn()]
  const { game, guess, rerender } = renderGame({ words: ['cat'], onMove: old })
  const before = game().guess
  rerender({ words: ['cat'], onMove: latest })
  guess('c')
  expect([old.mock.calls.length, latest.mock.calls.length, game().guess]).toEqual([0, 1, before])
})

test('a round that is left after a move ends as a loss, and is reported', () => {
  const onRoundEnd = vi.fn()
  const { guess, newWord } = renderGame({ words: ['cat'], onRoundEnd })
  newWord()
  guess('c')
  newWord('dog')
  expect(onRoundEnd.mock.calls).toMatchObject([[{ status: 'lost', losses: 1, answer: { word: 'cat' } }]])
})

test('no round is dealt past the last, until a restart', () => {
  const { game, guess, newWord } = renderGame({ words: ['at'], rounds: 2 })
  guess('at')
  expect(game().finished).toBe(false)
  newWord()
  guess('a')
  newWord()
  newWord()
  expect(game()).toMatchObject({ finished: true, status: 'lost', dealt: 2, wins: 1, losses: 1 })
  act(game().restart)
  expect(game()).toMatchObject({ finished: false, status: 'playing', dealt: 1, wins: 0, losses: 0 })
})

test('a reducer of one’s own decides the moves', () => {
  const reducer = (state, action) => (action.letter === 'a' ? state : hangmanReducer(state, action))
  const { game, guess } = renderGame({ words: ['cat'], reducer })
  guess('ac')
  expect(game().moves).toMatchObject([{ letter: 'c' }])
})

test('a child’s layout effect already meets the new options', () => {
  function Restarter({ word, restart }) {
    useLayoutEffect(() => restart(), [word, restart])
    return null
  }
  function Game({ word }) {
    const { current, restart } = useHangman({ words: [word] })
    return [current.word, <Restarter key="child" word={word} restart={restart} />]
  }
  const { container, rerender } = render(<Game word="ant" />)
  rerender(<Game word="bee" />)
  expect(container).toHaveTextContent('bee')
})
