import { stepsTaken, type FigureProps } from './figure.js'

// Each part is a name and a path.
const HEAD = ['head', 'M82 24a11 11 0 1 0 .1 0']
const ARMS = [
  ['left-arm', 'M82 54q-9 5-15 15'],
  ['right-arm', 'M82 54q9 5 15 15'],
]
const BODY = ['body', 'M82 46v32']
const NECK = ['neck', 'M82 46v8']
const REST = [
  ['left-leg', 'M82 78q-7 9-11 21'],
  ['right-leg', 'M82 78q7 9 11 21'],
  ['face', 'M78 32v1M86 32v1M79 40h6'],
  ['left-hand', 'M67 69h-5'],
  ['right-hand', 'M97 69h5'],
  ['left-foot', 'M71 99h-5'],
  ['right-foot', 'M93 99h5'],
]

/** The classic drawing: a gallows, and a figure that grows with each miss. */
export function StickFigure(props: FigureProps) {
  const lives = Math.max(props.maxWrong, 6)
  const parts = [HEAD, ...(lives > 6 ? [NECK, ...ARMS, BODY] : [BODY, ...ARMS]), ...REST].slice(0, lives)
  return (
    <g className="hangman-figure">
      <path d="M10 113h100M30 113V9h52v15M30 29L50 9" />
      {parts.slice(0, stepsTaken(props, parts.length)).map(([name, path]) => (
        <path key={name} data-part={name} d={path} pathLength={1} />
      ))}
    </g>
  )
}
