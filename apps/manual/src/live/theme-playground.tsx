import { Hangman, useHangman } from 'hangman-react'
import 'hangman-react/styles.css'
import { useState } from 'react'
import { Code } from '../page/code.js'
import { useScript } from '../components/script.js'
import { useLocale, usePack } from '../toolbar/languages.js'
import { COLOURS, cssOf, PRESETS, SIZES, type Theme } from './themes.js'
import './theme-playground.css'

function Game() {
  const locale = useLocale()
  const game = useHangman({ words: usePack(locale), locale })
  useScript(game, ['begun'])
  return <Hangman game={game} />
}

/** A game, the fields that restyle it, and the CSS that they write. That very text styles the game. */
export function ThemePlayground() {
  const [theme, setTheme] = useState<Theme>(PRESETS.Chalkboard ?? {})
  const { lang } = useLocale()
  const css = cssOf(theme)

  return (
    <>
      <div className="manual-fields" role="group" aria-label="Themes">
        {Object.entries(PRESETS).map(([name, preset]) => (
          <button key={name} type="button" aria-pressed={theme === preset} onClick={() => setTheme(preset)}>
            {name}
          </button>
        ))}
      </div>
      <style>{css}</style>
      <div className="manual-stage my-game">
        <Game key={lang} />
      </div>
      <div className="manual-fields playground-colours">
        {COLOURS.map(({ property, label, initial }) => (
          <label key={property} title={property}>
            <input
              type="color"
              value={theme[property] ?? initial}
              data-unset={theme[property] ? undefined : true}
              onChange={({ target }) => setTheme({ ...theme, [property]: target.value })}
            />
            {label}
          </label>
        ))}
      </div>
      <div className="manual-fields playground-sizes">
        {SIZES.map(({ property, label, initial, unit, ...range }) => (
          <label key={property} title={property}>
            {label}
            <input
              type="range"
              {...range}
              value={parseFloat(theme[property] ?? String(initial))}
              onChange={({ target }) => setTheme({ ...theme, [property]: target.value + unit })}
            />
          </label>
        ))}
      </div>
      <Code name="Put this class on any element around the game" language="css" code={css} />
    </>
  )
}
