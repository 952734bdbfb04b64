import { GLOBALS_UPDATED } from 'storybook/internal/core-events'
import { addons, types } from 'storybook/manager-api'
import { keepHistory } from '../apps/manual/src/navigation/history.js'
import { SearchDialog } from '../apps/manual/src/search/search-dialog.js'
import { DemoLink } from '../apps/manual/src/toolbar/demo-link.js'
import { LanguageMenu } from '../apps/manual/src/toolbar/language-menu.js'
import { SYSTEM_THEME, themeOf } from '../apps/manual/src/toolbar/themes.js'

// Every letter is a guess, with Option too, so none may be a shortcut.
addons.setConfig({
  ui: { enableShortcuts: false },
  theme: themeOf(SYSTEM_THEME),
  sidebar: { collapsedRoots: ['contributing'] },
})

addons.register('hangman', (api) => {
  keepHistory(api)
  addons.add('hangman/search', { type: types.TOOL, title: 'Search', render: SearchDialog })
  addons.add('hangman/language', { type: types.TOOL, title: 'Language', render: LanguageMenu })
  addons.add('hangman/demo', { type: types.TOOLEXTRA, title: 'The demo', render: DemoLink })
  api.on(GLOBALS_UPDATED, ({ userGlobals }) => api.setOptions({ theme: themeOf(userGlobals.theme) }))
})
