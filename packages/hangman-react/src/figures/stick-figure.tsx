import { fadeIn } from '../part/entrances.js'
import { stepsTaken, type FigureProps } from './figure.js'

const PATHS = {
  head: 'M82 24a11 11 0 1 0 .1 0',
  neck: 'M82 46v8',
  body: 'M82 46v32',
  'left-arm': 'M82 54q-9 5-15 15',
  'right-arm': 'M82 54q9 5 15 15',
  'left-leg': 'M82 78q-7 9-11 21',
  'right-leg': 'M82 78q7 9 11 21',
  face: 'M78 32v1M86 32v1M79 40h6',
  'left-hand': 'M67 69h-5',
  'right-hand': 'M97 69h5',
  'left-foot': 'M71 99h-5',
  'right-foot': 'M93 99h5',
}

type Part = keyof typeof PATHS

const SIX: Part[] = ['head', 'body', 'left-arm', 'right-arm', 'left-leg', 'right-leg']
const SEVEN: Part[] = ['head', 'neck', 'left-arm', 'right-arm', 'body', 'left-leg', 'right-leg']
const DETAILS: Part[] = ['face', 'left-hand', 'right-hand', 'left-foot', 'right-foot']

/** The parts in drawing order. With fewer than six lives, a miss draws several. */
const partsFor = (lives: number): Part[] => (lives <= SIX.length ? SIX : [...SEVEN, ...DETAILS].slice(0, lives))

/** The classic drawing: a gallows, and a figure that grows with each miss. */
export function StickFigure(props: FigureProps) {
  const parts = partsFor(props.maxWrong)
  return (
    <>
      <path className="hangman-frame" d="M10 113h100M30 113V9h52v15M30 29L50 9" />
      {parts.slice(0, stepsTaken(props, parts.length)).map((name) => (
        <path key={name} ref={fadeIn} className="hangman-stroke" data-part={name} d={PATHS[name]} pathLength={1} />
      ))}
    </>
  )
}
