import { Select } from '../../controls/select.js'
import { useCategories, useRecipe } from '../../game/recipe.js'
import { useMessages } from '../../language/messages.js'
import { useWordLanguage } from '../../language/word-language.js'
import { changeSettings, CHOICES, useSettings } from '../../storage/settings.js'
import { Choice } from './choice.js'
import { Switch } from './switch.js'

const LIVES = CHOICES.lives.toSorted((a, b) => a - b)

function CategoryMenu() {
  const t = useMessages('site')
  const { categories } = useSettings()
  const { category } = useRecipe()
  const { key, sizes } = useCategories()
  if (sizes.size === 0) return null
  const total = [...sizes.values()].reduce((sum, size) => sum + size)
  return (
    <Select
      label={t('category')}
      value={category}
      options={['', ...sizes.keys()]}
      nameOf={(name) => `${name || t('all')} (${sizes.get(name) ?? total})`}
      onChange={(name) => changeSettings({ categories: { ...categories, [key]: name } })}
    />
  )
}

/** The settings that decide the next word and its rules. One that would have no effect is not shown. */
export function WordSettings() {
  const t = useMessages('site')
  const isEnglish = useWordLanguage().code === 'en'
  const { lives, service, evil } = useRecipe()
  const isFromList = !service && !evil
  return (
    <section className="stack settings-group">
      <div>
        <h3>{t('words')}</h3>
        <small>{t('nextWord')}</small>
      </div>
      <div className="fields">
        {isFromList && isEnglish && <Choice name="list" />}
        <CategoryMenu />
        <Choice name="length" />
        {isFromList && <Choice name="difficulty" />}
        <Select
          label={t('lives')}
          value={lives}
          options={LIVES}
          onChange={(count) => changeSettings({ lives: count })}
        />
      </div>
      <Switch name="evil" />
      {isEnglish && <Switch name="service" />}
    </section>
  )
}
