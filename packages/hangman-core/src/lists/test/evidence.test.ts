import { expect, test } from 'vitest'
import { readWordList } from '../index.js'
import { clean, read, refusalOf } from './read.test.support.js'

test.each([
  ['an article', 'cat,die,Katze\ndog,der,Hund\ncow,die,Kuh\nbird,der,Vogel'],
  ['a mark in every row', 'cat,Katze,wrong\ndog,Hund,wrong\ncow,Kuh,wrong\nbird,Vogel,wrong'],
  ['a mark before the hint', 'cat,new,Katze\ndog,new,Hund\ncow,new,Kuh\nbird,new,Vogel'],
  ['a status', 'Word,Status,German\ncat,Seen,Katze\ndog,Seen,Hund\ncow,Due,Kuh\nbird,Due,Vogel'],
  ['a grammar code', 'Word,German,Noun group\ncat,Katze,wk\ndog,Hund,st\ncow,Kuh,st\nbird,Vogel,irr'],
  ['a nearly empty column', 'Word,Synonym,German\ncat,,Katze\ndog,hound,Hund\ncow,,Kuh\nbird,,Vogel'],
  ['the gender of the hint', 'English,German,Gender\ncat,Katze,f\ndog,Hund,m\ncow,Kuh,f\nbird,Vogel,m'],
  [
    'the phonetics of the hint',
    'English,German,German IPA\ncat,Katze,katsə\ndog,Hund,hʊnt\ncow,Kuh,kuː\nbird,Vogel,foːɡl',
  ],
  ['a hint under a wide header', 'Word\tGerman\t\ncat\tKatze\ndog\t\tHund\ncow\tKuh\nbird\t\tVogel'],
])('%s gets no role', (_, text) => {
  expect(read(text)).toEqual(clean('cat|Katze', 'dog|Hund', 'cow|Kuh', 'bird|Vogel'))
})

test('pinyin belongs to the Chinese column, and a named topic goes before a numbered unit', () => {
  const text = 'de,Chinese,Pinyin,Unit,Topic\nTee,茶,chá,1,Food\nHund,狗,gǒu,2,Pets'
  expect(read(text)).toEqual(clean('Tee|茶|Food', 'Hund|狗|Pets'))
  expect(read(text, { wordColumn: 'Chinese' })).toEqual(clean('茶 <chá>|Tee|Food', '狗 <gǒu>|Hund|Pets'))
})

test.each(['Engels;Duits', 'Anglais;Français', 'Inglés;Francés', 'INGLÊS;PORTUGUÊS'])(
  'the languages %s are not plural categories',
  (header) => {
    expect(read(`${header}\ncat;Katze\ndog;Hund\ncow;Kuh`)).toEqual(clean('cat|Katze', 'dog|Hund', 'cow|Kuh'))
  },
)

test('the article before a word is its annotation', () => {
  expect(read('die;Katze;cat\nder;Hund;dog')).toEqual(clean('Katze <die>|cat', 'Hund <der>|dog'))
})

test.each([
  ['odd-row', 'hen', 'ox,buey\ncat,gato\nhen,\nowl,búho'],
  ['odd-row', 'March 2025', 'ox\ncat\nMarch 2025\nowl\nhen'],
  ['odd-row', 'half', 'ox,buey\ncat,gato\nhalf,01-Feb\nowl,búho'],
  ['unused-text', '# sign,Raute', 'dot,Punkt\n# sign,Raute\nplus,Plus'],
  ['unused-text', '1', 'un,1\ndeux,2\ndix,10'],
  ['unused-text', '0', '0,cero\n1,uno\n2,dos\nhalf,medio'],
  ['unused-text', 'ask Ana', 'word\thint\nox\tbuey\nowl\tbúho\task Ana'],
  ['unused-text', '가수', 'Hangul,Spanish,English\n가수,cantante,singer\n공책,cuaderno,notebook'],
  ['unused-text', 'too hard', 'Word,Remark\nox,\ncat,\nowl,too hard\nhen,\nelk,\nbee,'],
  ['unused-text', ',buey', 'word,hint\n,buey\n,gato\n,búho\nhen,gallina'],
  ['unused-text', '🦉', 'word,hint,picture\nowl,hoots,🦉\nfox,is red,https://a.test/7'],
  ['unused-text', 'owl.png', 'word,picture\nfox,🦊\nowl,owl.png'],
])('%s quotes %j', (code, sample, text) => {
  expect(readWordList(text).warnings).toMatchObject([{ code, params: { sample } }])
})

