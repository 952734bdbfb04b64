import { isComposing } from '../../controls/is-composing.js'
import { NAME_LENGTH } from '../../game/result/hand-in.js'
import { TitleBar } from '../../game/title-bar.js'
import { useMessages } from '../../language/messages.js'
import { StartAgain } from './start-again.js'
import type { Lesson } from './use-lesson.js'

const focusBoard = () => document.querySelector<HTMLElement>('.hangman')?.focus()

/** Above every round: the game's title, whose game it is, and the way for the next pupil to begin. */
export function PupilBar({ lesson }: { lesson: Lesson }) {
  const t = useMessages('class')
  return (
    <TitleBar title={lesson.link.title}>
      <div className="pupil">
        <input
          data-pauses
          dir="auto"
          autoComplete="off"
          enterKeyHint="done"
          maxLength={NAME_LENGTH}
          aria-label={t('name')}
          placeholder={t('name')}
          value={lesson.name}
          onChange={({ target }) => lesson.rename(target.value)}
          onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !isComposing(nativeEvent) && focusBoard()}
        />
        <StartAgain name={lesson.name} onRestart={lesson.restart} />
      </div>
    </TitleBar>
  )
}
