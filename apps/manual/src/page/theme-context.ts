import { createContext } from 'react'

/** The toolbar's theme: `'light'` or `'dark'`. */
export const ThemeContext = createContext('light')
