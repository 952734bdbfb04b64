import { describe, expect, test } from 'vitest'
import { readWordFile } from '../index.js'
import { wordsIn, xlsxOf, zip } from './files.test.support.js'

const relation = (type, target) => `<Relationships><Relationship Type="x/${type}" Target="${target}"/></Relationships>`
const warningsOf = async (file) => (await readWordFile(file)).warnings.map(({ code, params }) => [code, params.sample])

describe('a Word document', () => {
  const styles = `<styles>
    <style styleId="Secret"><rPr><vanish/></rPr></style><style styleId="Key"><basedOn val="Secret"/></style>
    <style styleId="V1"><name val="toc 1"/></style></styles>`
  // Its paths have backslashes, as some programs on Windows write them.
  const docxOf = (body) =>
    zip({
      '_rels\\.rels': relation('officeDocument', 'word/document.xml'),
      'word\\_rels\\document.xml.rels': relation('styles', 'styles.xml'),
      'word\\styles.xml': styles,
      'word\\document.xml': `<document><body>${body}</body></document>`,
    })
  const run = (text, format = '') => `<r><rPr>${format}</rPr><t>${text}</t></r>`
  const p = (content, format = '') => `<p><pPr>${format}</pPr>${content.startsWith('<') ? content : run(content)}</p>`
  const edge = (type) => `<r><fldChar fldCharType="${type}"/></r>`
  const field = (code) => `${edge('begin')}<r><instrText>${code}</instrText></r>`
  const row = (cells, format = '') =>
    `<tr><trPr>${format}</trPr>${cells
      .map(
        (cell) =>
          `<tc>${cell
            .split('\n')
            .map((line) => p(line))
            .join('')}</tc>`,
      )
      .join('')}</tr>`
  const table = (...rows) => `<tbl>${rows.map((cells) => (Array.isArray(cells) ? row(cells) : cells)).join('')}</tbl>`

  test.each([
    ['hidden text', p(run('owl') + run(' later', '<vanish/>'))],
    ['text that a style hides', p(run('owl') + run(' later', '<rStyle val="Key"/>'))],
    ['a correction', p(run('oul', '<strike/>') + run('owl', '<strike val="0"/>'))],
    ['a drop capital', p('o', '<framePr dropCap="drop"/>') + p('wl')],
    ['paragraphs that a tracked change joins', p('ow', '<rPr><del/></rPr>') + p('l')],
    ['a deleted row', table(row(['elk'], '<del/>'), ['owl'])],
    ['contents in their style', p('Birds 1', '<pStyle val="V1"/>') + p('owl')],
    [
      'contents in a field',
      p(field('TOC \\o') + edge('separate') + run('Birds')) + p(run('Fish') + edge('end')) + p('owl'),
    ],
    [
      'contents in a control',
      `<sdt><sdtPr><docPartObj><docPartGallery val="Table of Contents"/></docPartObj></sdtPr>${p('Birds')}</sdt>${p('owl')}`,
    ],
    ['furigana in a field', p(field('EQ \\* jc2 \\o\\ad(\\s\\up 9(aid),owl)') + edge('end'))],
  ])('shows only its words where it has %s', async (_, body) => {
    expect(await wordsIn(await docxOf(body + p('fox') + p('hen')))).toEqual(['owl', 'fox', 'hen'])
  })

  test('keeps the shape of its equations', async () => {
    const file = await docxOf(
      table(
        ['Word', 'Hint'],
        ['mean', `<oMath><f><fPr/><num>${run('a+b')}</num><den>${run('2')}</den></f></oMath>`],
        ['square', `<oMath><sSup><e>${run('x')}</e><sup>${run('2')}</sup></sSup></oMath>`],
        ['root', `<oMath><rad><deg/><e>${run('9')}</e></rad></oMath>`],
        ['third', field('EQ \\f(1,3)') + edge('end')],
        ['water', run('H') + run('2', '<vertAlign val="subscript"/>') + run('O')],
      ),
    )
    expect(await wordsIn(file)).toEqual(['mean|(a+b)/2', 'square|x²', 'root|√9', 'third|1/3', 'water|H₂O'])
  })

  test('reads each table by its header, and a row from the column where it starts', async () => {
    const birds = table(
      ['Topic', 'Word', 'Hint'],
      ['Birds', 'owl', 'hoots'],
      row(['hen', 'clucks'], '<gridBefore val="1"/>'),
    )
    const file = await docxOf(
      birds + p('For next week') + table(['Meaning', 'Term'], ['is red', 'fox']) + p('Good luck!'),
    )
    expect(await wordsIn(file)).toEqual(['owl|hoots|Birds', 'hen|clucks', 'fox|is red'])
  })

  test('tells a cell with two words from one that wraps, and points that one out', async () => {
    const file = await docxOf(
      table(['Word', 'Hint'], ['aid (n)\nhelp (v)', 'ayuda'], ['sea\nlion', 'Barks and\nswims']),
    )
    expect(await wordsIn(file)).toEqual(['aid <n>|ayuda', 'help <v>|ayuda', 'sea lion|Barks and swims'])
    expect(await warningsOf(file)).toEqual([['joined-lines', 'sea lion']])
  })
})

