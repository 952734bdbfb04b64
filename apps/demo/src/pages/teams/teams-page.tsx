import { useMemo, useState } from 'react'
import { Page, type PageProps } from '../../controls/page.js'
import { BadLink } from '../../game/link/bad-link.js'
import { readCode, type OpenedGame } from '../../game/link/code.js'
import { useMessages } from '../../language/messages.js'
import { useStore } from '../../storage/store.js'
import { MatchView } from './match-view.js'
import { changeMatch, matchStore } from './saved-matches.js'
import { TeamsForm } from './teams-form.js'
import './teams.css'

function Teams({ opened }: { opened: OpenedGame }) {
  const t = useMessages('teams')
  const match = useStore(matchStore).find(({ id }) => id === opened.id)
  const [lastNames, setLastNames] = useState(['', ''])

  function begin(names: string[]) {
    changeMatch(opened.id, () => ({ names, seed: Math.random().toString(36).slice(2), steps: [] }))
  }

  if (!match) {
    return (
      <Page title={opened.game.title || t('teams')}>
        <TeamsForm initialNames={lastNames} onBegin={begin} />
      </Page>
    )
  }
  const restart = () => {
    setLastNames(match.names)
    changeMatch(opened.id, () => undefined)
  }
  return <MatchView opened={opened} match={match} onRestart={restart} />
}

/** A link's game, played by teams in turn on one screen. */
export default function TeamsPage({ rest }: PageProps) {
  const opened = useMemo(() => readCode(rest), [rest])
  return 'fault' in opened ? <BadLink fault={opened.fault} /> : <Teams key={opened.id} opened={opened} />
}
