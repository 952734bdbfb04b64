import { expect, test } from 'vitest'
import { readWordList } from '../index.js'
import { clean, read } from './read.test.support.js'

test.each([
  [
    '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"a#b"\tBasic\tEnglish::Pets\t<b>cat</b>[sound:cat.mp3]\t"<div class=""x"">purrs&nbsp;&amp;</div><div>m&eacute;ows</div>"\tnoun',
    ['cat|purrs & méows|Pets'],
  ],
  ['#separator:Semicolon\n#columns:Back;Front\n#deck:Pets\npurrs;cat', ['cat|purrs|Pets']],
  ['#separator:tab;\n#html:true;\ncat;purrs\ndog;barks', ['cat|purrs', 'dog|barks']],
  ['#separator:pipe\n#html:false\nbold|the <b></b> tag', ['bold|the <b></b> tag']],
  ['#html:true\ncat\t<style>b{color:red}</style>1 < 2<br><img src="a.png">\ndog\t&lt;b&gt;', ['cat|1 < 2', 'dog|<b>']],
  ['#separator:tab\n#html:true\nThe {{c1::cat::pet}} likes {{c2::milk}}.\t', ['cat|The … likes milk.']],
  ['#separator:tab\nA {{c1,3::cat}} purrs.\t', ['cat|A … purrs.']],
  ['<div>cat</div>\tpurrs<br>softly\n<div>dog</div>\t<div>barks</div>', ['cat|purrs softly', 'dog|barks']],
  ['bold\tthe <b> tag\nlink\tthe <a> tag', ['bold|the <b> tag', 'link|the <a> tag']],
])('reads the Anki export %j', (text, words) => {
  expect(read(text)).toEqual(clean(...words))
})

const KVTML = `
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">
<kvtml version="2.0">
  <identifiers>
    <identifier id="0"><name>French</name></identifier>
    <identifier id="1"><locale>en</locale></identifier>
  </identifiers>
  <entries>
    <entry id="0"><translation id="0"><text>c&#339;ur</text><comment>Il bat &amp; rebat</comment></translation></entry>
    <entry id="1">
      <translation id="1"><text>cat</text></translation>
      <translation id="0"><text><![CDATA[chat]]></text></translation>
    </entry>
    <entry id="2"><translation id="1"><text>dog</text></translation></entry>
  </entries>
  <lessons>
    <container><name>Nature</name><container><name>Animaux</name><entry id="1"/></container></container>
  </lessons>
</kvtml>`

test('reads KVTML, with the comment or else the translation as the hint, and the lesson as the category', () => {
  expect(read(KVTML)).toEqual(clean('cœur|Il bat & rebat', 'chat|cat|Animaux'))
  expect(readWordList(KVTML).skipped).toMatchObject([{ line: 15, code: 'missing-word', text: 'dog' }])
})

test('the other language of a KVTML file can be played', () => {
  expect(read(KVTML, { wordColumn: 'en', hintColumn: 'French' })).toEqual(clean('cat|chat|Animaux', 'dog'))
})

test('reads KVTML 1', () => {
  const file = `<kvtml><lesson><desc no="1">Dyr</desc></lesson>
    <e m="1"><o l="nb">katt</o><t l="en">cat</t></e>
    <e><o>øy</o><t/></e></kvtml>`
  expect(read(file)).toEqual(clean('katt|cat|Dyr', 'øy'))
  expect(read(file, { wordColumn: 'en', hintColumn: 'nb' })).toEqual(clean('cat|katt|Dyr'))
})
