import type { GameSnapshot } from 'hangman-core'
import type { Lesson } from '../lesson.js'
import type { News } from '../notice.js'
import type { Platform, Values } from './platform.js'
import { writeRecord } from './record.js'
import { gradeOf, interactionOf, timespanOf } from './report.js'

/** A commit may block the page for a request, so in mid-word it waits for a pause in the typing. */
const PAUSE_MS = 1500

interface RecorderOptions {
  platform: Platform
  lesson: Lesson
  seed: string
  getTimeLeft: () => number | undefined
  tell: (news: News) => void
}

/** Reports the first pass to the platform. What is played after it is practice. */
export function createRecorder({ platform, lesson, seed, getTimeLeft, tell }: RecorderOptions, first: GameSnapshot) {
  let game = first
  let timer: ReturnType<typeof setTimeout> | undefined

  /** All that the platform should hold. A word's interaction has the number of its round, so sending it again is safe. */
  function valuesNow(): Values {
    const interactions = game.results.flatMap((result, index) =>
      Object.entries(interactionOf(result, lesson.options.words)).map(
        ([field, value]) => [`cmi.interactions.${index}.${field}`, value] as const,
      ),
    )
    // With Moodle's "Force completed", the first score ends the attempt.
    const score = game.results.length > 0 ? { min: 0, max: 100, raw: gradeOf(game) } : {}
    return new Map([
      ['cmi.suspend_data', writeRecord(lesson.id, seed, game, game.answer ? undefined : getTimeLeft())],
      ['cmi.core.session_time', timespanOf(performance.now())],
      ...interactions,
      ...Object.entries(score).map(([field, value]) => [`cmi.core.score.${field}`, `${value}`] as const),
      ['cmi.core.lesson_status', game.finished ? 'completed' : 'incomplete'],
      ['cmi.core.exit', game.finished ? '' : 'suspend'],
    ])
  }

  function commit(): void {
    clearTimeout(timer)
    const kind = platform.save(valuesNow())
    if (kind !== 'sent') tell({ kind, retry: commit })
    else tell(game.finished ? { kind, grade: gradeOf(game) } : { kind: 'recording' })
  }

  /** Reports a move or a new word. */
  function track(next: GameSnapshot): void {
    if (game.finished) return
    const hasNewResult = next.results.length > game.results.length
    game = next
    clearTimeout(timer)
    if (hasNewResult) commit()
    else timer = setTimeout(commit, PAUSE_MS)
  }

  return { track, commit }
}
