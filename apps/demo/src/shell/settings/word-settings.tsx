import { Checkbox } from '../../controls/checkbox.js'
import { Select } from '../../controls/select.js'
import { useRecipe } from '../../game/recipe.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { changeSettings, CHOICES, useSettings } from '../../storage/settings.js'
import { Choice } from './choice.js'

const LIVES = CHOICES.lives.toSorted((a, b) => a - b)

/** The settings that decide the next word and its rules. */
export function WordSettings() {
  const t = useMessages('site')
  const { code, words } = useWordLanguage()
  const { categories } = useSettings()
  const { category, difficulty, lives, service, evil } = useRecipe()
  const names = new Set(words.flatMap((word) => word.category ?? []))
  return (
    <section className="stack settings-group">
      <div>
        <h3>{t('words')}</h3>
        <small>{t('nextWord')}</small>
      </div>
      <div className="fields">
        <Select
          label={t('category')}
          value={category}
          options={['', ...names]}
          nameOf={(name) => name || t('all')}
          disabled={service || evil}
          onChange={(name) => changeSettings({ categories: { ...categories, [code]: name } })}
        />
        <Choice name="length" />
        <Select
          label={t('difficulty')}
          value={difficulty}
          options={CHOICES.difficulty}
          nameOf={t}
          disabled={service || evil}
          onChange={(level) => changeSettings({ difficulty: level })}
        />
        <Select
          label={t('lives')}
          value={lives}
          options={LIVES}
          onChange={(count) => changeSettings({ lives: count })}
        />
      </div>
      <Checkbox label={t('evil')} note={t('evilNote')} checked={evil} onChange={(on) => changeSettings({ evil: on })} />
      <Checkbox
        label={t('service')}
        note={t('serviceNote')}
        checked={service}
        disabled={code !== 'en'}
        onChange={(on) => changeSettings({ service: on })}
      />
    </section>
  )
}
