import type { StorybookConfig } from '@storybook/react-vite'
import { writePages, writeStaticFiles } from '../apps/manual/build/write.ts'
import { withLicences } from '../scripts/licences/manual.ts'

const pages = writePages()
const pagesIn = (...groups: string[]) => pages.filter(({ group }) => groups.includes(group)).map(({ file }) => file)
const first = pagesIn('', 'Guides')

const config: StorybookConfig = {
  framework: { name: '@storybook/react-vite', options: { builder: { viteConfigPath: '.storybook/vite.config.ts' } } },
  // The sidebar keeps this order.
  stories: [
    ...first,
    '../apps/manual/src/stories/*.stories.tsx',
    ...pages.map(({ file }) => file).filter((file) => !first.includes(file)),
  ],
  staticDirs: [writeStaticFiles()],
  previewHead: (head) => `${head}<link rel="icon" href="favicon.svg">`,
  // The toolbar's full-text search replaces the sidebar's, which knows only titles.
  managerHead: (head) => `${head}<style>.sidebar-container [role=search] { display: none }</style>`,
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  viteFinal: withLicences,
  // The prop tables come from the compiler instead, which follows `extends` and `Pick`.
  typescript: { reactDocgen: false },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: {
    backgrounds: false,
    measure: false,
    outline: false,
    sidebarOnboardingChecklist: false,
  },
}

export default config
