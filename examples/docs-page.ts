/** Story parameters that put an example's own files on its page, unfolded. */
export const showFiles = (files: Record<string, string>) => ({
  docs: {
    canvas: { sourceState: 'shown' },
    source: {
      language: 'tsx',
      code: Object.entries(files)
        .map(([name, code]) => `// ${name}\n${code}`)
        .join('\n'),
    },
  },
})
