import { useId, useState } from 'react'
import { hostsOf } from '../../../game/link/clues.js'
import { roundsOf, type Game } from '../../../game/link/game.js'
import { useLanguage } from '../../../language/language.js'
import { useMessages } from '../../../language/messages.js'
import { exercisesIn, MAX_EXERCISES } from '../worksheet/exercises.js'
import { WorksheetDialog } from '../worksheet/worksheet-dialog.js'
import { Choice } from './choice.js'
import { lessonOf } from './lesson-of.js'
import { mostRounds } from './player/scorm/record.js'

/** The game away from this site: a worksheet, one page that plays offline, and a package for a learning platform. */
export function Downloads({ game }: { game: Game }) {
  const site = useMessages('site')
  const t = useMessages('downloads')
  const worksheet = useMessages('worksheet')
  const { code, locale } = useLanguage()
  const id = useId()
  const [isPrinting, setPrinting] = useState(false)
  const [hasFailed, setFailed] = useState(false)
  const rounds = roundsOf(game)
  const total = rounds === 'all' ? game.words.length : rounds
  const max = mostRounds(game.alphabet, game.wholeWord)
  const onPaper = { total: exercisesIn(game), max: MAX_EXERCISES }

  async function save(isScorm: boolean) {
    const texts = {
      notRecorded: t('notRecorded'),
      refused: t('refused'),
      offline: t('offline'),
      sent: t('sent'),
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

  return (
    <section className="stack maker-downloads" aria-labelledby={id}>
      <h3 id={id}>{t('title')}</h3>
      <div className="maker-download-choices">
        <Choice
          icon="print"
          label={worksheet('open')}
          note={worksheet('note')}
          obstacle={onPaper.total > onPaper.max ? worksheet('tooLong', onPaper) : undefined}
          onPress={() => setPrinting(true)}
        />
        <Choice icon="download" label={t('html')} note={t('htmlNote')} onPress={() => void save(false)} />
        <Choice
          icon="download"
          label={t('scorm')}
          note={t('scormNote')}
          obstacle={total > max ? t('tooLong', { max, total }) : undefined}
          onPress={() => void save(true)}
        />
      </div>
      {hasFailed && (
        <p role="alert" className="notice error">
          {t('failed')}
        </p>
      )}
      {hostsOf(game.words).length > 0 && <p className="notice">{t('onlineClues')}</p>}
      <p className="muted">{t('readable')}</p>
      {isPrinting && <WorksheetDialog game={game} onClose={() => setPrinting(false)} />}
    </section>
  )
}
