import type { Preview } from '@storybook/react-vite'
import { languages } from '../packages/hangman-core/src/languages/index.js'
import * as locales from '../packages/hangman-react/src/locales/index.js'
import '../packages/hangman-react/src/styles.css'
import './preview.css'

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
        items: languages.map(({ code, name }) => ({ value: code, title: name })),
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
