import { Gallows, Keyboard, Score } from 'hangman-react'
import { useState } from 'react'
import { useFocusRescue } from '../../controls/use-focus-rescue.js'
import { FIGURES } from '../../game/figures.js'
import { Failure } from '../../controls/failure.js'
import { useAdvice } from '../../game/solver/use-advice.js'
import { Stage } from '../../game/stage.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { useSettings } from '../../storage/settings.js'
import { Places } from './places.js'
import { Question } from './question.js'
import { viewOf, type Reply, type Riddle } from './riddle.js'
import type { Knowledge } from './use-vocabulary.js'

interface GuessGameProps {
  riddle: Riddle
  knowledge: Knowledge
  /** Called with the riddle after a reply or an undo, and with none to begin again. */
  onChange: (riddle: Riddle | undefined) => void
}

/** A round in which the computer asks for letters, and the player marks where each falls. */
export function GuessGame({ riddle, knowledge, onChange }: GuessGameProps) {
  const t = useMessages('solver')
  const { alphabet } = useWordLanguage().locale
  const { figure, layout } = useSettings()
  const view = viewOf(riddle, alphabet)
  const playing = view.status === 'playing'
  const { advice: [advice] = [], retry } = useAdvice(playing && knowledge.known ? [view] : [], knowledge.known)
  const [marked, setMarked] = useState<{ riddle: string; reply: Reply }>()
  useFocusRescue('.hangman')

  // A question that is being answered, or was brought back, stands even if the solver would now ask another.
  const standing = marked?.riddle === JSON.stringify(riddle) ? marked.reply : undefined
  const draft = standing ?? (advice?.best ? { letter: advice.best, places: [] } : undefined)
  const { replies } = riddle
  const mark = (next: Reply, on = riddle) => setMarked({ riddle: JSON.stringify(on), reply: next })

  function reply() {
    setMarked(undefined)
    if (!playing) onChange(undefined)
    else if (draft) onChange({ ...riddle, replies: [...replies, draft] })
  }

  function undo() {
    if (draft?.places.length) return mark({ ...draft, places: draft.places.slice(0, -1) })
    const last = replies.at(-1)
    if (!last) return onChange(undefined)
    const earlier = { ...riddle, replies: replies.slice(0, -1) }
    mark(last, earlier)
    onChange(earlier)
  }

  return (
    <Stage game={view} className="guess" captureKeys="off">
      <div className="stage-score">
        <Score lives={view.lives} />
        {playing && (
          <button type="button" className="button quiet" onClick={() => onChange(undefined)}>
            {t('another')}
          </button>
        )}
      </div>
      <Gallows figure={FIGURES[figure]} />
      <div className="stage-hint" role="status">
        {retry && playing ? (
          <Failure retry={retry} />
        ) : (
          <Question status={view.status} letter={draft?.letter} advice={advice} />
        )}
        {playing && !retry && knowledge.retry && (
          <Failure retry={knowledge.retry} message="fewWords" className="guess-few" />
        )}
      </div>
      <Places slots={view.slots} playing={playing} draft={draft} onChange={mark} />
      <div className="stage-actions">
        {/* One element for every step, so that the focus stays on it. */}
        <button type="button" className="button primary" aria-disabled={playing && !draft} onClick={reply} data-costly>
          {t(!playing ? 'another' : draft?.places.length ? 'yes' : 'no')}
        </button>
        <button type="button" className="button" data-costly onClick={undo}>
          {t('undo')}
        </button>
      </div>
      <Keyboard layout={layout} />
    </Stage>
  )
}
