import type { GameOptions, Word } from 'hangman-core'
import type { HangmanSettings } from 'hangman-element'

/** The options that decide which words are dealt, and how each is played. */
export interface LessonOptions extends Required<Pick<GameOptions, 'alphabet' | 'maxWrong' | 'shuffle' | 'rounds'>> {
  words: readonly Word[]
  timeLimitMs?: number
}

/** What a downloaded page holds for its script. The two always travel together, so it needs no version. */
export interface Lesson {
  /** Changes with the words and the rules, and not with a title or a hint. */
  id: string
  options: LessonOptions
  look: HangmanSettings
  /** Whether it reports to a learning platform. */
  isScorm: boolean
  /** In the page's language. `sent` and `recorded` have the placeholder `{{grade}}`. */
  texts: Record<'notRecorded' | 'refused' | 'offline' | 'retry' | 'sent' | 'recorded' | 'startsAgain', string>
}
