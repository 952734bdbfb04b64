import type { GameSnapshot } from 'hangman-core'
import type { Lesson } from '../lesson.js'
import type { News } from '../notice.js'
import type { Platform } from './platform.js'
import { writeRecord } from './record.js'
import { gradeOf, interactionOf, timespanOf } from './report.js'

/** A commit may hold the page up for a request, so in mid-word it waits for a pause in the typing. */
const PAUSE_MS = 1500

interface RecorderOptions {
  platform: Platform
  lesson: Lesson
  seed: string
  /** The number of words that earlier visits have reported. */
  reported: number
  tell: (news: News) => void
}

/** Reports the first pass to the platform. What is played after it is practice. */
export function createRecorder({ platform, lesson, seed, reported, tell }: RecorderOptions) {
  // Interactions cannot be read back, and only some platforms count those of earlier visits.
  let interactions = Number(platform.get('cmi.interactions._count')) || 0
  let finalGrade: number | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function commit(): void {
    clearTimeout(timer)
    platform.set('cmi.core.session_time', timespanOf(performance.now()))
    if (!platform.commit()) tell({ kind: 'refused', retry: commit })
    else tell(finalGrade === undefined ? { kind: 'recording' } : { kind: 'recorded', grade: finalGrade })
  }

  function reportStanding(game: GameSnapshot): void {
    for (const result of game.results.slice(reported)) {
      for (const [field, value] of Object.entries(interactionOf(result, lesson.options.words))) {
        platform.set(`cmi.interactions.${interactions}.${field}`, value)
      }
      interactions++
    }
    reported = game.results.length
    platform.set('cmi.core.score.min', '0')
    platform.set('cmi.core.score.max', '100')
    platform.set('cmi.core.score.raw', `${gradeOf(game)}`)
    platform.set('cmi.core.lesson_status', game.finished ? 'completed' : 'incomplete')
    platform.set('cmi.core.exit', game.finished ? '' : 'suspend')
    if (game.finished) finalGrade = gradeOf(game)
    commit()
  }

  /** Reports a move or a new word. */
  function track(game: GameSnapshot): void {
    if (finalGrade !== undefined) return
    platform.set('cmi.suspend_data', writeRecord(lesson.id, seed, game))
    if (game.results.length > reported) return reportStanding(game)
    clearTimeout(timer)
    timer = setTimeout(commit, PAUSE_MS)
  }

  function begin(game: GameSnapshot): void {
    track(game)
    reportStanding(game)
  }

  return { begin, track, commit }
}
