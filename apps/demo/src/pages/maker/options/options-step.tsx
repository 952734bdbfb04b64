import { findLanguage, languages } from 'hangman-core/languages'
import { useMemo } from 'react'
import { Select } from '../../../controls/select.js'
import { hostsOf } from '../../../game/link/clues.js'
import { RULE_CHOICES, TITLE_LENGTH, type Game } from '../../../game/link/game.js'
import { MAX_KEYS } from '../../../game/link/payload.js'
import { useMessages } from '../../../language/messages.js'
import { editList, editRules } from '../lists/edit.js'
import type { SavedList } from '../lists/saved-list.js'
import { Step } from '../step.js'
import { including } from './including.js'
import { MoreOptions } from './more-options.js'

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1)
const LIVES = upTo(12)
const ROUNDS = [...upTo(30), 40, 50, 100]
const CODES = languages.map(({ code }) => code)
const ALL = 0
const HOSTS_SHOWN = 8

/** The title, the alphabet and the rules. */
export function OptionsStep({ list, game: { alphabet, words } }: { list: SavedList; game: Game }) {
  const site = useMessages('site')
  const t = useMessages('maker')
  const { rules } = list
  const rounds = rules.rounds !== null && rules.rounds < words.length ? rules.rounds : ALL
  const hosts = useMemo(() => hostsOf(words), [words])

  function alphabetName(choice: string): string {
    const chosen = findLanguage(choice)
    if (chosen) return chosen.name
    const name = t(choice === 'link' ? 'fromLink' : 'automatic')
    const known = choice === list.alphabet && findLanguage(alphabet.lang)?.name
    return known ? `${name} (${known})` : name
  }

  return (
    <Step number={3} title={t('options')}>
      <div className="maker-pair">
        <label className="field">
          <span>{t('title')}</span>
          <input
            dir="auto"
            maxLength={TITLE_LENGTH}
            value={rules.title}
            onChange={({ target }) => editRules({ title: target.value }, 'title')}
          />
        </label>
        <Select
          label={t('alphabet')}
          value={list.alphabet}
          options={[...(list.linkAlphabet ? ['link'] : []), 'guess', ...CODES]}
          nameOf={alphabetName}
          onChange={(chosen) => editList(() => ({ alphabet: chosen }))}
        />
      </div>
      <p className="muted">
        {t('keys')} <bdi lang={alphabet.lang}>{alphabet.letters.slice(0, MAX_KEYS).join(' ')}</bdi>
      </p>
      <div className="fields maker-fields">
        <Select
          label={site('lives')}
          value={rules.lives}
          options={including(LIVES, rules.lives)}
          onChange={(lives) => editRules({ lives })}
        />
        <Select
          label={site('figure')}
          value={rules.figure}
          options={RULE_CHOICES.figure}
          nameOf={site}
          onChange={(figure) => editRules({ figure })}
        />
        <Select
          label={t('order')}
          value={rules.order}
          options={RULE_CHOICES.order}
          nameOf={t}
          onChange={(order) => editRules({ order })}
        />
        <Select
          label={t('rounds')}
          value={rounds}
          options={including([ALL, ...ROUNDS.filter((count) => count < words.length)], rounds)}
          nameOf={(count) => (count === ALL ? t('allRounds', { count: words.length }) : `${count}`)}
          onChange={(count) => editRules({ rounds: count === ALL ? null : count })}
        />
        <Select
          label={site('hints')}
          value={rules.hints}
          options={RULE_CHOICES.hints}
          nameOf={site}
          onChange={(hints) => editRules({ hints })}
        />
      </div>
      <MoreOptions rules={rules} onChange={editRules} />
      {hosts.length > 0 && (
        <p className="notice">
          {t('hosts')}{' '}
          <b className="maker-file">
            {hosts.slice(0, HOSTS_SHOWN).join(', ')}
            {hosts.length > HOSTS_SHOWN && '…'}
          </b>
        </p>
      )}
    </Step>
  )
}
