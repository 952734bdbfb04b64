import { Canvas, Description, Source, Title } from '@storybook/addon-docs/blocks'

/** Story parameters that make an example's page: the running example, then its files. */
export const showFiles = (files: Record<string, string>) => ({
  docs: {
    page: () => (
      <>
        <Title />
        <Description />
        <Canvas sourceState="none" />
        {Object.entries(files).map(([name, code]) => (
          <section key={name}>
            <h3>{name}</h3>
            <Source code={code} language={name.endsWith('.css') ? 'css' : 'tsx'} />
          </section>
        ))}
      </>
    ),
  },
})
