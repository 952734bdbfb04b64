import { defaultClientConditions, defaultServerConditions, type UserConfig } from 'vite'

/** Vite settings that resolve the two packages to their TypeScript source, so that nothing needs a build first. */
export const fromSource = {
  resolve: { conditions: ['hangman-source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['hangman-source', ...defaultServerConditions.filter((name) => name !== 'module')] } },
} satisfies UserConfig
