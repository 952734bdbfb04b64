import { findLanguage, languages } from 'hangman-core/languages'
import { useMemo } from 'react'
import { Select } from '../../../controls/select.js'
import { hostsOf } from '../../../game/link/clues.js'
import { RULE_CHOICES, TITLE_LENGTH, type Game, type Rules } from '../../../game/link/game.js'
import { MAX_KEYS } from '../../../game/link/payload.js'
import { useMessages } from '../../../language/messages.js'
import type { Draft } from '../draft/draft.js'
import { changeDraft } from '../lists/open-list.js'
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
export function OptionsStep({ draft, game: { alphabet, words } }: { draft: Draft; game: Game }) {
  const site = useMessages('site')
  const t = useMessages('maker')
  const { rules } = draft
  const change = (changes: Partial<Rules>) => changeDraft({ rules: { ...rules, ...changes } })
  const rounds = rules.rounds !== null && rules.rounds < words.length ? rules.rounds : ALL
  const hosts = useMemo(() => hostsOf(words), [words])

  function alphabetName(choice: Draft['alphabet']): string {
    const chosen = findLanguage(choice)
    if (chosen) return chosen.name
    const name = t(choice === 'link' ? 'fromLink' : 'automatic')
    const known = choice === draft.alphabet && findLanguage(alphabet.lang)?.name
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
            onChange={({ target }) => change({ title: target.value })}
          />
        </label>
        <Select<Draft['alphabet']>
          label={t('alphabet')}
          value={draft.alphabet}
          options={[...(draft.source.kind === 'link' ? (['link'] as const) : []), 'guess', ...CODES]}
          nameOf={alphabetName}
          onChange={(chosen) => changeDraft({ alphabet: chosen })}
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
          onChange={(lives) => change({ lives })}
        />
        <Select
          label={site('figure')}
          value={rules.figure}
          options={RULE_CHOICES.figure}
          nameOf={site}
          onChange={(figure) => change({ figure })}
        />
        <Select
          label={t('order')}
          value={rules.order}
          options={RULE_CHOICES.order}
          nameOf={t}
          onChange={(order) => change({ order })}
        />
        <Select
          label={t('rounds')}
          value={rounds}
          options={including([ALL, ...ROUNDS.filter((count) => count < words.length)], rounds)}
          nameOf={(count) => (count === ALL ? t('allRounds', { count: words.length }) : `${count}`)}
          onChange={(count) => change({ rounds: count === ALL ? null : count })}
        />
        <Select
          label={site('hints')}
          value={rules.hints}
          options={RULE_CHOICES.hints}
          nameOf={site}
          onChange={(hints) => change({ hints })}
        />
      </div>
      <MoreOptions rules={rules} onChange={change} />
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
