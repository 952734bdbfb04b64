import { startTransition, useState } from 'react'
import { Code } from '../page/code.js'
import { WHOLE_GAME, type Plan } from '../components/plan.js'
import { Scene } from '../components/scene.js'
import { snippetOf } from '../components/snippet.js'
import { LANGUAGES, localeOf, useLocale, usePack } from '../toolbar/languages.js'

/** A game in any of the languages, with its code. A new language in the toolbar replaces the one chosen here. */
export function AnyLanguage() {
  const ofToolbar = useLocale()
  const [choice, setChoice] = useState({ locale: ofToolbar, ofToolbar })
  const locale = choice.ofToolbar === ofToolbar ? choice.locale : ofToolbar
  const [isNational, setNational] = useState(false)
  const pack = usePack(locale)
  const plan: Plan = { part: WHOLE_GAME, locale, options: {}, props: isNational ? { layout: 'national' } : {} }

  return (
    <>
      <div className="manual-fields">
        <label>
          Language
          <select
            value={locale.lang}
            onChange={({ target }) => startTransition(() => setChoice({ locale: localeOf(target.value), ofToolbar }))}
          >
            {LANGUAGES.map(({ code, name }) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          <input type="checkbox" checked={isNational} onChange={() => setNational(!isNational)} /> National keyboard
        </label>
      </div>
      <div className="manual-stage">
        <Scene plan={plan} pack={pack} />
      </div>
      <Code language="tsx" code={snippetOf(plan)} />
    </>
  )
}
