import { useLanguage } from '../../language/language.js'

/** Writes counts and odds in the language on screen. */
export function useNumbers(): Record<'count' | 'percent', (value: number) => string> {
  const { code } = useLanguage()
  return {
    count: (value) => value.toLocaleString(code),
    percent(share) {
      // Only what is certain reads as 0% or 100%.
      const shown = share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share
      return shown.toLocaleString(code, { style: 'percent' })
    },
  }
}
