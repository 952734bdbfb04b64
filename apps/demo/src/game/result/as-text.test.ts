import { expect, it } from 'vitest'
import { asText } from './as-text.js'

it.each(['May 5', 'mar-3', 'Sept. 2025', 'März 5', '5 May', '(5)', '$5', '.5', '#N/A', '"=1+1"'])(
  'guards %j',
  (text) => {
    expect(asText(text)).toBe(`'${text}`)
  },
)

it.each(['Żuk, "Jo"', 'May', 'May (2)', 'Max 2', 'Mary 5'])('leaves %j as it is', (text) => {
  expect(asText(text)).toBe(text)
})

it('guards a quoted formula after a comma', () => {
  expect(asText('a,"=1+1"')).toBe(`a,'"=1+1"`)
})
