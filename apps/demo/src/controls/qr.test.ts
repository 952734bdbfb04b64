import { expect, it } from 'vitest'
import { qrOf } from './qr.js'

const linkOf = (length) => 'https://school.test/#/game/'.padEnd(length, 'aZ-_')

it('makes a code of the longest link that fits one, and none of a longer', () => {
  expect(qrOf(linkOf(2953))).toMatchObject({ size: 177 + 8, dense: true })
  expect(qrOf(linkOf(2954))).toBeUndefined()
})

it('calls a code dense from 859 characters', () => {
  expect([858, 859].map((length) => qrOf(linkOf(length)).dense)).toEqual([false, true])
})
