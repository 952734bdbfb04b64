import { expect, it } from 'vitest'
import { codeIn, readCode } from './code.js'
import { codesIn, gamesIn } from './find.js'
import { code } from './fixtures/version-1.json'
import { code as other } from './fixtures/version-2.json'

const link = `https://school.test/games/#/game/${code}`
const wrap = (text, width, gap) => text.replace(new RegExp(`.{${width}}`, 'g'), `$&${gap}`)

it.each([
  link,
  `Homework: ${link}`,
  `<${link}>`,
  `[Play](${link}), by Friday`,
  `Dear all,\n\n${link}\nHave fun\nMs Lee`,
  `${link}thanks`,
  `school.test/#/embed/${code}`,
  `https://filter.test/?url=${encodeURIComponent(link)}&data=1`,
  wrap(link, 75, '=\r\n'),
  wrap(link, 30, '\u200b'),
])('finds the link in %j', (text) => expect(codeIn(text)).toBe(code))

it.each(['\n', '\r\n> ', '\n>> ', '\n> > '])('finds a link wherever %j breaks it', (gap) => {
  for (let width = 1; width < 80; width++) expect(codeIn(`> ${wrap(link, width, gap)}\n> Bye`)).toBe(code)
})

it('finds each link, and says where it is', () => {
  const text = `Ana ${link}\nBen #/make/${other}.`
  const found = gamesIn(text)
  expect(found.map(({ start, end }) => text.slice(start, end))).toEqual([`#/game/${code}`, `#/make/${other}`])
  expect(codesIn(text, ['make']).map((each) => each.code)).toEqual([other])
})

it('prefers a whole link to a cut one, and gives a cut one if there is no other', () => {
  expect(codeIn(`${link.slice(0, 90)}\n${link}`)).toBe(code)
  expect(readCode(codeIn(`Homework: ${link.slice(0, 90)}\nHave fun`))).toEqual({ fault: 'cut' })
})

it('finds nothing in a list with other addresses', () => {
  expect(codeIn('owl, https://a.test/owl.png#game\nfox, #1 game')).toBeUndefined()
})
