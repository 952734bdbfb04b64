import type { HangmanGameElement } from 'hangman-element'
import type { Lesson } from '../lesson.js'
import type { News } from '../notice.js'
import { Platform } from './platform.js'
import { isNewer, readRecord } from './record.js'
import { createRecorder } from './recorder.js'
import { gradeOf } from './report.js'
import { resume } from './resume.js'

type Tell = (news: News) => void

const newSeed = () => Math.floor(Math.random() * 2 ** 32).toString(36)

const hasGrade = (platform: Platform) =>
  /^(completed|passed|failed)$/.test(platform.get('cmi.core.lesson_status') ?? '')

const isOnlyLooking = (platform: Platform) =>
  /^(browse|review)$/.test(platform.get('cmi.core.lesson_mode') ?? '') ||
  platform.get('cmi.core.credit') === 'no-credit'

/** Resumes the game and, unless it already has its grade, records it. It returns the function that commits. */
function openAttempt(game: HangmanGameElement, lesson: Lesson, platform: Platform, tell: Tell): (() => void) | void {
  const record = platform.get('cmi.suspend_data')
  // Progress that cannot be read must not be written over.
  if (record === undefined || isNewer(record)) return tell({ kind: 'notRecorded' })

  const progress = readRecord(record, lesson.id, lesson.options.alphabet)
  const resumed = progress && resume(progress, lesson.options)
  const options = resumed?.options ?? { seed: newSeed() }
  Object.assign(game, options)

  const grade = Number(platform.get('cmi.core.score.raw')) || 0
  // A platform with a pass mark of its own may call an attempt failed that is only half done.
  const isHalfDone = resumed?.snapshot.finished === false
  const isGradeBehind = resumed !== undefined && grade !== gradeOf(resumed.snapshot) && !isOnlyLooking(platform)
  if (hasGrade(platform) && !isHalfDone && !isGradeBehind) return tell({ kind: 'recorded', grade })
  if (isOnlyLooking(platform)) return tell({ kind: 'notRecorded' })

  const startsAgain = record !== '' && !resumed
  const tellPupil = (news: News) => {
    const isFirstWord = news.kind === 'recording' && game.snapshot.results.length === 0
    tell(startsAgain && isFirstWord ? { kind: 'startsAgain' } : news)
  }
  const recorder = createRecorder(
    { platform, lesson, seed: options.seed, getTimeLeft: () => game.getTimeLeft(), tell: tellPupil },
    game.snapshot,
  )
  recorder.commit()
  game.addEventListener('hangman-move', () => recorder.track(game.snapshot))
  game.addEventListener('hangman-round-start', () => recorder.track(game.snapshot))
  addEventListener('online', recorder.commit)
  return recorder.commit
}

/** Ties a game that is not yet in the page to the platform around it. Nothing is kept in the browser. */
export function playOnPlatform(game: HangmanGameElement, lesson: Lesson, tell: Tell): void {
  const platform = Platform.open()
  if (!platform) return tell({ kind: 'notRecorded' })
  const commit = openAttempt(game, lesson, platform, tell)
  let isOpen = true

  // A phone may close a hidden tab without another event.
  document.addEventListener('visibilitychange', () => {
    if (isOpen && document.hidden) commit?.()
  })
  addEventListener('pagehide', () => {
    if (!isOpen) return
    isOpen = false
    commit?.()
    platform.finish()
  })
  // A page that comes back from the browser's cache has said goodbye to the platform.
  addEventListener('pageshow', () => {
    if (!isOpen) location.reload()
  })
}
