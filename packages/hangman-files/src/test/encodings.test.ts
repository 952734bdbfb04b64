import { expect, test } from 'vitest'
import { readWordFile } from '../index.js'
import { encode } from './encode.test.support.js'
import { wordsIn } from './files.test.support.js'

test.each([
  ['windows-1250', 'kočka pes kůň kráva ovce slepice králík medvěd liška žába'],
  ['windows-1251', 'КОШКА СОБАКА ЛОШАДЬ КОРОВА ОВЦА КУРИЦА МЕДВЕДЬ ЛИСА'],
  ['macintosh', 'Bär Löwe Möwe Känguru Kröte Hühner Vögel Mücke'],
  ['windows-1256', 'قطة كلب حصان بقرة خروف دجاجة أرنب أسد مدرسة'],
  ['gb18030', '学校 老师 朋友 苹果 中国 天气 电脑 时间 工作'],
  ['big5', '學校 老師 朋友 蘋果 中國 天氣 電腦 時間 工作'],
  ['shift_jis', 'ねこ いぬ うま がっこう せんせい ともだち りんご'],
  ['euc-kr', '학교 선생님 친구 사과 고양이 강아지 시간 사람'],
])('detects %s, and says so', async (encoding, text) => {
  const words = text.split(' ')
  const list = await readWordFile(encode(words.join('\r\n'), encoding))
  expect(list.words.map(({ word }) => word)).toEqual(words)
  expect(list.warnings).toMatchObject([{ code: 'guessed-encoding', params: { encoding, sample: words[0] } }])
})

test('an encoding that is named is used, and Unicode needs none', async () => {
  const file = encode('kočka\npes', 'windows-1250')
  expect(await wordsIn(file, { encoding: 'windows-1252' })).toEqual(['koèka', 'pes'])
  expect(await readWordFile(Buffer.from('\ufeffkočka', 'utf16le'))).toMatchObject({ warnings: [] })
  expect(await readWordFile('kočka')).toMatchObject({ words: [{ word: 'kočka' }] })
})

test('hints in English do not outweigh the words', async () => {
  const lines = [
    'kočka;a small pet that purrs',
    'kůň;you can ride it',
    'medvěd;it sleeps all winter',
    'řeka;water that flows',
  ]
  const file = encode(lines.join('\n'), 'windows-1250')
  expect(await wordsIn(file)).toEqual(lines.map((line) => line.replace(';', '|')))
})
