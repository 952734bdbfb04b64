declare module 'virtual:data-files' {
  /** The English texts that come with the site's code. In a build, they are only the players' sections. */
  export const english: Partial<Record<string, Record<string, string>>>
  /** Where each data file is, by its name: `catalog-de`, `locale-cs`, `words-cs` or `daily-cs`. */
  export const addresses: Record<string, string>
  /** The number of words in each category of the quiz pack. The first is the file `quiz-en-0`, and so on. */
  export const quizSizes: Record<string, number>
}
