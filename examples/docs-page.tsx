import { Canvas, Description, Source, Title } from '@storybook/addon-docs/blocks'

/** Makes an example's Storybook page: the running example, then its files. */
export const pageWith = (files: Record<string, string>) => () => (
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
)
