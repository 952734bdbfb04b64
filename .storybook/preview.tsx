import type { Preview } from '@storybook/react-vite'
import { runExampleServers } from '../apps/manual/src/live/example-servers.js'
import { ComponentPage } from '../apps/manual/src/components/component-page.js'
import { followLinks } from '../apps/manual/src/navigation/links.js'
import { trackScroll } from '../apps/manual/src/navigation/scroll.js'
import { renderer } from '../apps/manual/src/page/renderer.js'
import { LANGUAGES } from '../apps/manual/src/toolbar/languages.js'
import { SYSTEM_THEME } from '../apps/manual/src/toolbar/themes.js'

runExampleServers()
followLinks()
trackScroll()

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true, expanded: true },
    docs: { renderer: () => renderer, page: ComponentPage, codePanel: true },
  },
  initialGlobals: { lang: 'en', theme: SYSTEM_THEME },
  globalTypes: {
    lang: { languages: LANGUAGES },
    theme: {
      description: 'The colours of the page',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
  },
}

export default preview