test.each(['word,picture\n', 'word,hint\n', 'word,emoji\n', 'Word,Visual\n', ''])(
  'emoji and addresses share a column under %j',
  (header) => {
    const rows = ['owl,🦉', 'fox,https://a.test/fox.png', 'hen,https://a.test/hen', 'elk,https://a.test/elk.jpg']
    expect(readWordList(header + rows.join('\n'))).toMatchObject({ warnings: [] })
    expect(readWordList(header + rows.join('\n')).words).toEqual([
      { word: 'owl', hint: '🦉' },
      { word: 'fox', clue: { image: 'https://a.test/fox.png' } },
      { word: 'hen', clue: { image: 'https://a.test/hen' } },
      { word: 'elk', clue: { image: 'https://a.test/elk.jpg' } },
    ])
  },
)

test('an address among written hints is a clue, and an emoji stands in for a missing hint', () => {
  expect(readWordList('word,hint,picture\nox,pulls,\nfox,https://a.test/fox.png,\nowl,,🦉').words).toEqual([
    { word: 'ox', hint: 'pulls' },
    { word: 'fox', clue: { image: 'https://a.test/fox.png' } },
    { word: 'owl', hint: '🦉' },
  ])
})

test.each([
  ['no,word\n#DIV/0!,ox\n2,cat', ['ox', 'cat']],
  ['word,hint\nox,#N/A\ncat,#VALUE!\nowl,hoots', ['ox', 'cat', 'owl|hoots']],
  ['der Fuß, -\u0308e\tfoot\ndas Ei, Eier\tegg', ['der Fuß <-\u0308e>|foot', 'das Ei <Eier>|egg']],
  ['ox = buey\ncat=> gato\nowl: búho\nhen - gallina', ['ox|buey', 'cat|gato', 'owl|búho', 'hen|gallina']],
  ['Say: ox = buey\nSay: cat = gato', ['ox|buey', 'cat|gato']],
  [
    'ox-buey\ncat-gato\nowl-búho\nhen-gallina\nbee-abeja',
    ['ox|buey', 'cat|gato', 'owl|búho', 'hen|gallina', 'bee|abeja'],
  ],
  ['My words\nMay 2024\n\nox – buey\ncat – gato', ['ox|buey', 'cat|gato']],
  [
    '#html:true\n<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>\tcat\nお 茶[ちゃ]\t<s>tee</s>tea',
    ['猫|cat', 'お茶 <[ちゃ]>|tea'],
  ],
])('reads what is meant in %j', (text, words) => {
  expect(read(text).words).toEqual(words)
})

test.each([
  ['ox,\ncat,\nowl,\nhen: it clucks', 'hen: it clucks'],
  ['Ox – it pulls.\nHen – a bird that lays\nbrown eggs.', 'brown eggs.'],
  ['owl\nbúho\nspider\naraña\nlion\nleón\ncat\ngato\nmouse\nratón\nbird\npájaro', 'búho'],
  ['owl\nсова\ncat\nкот\nox\nбык\nfox\nлиса\nbee\nпчела', 'сова'],
])('quotes the line that may be a hint in %j', (text, sample) => {
  expect(readWordList(text).warnings).toMatchObject([{ params: { sample } }])
})

test.each([
  ['gaps between the pairs', 'dog\nperro\n\ncat\ngato\n\nhen\ngallina', ['dog|perro', 'cat|gato', 'hen|gallina']],
  ['another script', '[Pets]\ndog\nпёс\ncat\nкот', ['dog|пёс|Pets', 'cat|кот|Pets']],
  [
    'capitals',
    'ox\nOchse\ncat\nKatze\ncow\nKuh\nhen\nHuhn\nowl\nEule\nbee\nBiene',
    'ox|Ochse cat|Katze cow|Kuh hen|Huhn owl|Eule bee|Biene'.split(' '),
  ],
])('translations on every second line are told by %s', (_, text, words) => {
  expect(read(text)).toEqual({ words, warnings: ['hint-on-next-line'] })
})

test('accents on neighbouring lines are no sign of hints', () => {
  expect(readWordList('búho\naraña\ngato\nleón\nratón\npájaro').warnings).toEqual([])
})

test('a sentence beside a Markdown table is a note', () => {
  const table = '| Word | Hint |\n| --- | --- |\n| ox | It pulls. |\n| Good night! | |\n| cat | It purrs. |'
  const { words, skipped } = readWordList(`${table}\n\nLearn these by Friday.`)
  expect(words.map(({ word }) => word)).toEqual(['ox', 'Good night!', 'cat'])
  expect(skipped).toMatchObject([{ code: 'not-an-entry', text: 'Learn these by Friday.' }])
})

const TABLE = '| Word | Hint |\n| --- | --- |\n| ox | buey |\n| cat | gato |\n| owl | búho |'

