import { Face, INK } from './face.js'
import { stepsTaken, type FigureProps } from './figure.js'

// Where each fallen petal lands: its x position and its angle.
const FALLEN = [
  [78, 84],
  [42, -86],
  [93, 80],
  [27, -80],
  [84, 66],
  [36, -68],
  [72, 52],
  [48, -54],
  [97, 50],
  [23, -50],
  [87, 34],
  [33, -36],
] as const

/** A flower that loses a petal with each miss. Use it as `<Gallows figure={Flower}>`. */
export function Flower(props: FigureProps) {
  const count = Math.min(Math.max(props.maxWrong, 6), FALLEN.length)
  const fallen = stepsTaken(props, count)
  const width = 17 - count / 2
  const petal = `M0 0C${-width}-8 ${-width}-27 0-27S${width}-8 0 0`

  return (
    <g strokeWidth={1.4}>
      <path d="M8 113h104" strokeWidth={3} />
      <path data-part="stem" d="M60 111c-5-22 6-38 0-66" stroke="#3f9b54" strokeWidth={4} />
      <path
        data-part="leaves"
        d="M59 97C48 98 40 91 38 81c11-1 20 6 21 16M61 89c1-10 9-15 20-14-2 10-10 15-20 14"
        fill="#6cc47c"
        stroke={INK}
      />
      {FALLEN.slice(0, count).map(([x, angle], index) =>
        index < fallen ? (
          <path
            key={`fallen-${index}`}
            data-part="fallen-petal"
            d={petal}
            transform={`translate(${x} 108) rotate(${angle}) scale(.6)`}
            fill="#e9b3c4"
            stroke={INK}
          />
        ) : (
          <path
            key={index}
            data-part="petal"
            d={petal}
            transform={`translate(60 40) rotate(${Math.round(((index + 1) * 360) / count)}) translate(0 -8)`}
            fill="#f783ac"
            stroke={INK}
          />
        ),
      )}
      <g transform="translate(60 40)">
        <circle r={13} fill="#ffd43b" stroke={INK} />
        <Face {...props} />
      </g>
    </g>
  )
}
