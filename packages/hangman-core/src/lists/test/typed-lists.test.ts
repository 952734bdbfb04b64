import { expect, test } from 'vitest'
import { clean, read } from './read.test.support.js'

test.each([
  'cat\ndog\nowl',
  '\n  cat \r\n\r\n\tdog\r\nowl\r\n\x1a',
  'cat\rdog\rowl\r',
  'cat dog  owl',
  'cat, dog, owl\n',
  'cat;dog;owl;',
  'cat\tdog\towl',
  '"cat", "dog", "owl"',
  "'cat', 'dog', 'owl'",
  '"cat",\n"dog",\n"owl"',
  '1. cat\n2. dog\n3. owl',
  '1) cat\n2)dog\n(3) owl',
  '1.\tcat\n2.\tdog\n3.\towl',
  '1 cat\n2 dog\n3 owl',
  '1 - cat\n2 - dog\n3 - owl',
  '1. cat 2. dog 3. owl',
  '- cat\n* dog\n•\towl',
  'I. cat\nII. dog\nIII. owl',
  'a. cat\nb. dog\nc. owl',
  'α) cat\nβ) dog\nγ) owl',
  '① cat\n② dog\n③ owl',
  '1.1 cat\n1.2 dog\n1.3 owl',
  '#7 cat\n#8 dog\n#9 owl',
  '⭐ cat\n⭐ dog\n⭐ owl',
  'o\tcat\no\tdog\no\towl',
  '1. cat    3. owl\n2. dog',
  '1. cat\t2. dog\n3. owl',
  'cat，dog，owl',
  '- *cat*\n- `dog`\n- __owl__',
  '-cat\n-dog\n-owl',
  '# Pets, "mostly\ncat\n// more\ndog\n-----\nowl',
  '# Pets\ncat dog owl',
  '3\ncat\ndog\nowl',
  'cat\n**dog**\nowl',
  '[ ] cat\n[x] dog\n[ ] owl',
  '[1] cat\n[2] dog\n[3] owl',
  '```text\ncat\n\x1b[1mdog\x1b[0m\nowl\n```',
  'cat,,\ndog,,\n,,\nowl,,',
  'cat,12\ndog,7\nowl,3',
  '\ufeffcat\u00a0\n\ufeffdo\u00adg\n\u200bowl',
])('reads the words of %j', (text) => {
  expect(read(text)).toEqual(clean('cat', 'dog', 'owl'))
})

test.each([
  ['ice cream', 'hot dog', 'apple pie'],
  ['mother-in-law', 'x-ray', 'well-known'],
  ['When in Rome, do as the Romans do', 'Look before you leap', 'Haste makes waste'],
  ['Star Wars: A New Hope', 'Jaws', 'Spider-Man', '20,000 Leagues Under the Sea', '101 Dalmatians'],
  ['English', 'French', 'German'],
  ['name', 'answer', 'word', 'hint'],
  ['animal', 'apple', 'arrow'],
  ['C++', 'C#', 'Node.js', 'AC/DC', "rock 'n' roll"],
  ['Paris', 'cat', 'dog', 'owl'],
  ['hangman'],
  ['E. coli', 'T. rex', 'C. elegans'],
  ['Jaws', 'The Lord of the Rings', 'Up', 'Gone with the Wind', 'Alien', 'Back to the Future'],
])('keeps %j and the lines after it whole', (...lines) => {
  expect(read(lines.join('\n'))).toEqual(clean(...lines))
})

test.each([
  '\t',
  ',',
  ', ',
  ';',
  ' ; ',
  ':',
  ': ',
  '|',
  ' | ',
  ' - ',
  ' – ',
  '—',
  '-',
  '- ',
  '---',
  '=',
  ' = ',
  ' => ',
  ' -> ',
  '::',
  ' / ',
  '~',
  '#',
  ' → ',
  '    ',
  '....',
  '<>',
  ';;',
])('splits word and hint at %j', (mark) => {
  const text = `cat${mark}it purrs\nsea lion${mark}a big, loud swimmer\nowl${mark}hunts at night`
  expect(read(text)).toEqual(clean('cat|it purrs', 'sea lion|a big, loud swimmer', 'owl|hunts at night'))
})

