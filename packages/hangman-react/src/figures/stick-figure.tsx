import { stepsTaken, type FigureProps } from './figure.js'

// In drawing order, each with the fewest lives at which it is used.
const PARTS = [
  ['head', 1, 'M82 24a11 11 0 0 0 0 22a11 11 0 0 0 0-22'],
  ['neck', 7, 'M82 46v8'],
  ['left-arm', 1, 'M82 54q-9 5-15 15'],
  ['right-arm', 1, 'M82 54q9 5 15 15'],
  ['body', 7, 'M82 54v24'],
  ['left-leg', 1, 'M82 78q-7 9-11 21'],
  ['right-leg', 1, 'M82 78q7 9 11 21'],
  ['left-hand', 9, 'M62 69h5v5'],
  ['right-hand', 9, 'M102 69h-5v5'],
  ['left-foot', 11, 'M71 99h-7'],
  ['right-foot', 11, 'M93 99h7'],
] as const

function partsFor(lives: number) {
  const parts = PARTS.filter(([, from]) => lives >= from).map(([name, , path]): [string, string] => [name, path])
  if (lives < 7) parts.splice(1, 0, ['body', 'M82 46v32'])
  // Hands and feet come in pairs; the face makes up an odd one.
  if (lives > parts.length) parts.push(['face', 'M78 32v1M86 32v1M79 40q3-2 6 0'])
  return parts
}

/** The classic drawing: a gallows, and a figure that grows with each miss. */
export function StickFigure(props: FigureProps) {
  const parts = partsFor(props.maxWrong)
  return (
    <>
      <path className="hangman-frame" d="M10 113h100M30 113V9h52v15M30 29L50 9M18 113l12-14 12 14" />
      {parts.slice(0, stepsTaken(props, parts.length)).map(([name, path]) => (
        <path key={name} className="hangman-stroke" data-part={name} d={path} pathLength={1} />
      ))}
    </>
  )
}
