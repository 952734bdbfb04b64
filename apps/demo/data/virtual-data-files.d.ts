declare module 'virtual:data-files' {
  /** Where each data file is, by its name: `catalog-de`, `locale-cs`, `words-cs` or `daily-cs`. */
  export const addresses: Record<string, string>
}
