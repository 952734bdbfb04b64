import { render } from '@testing-library/react'
import { Balloons, Flower, Gallows, Snowman } from 'hangman-react'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { parts } from '../../test/player.js'

const upTo = (last) => Array.from({ length: last + 1 }, (_, index) => index)

test.each([
  [6, ['head', 'body', 'left-arm', 'right-arm', 'left-leg', 'right-leg']],
  [7, ['head', 'neck', 'left-arm', 'right-arm', 'body', 'left-leg', 'right-leg']],
])('with %i lives each miss adds the next part', (maxWrong, order) => {
  const { rerender } = render(null)
  for (const wrong of upTo(maxWrong)) {
    rerender(<Gallows wrong={wrong} maxWrong={maxWrong} />)
    expect(parts()).toEqual(order.slice(0, wrong))
  }
})

describe.each(Object.entries({ default: undefined, Snowman, Flower, Balloons }))('the %s figure', (_, figure) => {
  // The label and the face's mood change with every miss, whatever the rest does.
  function pictures(maxWrong) {
    return upTo(maxWrong).map((wrong) =>
      renderToStaticMarkup(<Gallows figure={figure} wrong={wrong} maxWrong={maxWrong} aria-label="" />).replace(
        /<g data-part="face".*?<\/g>/,
        '',
      ),
    )
  }

  test.each(upTo(12).slice(1))('changes with every one of %i misses', (maxWrong) => {
    expect(new Set(pictures(maxWrong)).size).toBe(maxWrong + 1)
    expect(pictures(maxWrong).join()).not.toMatch(/NaN|undefined/)
  })

  test.each([13, 40, 99])('spreads its twelve steps over %i lives, and only the last completes it', (maxWrong) => {
    const all = pictures(maxWrong)
    expect(new Set(all)).toEqual(new Set(pictures(12)))
    expect(all.indexOf(all.at(-1))).toBe(maxWrong)
  })
})
