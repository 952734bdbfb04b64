import { Project } from 'ts-morph'
import { describe, expect, it } from 'vitest'
import { DISPENSABLE } from './dispensable.js'
import { scriptFeatures } from './script-features.js'
import { styleFeatures } from './style-features.js'
import { browsersWithout, featuresIn } from './support.js'

const tooNew = (uses) =>
  uses.filter(({ feature, prefixes }) => browsersWithout(feature, prefixes).length > 0).map(({ feature }) => feature)

describe('a script', () => {
  const compilerOptions = { strict: true, lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'] }
  const project = new Project({ useInMemoryFileSystem: true, compilerOptions })

  function faultsOf(code) {
    const file = project.createSourceFile('script.ts', `${code}\nexport {}`, { overwrite: true })
    return tooNew(scriptFeatures(file.compilerNode, project.getTypeChecker().compilerObject))
  }

  it.each([
    ['document.querySelector("p")?.checkVisibility()', 'api.Element.checkVisibility'],
    ['document.body.setHTMLUnsafe("")', 'api.Element.setHTMLUnsafe'],
    ['document.body.ariaBrailleLabel', 'api.Element.ariaBrailleLabel'],
    ['requestIdleCallback(() => {})', 'api.Window.requestIdleCallback'],
    ['window.requestIdleCallback(() => {})', 'api.Window.requestIdleCallback'],
    ['new Highlight()', 'api.Highlight'],
    ['AbortSignal.any([])', 'api.AbortSignal.any_static'],
    ['Object.groupBy([], String)', 'javascript.builtins.Object.groupBy'],
    ['const { withResolvers } = Promise', 'javascript.builtins.Promise.withResolvers'],
    ['(set: ReadonlySet<string>) => set.union(set)', 'javascript.builtins.Set.union'],
    ['new Map().keys().toArray()', 'javascript.builtins.Iterator.toArray'],
    ['new Intl.DurationFormat()', 'javascript.builtins.Intl.DurationFormat'],
  ])('may not have %s', (code, feature) => expect(faultsOf(code)).toEqual([feature]))

  it.each([
    '[1].toSorted().at(0)',
    'document.body.checkVisibility?.()',
    'typeof requestIdleCallback',
    'let highlight: Highlight',
    'const own = { checkVisibility() {} }; own.checkVisibility()',
  ])('may have %s', (code) => expect(faultsOf(code)).toEqual([]))
})

describe('a stylesheet', () => {
  it.each([
    ['a { &:hover { color: red } }', 'css.selectors.nesting'],
    ['a { .b { color: red } }', 'css.selectors.nesting'],
    ['a { @media print { color: red } }', 'css.selectors.nesting'],
    ['a { --ink: light-dark(red, blue) }', 'css.types.color.light-dark'],
    ['a { color: rgb(from red r g b) }', 'css.types.color.rgb.relative_syntax'],
    ['a { field-sizing: content }', 'css.properties.field-sizing'],
    ['a { display: math }', 'css.properties.display.math'],
    ['a { width: 1rcap }', 'css.types.length.rcap'],
    ['a { backdrop-filter: none }', 'css.properties.backdrop-filter'],
    ['a:popover-open { color: red }', 'css.selectors.popover-open'],
    ['@starting-style { a { opacity: 0 } }', 'css.at-rules.starting-style'],
    ['@media (scripting: none) { a { opacity: 0 } }', 'css.at-rules.media.scripting'],
  ])('may not have %s', (css, feature) => expect(tooNew(styleFeatures(css))).toContain(feature))

  it.each([
    '@media (width > 1em) { a:has(b) { width: 1cqi; color: color-mix(in srgb, red, blue) } }',
    'a { -webkit-backdrop-filter: none; backdrop-filter: none }',
    '@supports (field-sizing: content) { a { field-sizing: content } }',
  ])('may have %s', (css) => expect(tooNew(styleFeatures(css))).toEqual([]))
})

it('lists as dispensable only what an oldest browser lacks', () => {
  const isEverywhere = (feature) =>
    [feature, ...featuresIn(feature)].every((each) => browsersWithout(each).length === 0)
  expect(Object.keys(DISPENSABLE).filter(isEverywhere)).toEqual([])
})
