import { Face, INK } from './face.js'
import { stepsTaken, type FigureProps } from './figure.js'

// From the middle outwards, so that any number of balloons makes a bunch.
const PLACES = [
  [60, 36],
  [42, 39],
  [78, 39],
  [50, 19],
  [70, 19],
  [88, 23],
  [32, 23],
  [25, 43],
  [95, 43],
  [60, 13],
  [16, 28],
  [104, 28],
] as const
const COLOURS = ['#ff6b6b', '#ffd43b', '#4dabf7', '#69db7c', '#cc8cf2', '#ffa94d', '#f783ac']

/** A bunch of balloons, one for each life, that pop one by one. Use it as `<Gallows figure={Balloons}>`. */
export function Balloons(props: FigureProps) {
  const count = Math.min(props.maxWrong, PLACES.length)
  const popped = stepsTaken(props, count)
  const whole = PLACES.slice(0, count - popped)
  const burst = popped > 0 && PLACES[whole.length]
  // The basket sinks, and is on the ground when the last balloon is gone.
  const knot = 64 + Math.round((16 * popped) / count)

  return (
    <g strokeWidth={1.4}>
      <path d="M8 113h104" strokeWidth={3} />
      <path d={whole.map(([x, y]) => `M${x} ${y + 13}Q${x} ${y + 22} 60 ${knot}`).join('')} strokeWidth={0.7} />
      {burst && (
        <path
          key={popped}
          data-part="pop"
          d="M0-5v-5M4-3l5-3M4 3l5 3M0 5v5M-4 3l-5 3M-4-3l-5-3"
          transform={`translate(${burst.join(' ')})`}
          stroke="#f76707"
          strokeWidth={2}
        />
      )}
      {whole
        .map((place, index) => (
          <g key={index} data-part="balloon" transform={`translate(${place.join(' ')})`}>
            <path d="M0 11C-13 6-13-12 0-12S13 6 0 11l2 3h-4z" fill={COLOURS[index % COLOURS.length]} stroke={INK} />
            <path d="M-6-3q0-4 4-5" stroke="#fff" />
          </g>
        ))
        .reverse()}
      <g data-part="basket" transform={`translate(60 ${knot + 13})`}>
        {whole.length > 0 && <path d="M-14 8q-1-17 14-21 15 4 14 21" strokeWidth={0.7} />}
        <g fill="#f3c98b" stroke={INK}>
          <circle cx={-7} cy={-7} r={3.2} />
          <circle cx={7} cy={-7} r={3.2} />
          <circle r={9.5} />
          <path d="M-14 8h28l-3 11h-22zM-12 13.5h24M-5 8v11M5 8v11" fill="#d9975b" />
        </g>
        <g transform="translate(0 -1) scale(.8)">
          <Face {...props} />
        </g>
      </g>
    </g>
  )
}