test.each([
  ['cat: small, furry\ndog: big, loud', ['cat|small, furry', 'dog|big, loud']],
  ['cat,small, furry\ndog,big, loud', ['cat|small, furry', 'dog|big, loud']],
  ['noon: 12:00: lunch\ndawn: early', ['noon|12:00: lunch', 'dawn|early']],
  ['x-ray - sees bones - and more\nyo-yo – a toy', ['x-ray|sees bones - and more', 'yo-yo|a toy']],
  ['der Hund, die Hunde;dog\ndie Kuh, die Kühe;cow', ['der Hund <die Hunde>|dog', 'die Kuh <die Kühe>|cow']],
  ['cat\t"Meow" it says\ndog\tsays "woof"', ['cat|"Meow" it says', 'dog|says "woof"']],
  ['1. **cat** - purrs\n2. **dog** - barks', ['cat|purrs', 'dog|barks']],
  ['run v. go fast\nbig adj. large', ['run <v.>|go fast', 'big <adj.>|large']],
  ['cat (purrs)\ndog (barks)', ['cat|purrs', 'dog|barks']],
  ['- **cat:** purrs\n- **dog:** barks', ['cat|purrs', 'dog|barks']],
  ['**cat** it purrs\n**sea lion** *it swims*', ['cat|it purrs', 'sea lion|it swims']],
  ['cat кошка\nsea lion морской лев', ['cat|кошка', 'sea lion|морской лев']],
  ['ねこ cat\nラーメン noodle soup', ['ねこ|cat', 'ラーメン|noodle soup']],
  ['ox\t\t\tbuey\nbutterfly\tmariposa', ['ox|buey', 'butterfly|mariposa']],
  ['1. ox - buey\t3. owl - búho\n2. cat - gato', ['ox|buey', 'cat|gato', 'owl|búho']],
  ['ox\tbuey\n(on a farm)\ncat\tgato', ['ox|buey (on a farm)', 'cat|gato']],
  ['Q: Who purrs?\nA: cat\nQ: Who barks?\nA: dog', ['cat|Who purrs?', 'dog|Who barks?']],
  ['Here are your words for today:\nox - buey\ncat - gato', ['ox|buey', 'cat|gato']],
  ['ox::buey||cat::gato', ['ox|buey', 'cat|gato']],
  ['ox$$buey%%cat$$gato', ['ox|buey', 'cat|gato']],
  ['cat 🐈\ndog 🐕', ['cat|🐈', 'dog|🐕']],
  ['🐈,cat\n🐕,dog', ['cat|🐈', 'dog|🐕']],
  ['cat\ndog: barks\nowl\nhen', ['cat', 'dog|barks', 'owl', 'hen']],
  ['cat:purrs\ndog:\nowl:hoots', ['cat|purrs', 'dog', 'owl|hoots']],
  ['cat: a small, furry pet', ['cat|a small, furry pet']],
  ['cat\tpurrs;dog\tbarks;', ['cat|purrs', 'dog|barks']],
  ['Word: cat\nHint: purrs\n\nWord: dog\nHint: barks', ['cat|purrs', 'dog|barks']],
  ['words:\n  - word: cat\n    hint: "purrs"\n  - word: dog\n    hint: barks', ['cat|purrs', 'dog|barks']],
  ['| Word | Hint |\n|---|---|\n| cat | purrs |\n| dog | barks |', ['cat|purrs', 'dog|barks']],
])('finds the hints in %j', (text, words) => {
  expect(read(text)).toEqual(clean(...words))
})

test.each([
  '[Pets]\ncat\ndog\n\n[Trees]\noak',
  '[Pets],,\ncat,,\ndog,,\n[Trees],,\noak,,',
  'Pets:\n  - cat\n  - dog\nTrees:\n  - oak',
  '== Pets ==\ncat\ndog\n--- Trees ---\noak',
  'Category: Pets\ncat\ndog\nCategory: Trees\noak',
])('takes the sections of %j as categories', (text) => {
  expect(read(text)).toEqual(clean('cat||Pets', 'dog||Pets', 'oak||Trees'))
})
