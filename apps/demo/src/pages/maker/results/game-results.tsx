import { useMemo, useState } from 'react'
import { saveFile } from '../../../browser/save-file.js'
import { Icon } from '../../../controls/icon.js'
import type { OpenedGame } from '../../../game/link/code.js'
import { readResults } from '../../../game/result/code.js'
import { roomIn } from '../../../game/result/hand-in.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { fileNameOf } from '../downloads/file-name.js'
import { noteRemoved } from '../live/rows.js'
import { csvOf } from './csv.js'
import { HardWords } from './hard-words.js'
import { PasteBox } from './paste-box.js'
import { TallyTable } from './tally-table.js'
import { tallyOf, type PupilTally } from './tally.js'

/** One game, and the codes of its results. */
export interface GameResultsProps {
  /** The versions of the game, the latest first. */
  games: readonly [OpenedGame, ...OpenedGame[]]
  codes: readonly string[]
  /** Resolves to whether the change was stored. */
  onChange: (change: (codes: readonly string[]) => string[]) => Promise<boolean>
}

const countOf = (codes: readonly string[], code: string) => codes.filter((other) => other === code).length

/** The box that takes a game's results, their table, and what to do with it. */
export function GameResults(props: GameResultsProps) {
  const {
    games: [{ game }],
    codes,
    onChange,
  } = props
  const t = useMessages('results')
  const live = useMessages('live')
  const language = useLanguage().code
  const results = useMemo(() => readResults(codes), [codes])
  const tally = useMemo(() => tallyOf(game, results, language), [game, results, language])
  const [removed, setRemoved] = useState<PupilTally & { copies: number }>()

  function remove(pupil: PupilTally) {
    noteRemoved(pupil.code)
    void onChange((before) => before.filter((_, place) => place !== before.lastIndexOf(pupil.code)))
    setRemoved({ ...pupil, copies: countOf(codes, pupil.code) })
  }

  function restore({ code }: PupilTally) {
    void onChange((before) => [...before, code])
    setRemoved(undefined)
  }

  function download() {
    const name = `${fileNameOf(`${game.title} ${t('results')}`)}.csv`
    saveFile(new File([csvOf(tally, t, navigator.language)], name, { type: 'text/csv' }))
  }

  return (
    <>
      <PasteBox {...props} />
      {removed && countOf(codes, removed.code) < removed.copies && (
        <p className="notice row" role="status">
          {t('removed', { name: removed.name })}
          <button type="button" className="button" onClick={() => restore(removed)}>
            <Icon name="undo" />
            {t('undo')}
          </button>
        </p>
      )}
      {tally.pupils.length > 0 && (
        <>
          <TallyTable tally={tally} lang={game.alphabet.lang} onRemove={remove} />
          <div className="row">
            <button type="button" className="button" onClick={download}>
              <Icon name="download" />
              {t('csv')}
            </button>
            <small>{t('csvNote')}</small>
          </div>
          <HardWords game={game} tally={tally} />
        </>
      )}
      <p className="muted">{results.some(({ link }) => roomIn(link)) ? live('forged') : t('forged')}</p>
    </>
  )
}