describe('an Excel sheet', () => {
  const text = (value, style = 0) => `<c t="inlineStr" s="${style}"><is><t>${value}</t></is></c>`
  const header = `<row>${text('Word')}${text('Hint')}</row>`
  const styles = `<fonts><font/><font><strike/></font></fonts>
    <cellXfs><xf/><xf fontId="1"/><xf numFmtId="46"/><xf numFmtId="31"/></cellXfs>`

  test.each([
    ['an error', '<c t="e"><v>#SPILL!</v></c>', 'owl'],
    ['a struck-out cell', text('barks', 1), 'owl'],
    [
      'a struck-out run',
      '<c t="inlineStr"><is><r><rPr><strike/></rPr><t>barks</t></r><r><t>hoots</t></r></is></c>',
      'owl|hoots',
    ],
    ['a line break in a formula', '<c t="str"><v>hoots_x000D_twice</v></c>', 'owl|hoots twice'],
    ['a duration', '<c s="2"><v>1.5</v></c>', 'owl|36:00:00'],
    ['an East Asian date', '<c s="3"><v>45651</v></c>', 'owl|2024-12-25'],
  ])('shows %s as Excel does', async (_, cell, word) => {
    expect(await wordsIn(await xlsxOf(`${header}<row>${text('owl')}${cell}</row>`, { styles }))).toEqual([word])
  })

  test.each([
    ['row', '', ['owl|hoots'], 'fox'],
    ['column', '<cols><col min="2" max="2" hidden="1"/></cols>', ['owl'], 'Hint'],
  ])('leaves out a hidden %s, and says so', async (_, columns, words, sample) => {
    const rows = `${header}<row hidden="1">${text('fox')}</row><row>${text('owl')}${text('hoots')}</row>`
    const file = await xlsxOf(rows, { columns })
    expect(await wordsIn(file)).toEqual(words)
    expect(await warningsOf(file)).toEqual([['hidden-cells', sample]])
  })
})

describe('an OpenDocument file', () => {
  const styles = `<automatic-styles>
    <style name="Struck"><text-properties text-line-through-style="solid"/></style>
    <style name="Lined"><text-properties text-line-through-type="single"/></style>
    <style name="Hidden"><text-properties display="none"/></style>
    <style name="Raised"><text-properties text-position="super 58%"/></style></automatic-styles>`
  const fileOf = (body) =>
    zip({
      'META-INF/manifest.xml': '<manifest/>',
      'content.xml': `<d>${styles}<body>${body}</body></d>`,
      'Object 1/content.xml':
        '<math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>1 over 2</annotation></semantics></math>',
    })

  test('shows its text without what is hidden or struck out, and with its equations', async () => {
    const file = await fileOf(`<text><section display="none"><p>elk: big</p></section>
      <p><span style-name="Struck">oul</span>owl: hoots<span style-name="Hidden"> later</span></p>
      <p>nine: 3<span style-name="Raised">2</span></p>
      <p>half: just <draw:frame><draw:object href="./Object 1"/></draw:frame></p>
      <p>fox: is red</p></text>`)
    expect(await wordsIn(file)).toEqual(['owl|hoots', 'nine|3²', 'half|just 1/2', 'fox|is red'])
  })

  test('leaves out filtered rows, hidden columns, errors and struck-out cells', async () => {
    const file = await fileOf(`<spreadsheet><table><table-column visibility="collapse"/>
      <table-row><c><p>key</p></c><c><p>owl</p></c><c calcext:value-type="error"><p>#N/A</p></c></table-row>
      <table-row visibility="filter"><c/><c><p>elk</p></c></table-row>
      <table-row><c/><c style-name="Struck"><p>hen</p></c></table-row>
      <table-row><c/><c><p><span style-name="Lined">focks</span>fox</p></c></table-row></table></spreadsheet>`)
    expect(await wordsIn(file)).toEqual(['owl', 'fox'])
    expect(await warningsOf(file)).toEqual([['hidden-cells', 'key']])
  })
})
