import { useId, useRef, useState } from 'react'
import { Icon } from '../../../controls/icon.js'
import type { Game } from '../../../game/link/game.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { lessonOf, lessonOptionsOf } from './lesson-of.js'
import { roundsIn } from './player/lesson.js'
import { mostRounds } from './player/scorm/record.js'

/** A slow double tap, which should not save two files. */
const SECOND_TAP_MS = 800

/** The game as files: one page that plays offline, and a package for a learning platform. */
export function Downloads({ game }: { game: Game }) {
  const site = useMessages('site')
  const classes = useMessages('class')
  const t = useMessages('downloads')
  const { code, locale } = useLanguage()
  const id = useId()
  const lastPress = useRef({ isScorm: false, time: -Infinity })
  const [hasFailed, setFailed] = useState(false)
  const total = roundsIn(lessonOptionsOf(game))
  const max = mostRounds(game.alphabet)

  async function save(isScorm: boolean, time: number) {
    if (isScorm && total > max) return
    if (isScorm === lastPress.current.isScorm && time - lastPress.current.time < SECOND_TAP_MS) return
    lastPress.current = { isScorm, time }
    const texts = {
      round: classes('round'),
      notRecorded: t('notRecorded'),
      refused: t('refused'),
      retry: t('retry'),
      recorded: t('recorded'),
      startsAgain: t('startsAgain'),
    }
    try {
      const { download } = await import('./download.js')
      download({
        title: game.title.trim() || site('site'),
        lang: code,
        dir: locale.alphabet.dir ?? 'ltr',
        noScript: t('noScript'),
        lesson: { ...lessonOf(game), isScorm, texts },
      })
      setFailed(false)
    } catch (error) {
      console.error(error)
      setFailed(true)
    }
  }

  const choice = (kind: 'html' | 'scorm', obstacle?: string) => (
    <div className="maker-download">
      <button
        type="button"
        className="button"
        aria-disabled={obstacle ? true : undefined}
        aria-describedby={`${id}-${kind}`}
        onClick={({ timeStamp }) => void save(kind === 'scorm', timeStamp)}
      >
        <Icon name="download" />
        {t(kind)}
      </button>
      <p id={`${id}-${kind}`} className={obstacle ? 'notice warning' : 'muted'}>
        {obstacle ?? t(`${kind}Note`)}
      </p>
    </div>
  )
  return (
    <section className="stack maker-downloads" aria-labelledby={id}>
      <h3 id={id}>{t('title')}</h3>
      <div className="maker-download-choices">
        {choice('html')}
        {choice('scorm', total > max ? t('tooLong', { max, total }) : undefined)}
      </div>
      {hasFailed && (
        <p role="alert" className="notice error">
          {t('failed')}
        </p>
      )}
      {game.words.some(({ clue }) => clue?.image || clue?.audio) && <p className="notice">{t('onlineClues')}</p>}
      <p className="muted">{t('readable')}</p>
    </section>
  )
}