test.each([
  ['front matter', '---\nlayout: page\ntitle: Pets\n---\nox - buey\ncat - gato\nowl - búho'],
  ['comments', '<!-- Pets -->\n[comment]: https://a.test/pets\nox - buey\ncat - gato\nowl - búho'],
  ['layout tags', '- ox - buey\n- cat - gato\n<div align="right">\n<a href="#">top</a>\n</div>\n- owl - búho'],
  ['a table of contents', '- [Farm](#farm)\n  - [Wild](#wild)\n\n# Farm\n- ox - buey\n- cat - gato\n- owl - búho'],
  [
    'more prose than rows',
    `https://a.test/\n[Back](index.md)\n- [Days](days.md) - the week\n<p>Pets</p>\n\n${TABLE}\n\n1. Say each word.\n2. Write it down.\n3. Ask a friend!`,
  ],
])('a Markdown page with %s reads as its list', (_, text) => {
  expect(read(text)).toEqual(clean('ox|buey', 'cat|gato', 'owl|búho'))
})

test('many lines that were read as notes get a warning', () => {
  const notes = Array.from({ length: 20 }, (_, at) => `word${at} - It has a meaning.`).join('\n')
  const rows = Array.from({ length: 6 }, (_, at) => `| ${'abcdef'[at]}x | hint |`).join('\n')
  expect(read(`${TABLE}\n${rows}\n\n${notes}`).warnings).toEqual(['unused-text'])
})

test('an HTML table in a page is refused, with its cause', () => {
  const page = '<h1>Pets</h1>\n\n<table>\n<tr><td>ox</td><td>buey</td></tr>\n</table>\nGood luck'
  expect(refusalOf(page)).toMatchObject({ code: 'document-file', params: { format: 'HTML' } })
})

test.each([
  ['parts of speech before the words', 'v:go:ir\nv:eat:comer\nv:be:ser\nn:ox:buey', 'go <v>|ir'],
  ['an empty list beside the words', '{ "vocabulary": ["ox", "cat"], "sentences": [] }', 'ox'],
  ['pinyin before the meaning', '狗,gǒu,dog\n茶,chá,tea\n水,shuǐ,water\n猫,māo,cat', '狗|dog'],
  ['made-up column names', 'Unnamed: 0,Unnamed: 1,Unnamed: 2\nox,buey,Ochse\ncat,gato,Katze', 'ox|buey'],
  ['Latin letters in the first hint', 'is,AはBです\ncat,ねこ\ndog,いぬ\nowl,ふくろう', 'is|AはBです'],
  ['an instruction above the words', 'Learn to spell all of these by Friday\nox\ncat\nowl\nhen\nelk', 'ox'],
  ['a long name for its empty hints', 'Word,Synonyms / Related Forms\nOx,\nCat,', 'Ox'],
  ['endings after a plus', 'Hund + e - dog\nKatze + n - cat', 'Hund <+ e>|dog'],
  ['the forms of the hint', 'es;art;de;plural\ngato;die;Katze;Katzen\nperro;der;Hund;Hunde', 'gato|Katze'],
  [
    'the reading of an example',
    'word,meaning,Sentence-Furigana\n犬,dog,犬[いぬ]です。\n猫,cat,猫[ねこ]です。',
    '犬|dog',
  ],
  ['a comment in a flash card', '<!--StartFragment--><b>ox</b>\tbuey\n<b>cat</b>\tgato', 'ox|buey'],
  ['a sentence after an empty cell', 'ox,,It pulls a very heavy old cart.\ncat,gato,\nowl,búho,\nhen,gallina,', 'ox'],
])('the first entry is right in a list with %s', (_, text, first) => {
  expect(read(text).words[0]).toBe(first)
})

test('a sentence with no hint among words with hints is a note, and a warning quotes it', () => {
  const example = 'The ox pulls a very heavy cart.'
  const { words, warnings } = readWordList(
    `ox - buey\n${example}\n\ncat - gato\nMy cat sleeps all day long.\n\nowl - búho`,
  )
  expect(words.map(({ word }) => word)).toEqual(['ox', 'cat', 'owl'])
  expect(warnings).toMatchObject([{ code: 'unused-text', params: { sample: example } }])
})

test('a few numbered lines lose their numbers only if they count from 1', () => {
  const others = 'ox\ncat\nowl\nhen\nelk\nbee\nfox\nant\n'
  expect(read(`${others}1) oak\n2) elm\n3) ash`).words.at(-1)).toBe('ash')
  expect(read(`${others}1. Mai\n3. Oktober\n6. Januar`).words.at(-1)).toBe('6. Januar')
})
