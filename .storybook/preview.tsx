import type { Preview } from '@storybook/react-vite'
import * as locales from '../packages/hangman-react/src/locales/index.js'
import '../packages/hangman-react/src/styles.css'
import './preview.css'

const nameOf = (lang: string) => new Intl.DisplayNames(lang, { type: 'language' }).of(lang) ?? lang

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    options: { storySort: { order: ['Introduction', 'Hangman', 'Parts', 'Examples'] } },
  },
  initialGlobals: { lang: 'en', theme: 'light' },
  globalTypes: {
    lang: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: Object.keys(locales).map((value) => ({ value, title: nameOf(value) })),
      },
    },
    theme: {
      description: 'The host page',
      toolbar: { icon: 'contrast', dynamicTitle: true, items: ['light', 'dark'] },
    },
  },
  decorators: [
    (Story, { args, globals }) => (
      <div className="host-page" data-theme={globals.theme}>
        <Story args={{ locale: Object.values(locales).find(({ lang }) => lang === globals.lang), ...args }} />
      </div>
    ),
  ],
}

export default preview
