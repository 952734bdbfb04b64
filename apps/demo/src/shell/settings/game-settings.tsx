import { Select } from '../../controls/select.js'
import { POINTS_FOR_ALL_LIVES } from '../../game/points.js'
import { useLanguage } from '../../language/language.js'
import { useMessages } from '../../language/messages.js'
import { changeSettings, CHOICES, useSettings } from '../../storage/settings.js'
import { Switch } from './switch.js'

/** The extras of a round. Each is off until it is asked for. */
export function GameSettings() {
  const t = useMessages('site')
  const { code } = useLanguage()
  const { timeLimit } = useSettings()
  const nameOf = (seconds: number) =>
    seconds === 0 ? t('noLimit') : seconds.toLocaleString(code, { style: 'unit', unit: 'second', unitDisplay: 'long' })
  return (
    <section className="stack settings-group">
      <div>
        <h3>{t('play')}</h3>
        <small>{t('pointsRule', { most: POINTS_FOR_ALL_LIVES })}</small>
      </div>
      <div className="fields">
        <Select
          label={t('timeLimit')}
          value={timeLimit}
          options={CHOICES.timeLimit}
          nameOf={nameOf}
          onChange={(seconds) => changeSettings({ timeLimit: seconds })}
        />
      </div>
      <Switch name="solve" />
      <Switch name="sounds" />
      <Switch name="speech" />
    </section>
  )
}
