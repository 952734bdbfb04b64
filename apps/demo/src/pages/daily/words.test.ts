import { createHash } from 'node:crypto'
import { checkWord } from 'hangman-core'
import { describe, expect, it } from 'vitest'
import { LANGUAGE_CODES } from '../../language/codes.js'
import { loadPack } from '../../language/word-language.js'
import pinned from './fixtures/words.json'
import { loadList, wordOf } from './words.js'

describe.each(LANGUAGE_CODES)('the daily list in %s', (code) => {
  it('is frozen', async () => {
    const list = await loadList(code)
    const { sha256, ...days } = pinned[code]
    expect(
      createHash('sha256')
        .update(list.map(([word]) => word).join('\n'))
        .digest('hex'),
    ).toBe(sha256)
    for (const [date, word] of Object.entries(days)) expect(wordOf(list, date).word).toBe(word)
  })

  it('can be played on that language’s keys', async () => {
    const { locale } = await loadPack(code)
    expect(locale.lang).toBe(code)
    expect((await loadList(code)).filter(([word]) => checkWord(word, locale.alphabet))).toEqual([])
  })
})
