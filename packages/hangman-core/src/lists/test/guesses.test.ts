import { expect, test } from 'vitest'
import { readWordList } from '../index.js'
import { read } from './read.test.support.js'

test.each([
  [
    'category-first',
    'Saying;Easy come, easy go\nSaying;Time flies\nSaying;Less is more\nBand;Abba',
    ['Easy come, easy go||Saying', 'Time flies||Saying', 'Less is more||Saying', 'Abba||Band'],
  ],
  ['category-first', 'animal,cat\nfruit,fig', ['cat||animal', 'fig||fruit']],
  [
    'category-first',
    'Pets|cat|purrs\nPets|dog|barks\nTrees|oak|tall',
    ['cat|purrs|Pets', 'dog|barks|Pets', 'oak|tall|Trees'],
  ],
  ['category-first', 'Pets: cat, dog\nTrees: oak, elm', ['cat||Pets', 'dog||Pets', 'oak||Trees', 'elm||Trees']],
  ['column-per-category', 'Pets,Trees\ncat,oak\ndog,', ['cat||Pets', 'oak||Trees', 'dog||Pets']],
  ['column-per-category', 'animals,food\ncat,pie\ndog,jam', ['cat||animals', 'pie||food', 'dog||animals', 'jam||food']],
  [
    'guessed-columns',
    'It purrs all day long,cat\nIt barks at the postman,dog',
    ['cat|It purrs all day long', 'dog|It barks at the postman'],
  ],
  ['guessed-columns', 'go\twent\tgone\nsee\tsaw\tseen', ['go|went', 'see|saw']],
  ['guessed-heading', 'Verb,Past\ngo,went\nsee,saw', ['go|went', 'see|saw']],
  ['guessed-heading', 'Country,Capital\nPeru,Lima\nItaly,Rome', ['Peru|Lima', 'Italy|Rome']],
  ['category-first', '{"Pets":"cat, dog"}', ['cat||Pets', 'dog||Pets']],
  ['guessed-heading', 'word,palabra\ncat,gato', ['cat|gato']],
  ['guessed-heading', 'Spelling words for May\ncat\ndog', ['cat', 'dog']],
  ['guessed-heading', 'Around the house\n1. door\n2. roof', ['door', 'roof']],
  ['guessed-heading', 'Animals\ncat - purrs\ndog - barks', ['cat|purrs', 'dog|barks']],
  ['guessed-heading', 'PETS\ncat\ndog\n\nTREES\noak\nelm', ['cat||PETS', 'dog||PETS', 'oak||TREES', 'elm||TREES']],
  ['guessed-separator', 'el gato, the cat\nel perro, the dog', ['el gato|the cat', 'el perro|the dog']],
  ['guessed-separator', 'cat,purrs;dog,barks', ['cat|purrs', 'dog|barks']],
  ['unsplit-lines', 'cat-gato\ndog-perro\nowl-búho', ['cat-gato', 'dog-perro', 'owl-búho']],
  [
    'unsplit-lines',
    'Easy come, easy go\nNo pain, no gain\nTime flies',
    ['Easy come, easy go', 'No pain, no gain', 'Time flies'],
  ],
  ['unsplit-lines', 'cat,purrs\ndog,barks\nowl - hoots', ['cat|purrs', 'dog|barks', 'owl - hoots']],
  ['several-per-line', 'cat, dog, owl, hen,\nfox, elk', ['cat', 'dog', 'owl', 'hen', 'fox', 'elk']],
  [
    'several-per-line',
    'cat dog owl hen fox\nelk ant bee cow pig',
    'cat dog owl hen fox elk ant bee cow pig'.split(' '),
  ],
  [
    'hint-on-next-line',
    'cat\nit purrs softly\ndog\nit barks loudly\nowl\nit hoots too',
    ['cat|it purrs softly', 'dog|it barks loudly', 'owl|it hoots too'],
  ],
  ['guessed-heading', 'For Friday\nox, cat, sea lion', ['ox', 'cat', 'sea lion']],
  [
    'guessed-heading',
    'Farm\nox; pig; hen\n\nSea\neel; cod; ray',
    'ox||Farm pig||Farm hen||Farm eel||Sea cod||Sea ray||Sea'.split(' '),
  ],
  ['category-first', 'Set A: ox, pig\nSet B: eel, cod', ['ox||Set A', 'pig||Set A', 'eel||Set B', 'cod||Set B']],
  ['guessed-columns', 'big: large, huge, vast\nsad: low, blue, glum', ['big|large, huge, vast', 'sad|low, blue, glum']],
  ['guessed-separator', 'hen, It lays eggs', ['hen|It lays eggs']],
  ['guessed-separator', 'ox - buey\ncat: gato\nowl = búho', ['ox|buey', 'cat|gato', 'owl|búho']],
  [
    'hint-has-word',
    'der Hut\tDer Hut ist neu.\nKatze\tKatzen schlafen.',
    ['der Hut|Der Hut ist neu.', 'Katze|Katzen schlafen.'],
  ],
  [
    'strange-word',
    'ox\tbuey\ncat\tgato\nthat lives at home\nowl\tbúho',
    ['ox|buey', 'cat|gato', 'that lives at home', 'owl|búho'],
  ],
  ['guessed-heading', 'Unit 7 – Farm\nox – buey\nhen – gallina', ['ox|buey', 'hen|gallina']],
  [
    'hint-on-next-line',
    'ox\nIt pulls a cart.\n\nhen\nIt lays brown eggs.',
    ['ox|It pulls a cart.', 'hen|It lays brown eggs.'],
  ],
  ['guessed-heading', 'May\nant bee cow eel fox', ['ant', 'bee', 'cow', 'eel', 'fox']],
  ['guessed-heading', 'Answer,Fill in\nran,He ___ off.\nsat,She ___ down.', ['ran|He ___ off.', 'sat|She ___ down.']],
  ['unclosed-quote', 'cat,"purrs\ndog,barks\nowl,"hoots, twice"', ['cat|"purrs', 'dog|barks', 'owl|hoots, twice']],
])('warns of %s in %j', (code, text, words) => {
  expect(read(text)).toEqual({ words, warnings: [code] })
})

