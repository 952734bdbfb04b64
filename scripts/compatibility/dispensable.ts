/** Features that one of the oldest browsers lacks and that may be used all the same, each with what happens without it. */
export const DISPENSABLE: Record<string, string> = {
  'css.at-rules.page': 'The worksheet is printed with the browser’s own margins.',
  'css.properties.contain-intrinsic-inline-size':
    'Alone in a parent that shrinks to fit, the word has no width of its own.',
  'css.properties.cursor': 'A touch screen has no cursor.',
  'css.properties.font-family.ui-rounded': 'The playful theme takes the next font in its list.',
  'css.properties.forced-color-adjust': 'Safari forces no colours.',
  'css.properties.resize': 'A text box keeps its size, and scrolls.',
  'css.properties.text-size-adjust': 'A desktop browser does not enlarge text by itself.',
  'css.properties.text-wrap': 'Lines break as usual.',
}

/** Whether a feature is listed, or is a value of a property that is. */
export const isDispensable = (feature: string): boolean =>
  Object.keys(DISPENSABLE).some((listed) => `${feature}.`.startsWith(`${listed}.`))
