import { create } from 'storybook/theming'

const brand = {
  brandTitle:
    '<span style="display:flex;gap:10px;align-items:center;font:700 20px Georgia,serif">' +
    '<img src="favicon.svg" alt="" width="30" height="30">hangman-kit</span>',
  brandUrl: './',
  brandTarget: '_self',
  fontBase: 'system-ui, sans-serif',
}

const light = create({
  ...brand,
  base: 'light',
  colorSecondary: '#b93f1d',
  barSelectedColor: '#b93f1d',
  barHoverColor: '#b93f1d',
  appBg: '#fbf7ee',
})

const dark = create({
  ...brand,
  base: 'dark',
  colorSecondary: '#f08a5d',
  barSelectedColor: '#ffb088',
  barHoverColor: '#ffb088',
  appBg: '#101216',
  appContentBg: '#16181d',
  appPreviewBg: '#16181d',
  barBg: '#16181d',
})

export const SYSTEM_THEME = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'

/** Storybook's own colours, for the toolbar's choice. */
export const themeOf = (name: unknown) => (name === 'dark' ? dark : light)