test.each([
  'hen,',
  "'hen",
  'hen.',
  'hen 12',
  '/hen',
  'meus/a/um',
  'hen (f',
  'hen"',
  '<b>hen</b>',
  'hen&nbsp;x',
  'hen курица',
  'кoт',
  '4. hen',
  'Learn these for Friday.',
])('points out %j among plain words', (sample) => {
  const { warnings } = readWordList(JSON.stringify(['ox', 'cat', 'owl', sample, 'bee', 'eel'], null, 1))
  expect(warnings).toMatchObject([{ code: 'strange-word', params: { line: 5, sample } }])
})

test('a warning names the guess and the remedy', () => {
  expect(readWordList('animal,cat\nfruit,fig').warnings).toEqual([
    {
      code: 'category-first',
      params: { sample: 'animal' },
      message: expect.stringMatching(/"animal".*category.*choose the columns/),
    },
  ])
})

test('a lone "word" above other words is a header, and is listed in case it was not', () => {
  expect(readWordList('word\ngame\nplay')).toMatchObject({
    words: [{ word: 'game' }, { word: 'play' }],
    skipped: [{ line: 1, text: 'word', code: 'not-an-entry' }],
    warnings: [],
  })
})

test('quotation marks keep phrases whole, as the warnings advise', () => {
  expect(read('"Easy come, easy go"\n"No pain, no gain"')).toEqual({
    words: ['Easy come, easy go', 'No pain, no gain'],
    warnings: [],
  })
  expect(read('"cat"\n"it purrs softly"\n"dog"\n"it barks loudly"\n"owl"\n"it hoots too"').words).toHaveLength(6)
})
