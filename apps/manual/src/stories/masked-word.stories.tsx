import { after, showing, type Story } from '../components/showing.js'

export default {
  ...showing({ name: 'MaskedWord', wiring: { slots: 'slots', locale: 'locale' } }, ['letterCase', 'words']),
  title: 'Parts/MaskedWord',
}

export const InPlay: Story = after(['begun'], '[data-state=hidden]')

export const Hidden: Story = {}

export const Found: Story = after(['won'], '[data-state=found]')

/** After a loss the missed letters are red, slanted, and on a dotted line. */
export const Missed: Story = after(['lost'], '[data-state=missed]')

/** Spaces, digits and punctuation are given, and a plain letter finds its accented forms. */
export const Phrase: Story = {
  ...after(['begun'], '[data-state=given]'),
  globals: { lang: 'en' },
  args: { words: 'Crème brûlée for 2!' },
}
