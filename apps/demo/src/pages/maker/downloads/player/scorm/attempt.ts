import type { HangmanGameElement } from 'hangman-element'
import type { Lesson } from '../lesson.js'
import type { News } from '../notice.js'
import { Platform } from './platform.js'
import { isNewer, readRecord } from './record.js'
import { createRecorder } from './recorder.js'
import { resume } from './resume.js'

type Tell = (news: News) => void

const newSeed = () => Math.floor(Math.random() * 2 ** 32).toString(36)

const hasGrade = (platform: Platform) =>
  /^(completed|passed|failed)$/.test(platform.get('cmi.core.lesson_status') ?? '')

const isOnlyLooking = (platform: Platform) =>
  /^(browse|review)$/.test(platform.get('cmi.core.lesson_mode') ?? '') ||
  platform.get('cmi.core.credit') === 'no-credit'

/** Puts the game where it was left and, unless the grade stands already, records it. It gives the way to commit. */
function takeUp(game: HangmanGameElement, lesson: Lesson, platform: Platform, tell: Tell): (() => void) | void {
  const record = platform.get('cmi.suspend_data')
  // Progress that cannot be read must not be written over.
  if (record === undefined || isNewer(record)) return tell({ kind: 'notRecorded' })

  const progress = readRecord(record, lesson.id, lesson.options.alphabet)
  const resumed = progress && resume(progress, lesson.options)
  const options = resumed?.options ?? { seed: newSeed() }
  Object.assign(game, options)

  // A platform with a pass mark of its own may call an attempt failed that is only half done.
  const isHalfDone = resumed?.snapshot.finished === false
  if (hasGrade(platform) && !isHalfDone) {
    return tell({ kind: 'recorded', grade: Number(platform.get('cmi.core.score.raw')) || 0 })
  }
  if (isOnlyLooking(platform)) return tell({ kind: 'notRecorded' })

  const startsAgain = record !== '' && !resumed
  const recorder = createRecorder({
    platform,
    lesson,
    seed: options.seed,
    reported: resumed?.snapshot.results.length ?? 0,
    tell: (news) => {
      const isFirstWord = news.kind === 'recording' && game.snapshot.results.length === 0
      tell(startsAgain && isFirstWord ? { kind: 'startsAgain' } : news)
    },
  })
  recorder.begin(resumed?.snapshot ?? game.snapshot)
  game.addEventListener('hangman-move', () => recorder.track(game.snapshot))
  game.addEventListener('hangman-round-start', () => recorder.track(game.snapshot))
  return recorder.commit
}

/** Ties a game that is not yet in the page to the platform around it. Nothing is kept in the browser. */
export function playOnPlatform(game: HangmanGameElement, lesson: Lesson, tell: Tell): void {
  const platform = Platform.open()
  if (!platform) return tell({ kind: 'notRecorded' })
  const commit = takeUp(game, lesson, platform, tell)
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
