import { Face, INK } from './face.js'
import { stepsTaken, type FigureProps } from './figure.js'

const STEPS = 12
const SNOW = '#f1f8ff'

/** A snowman that melts a little more with each miss. Use it as `<Gallows figure={Snowman}>`. */
export function Snowman(props: FigureProps) {
  const melted = stepsTaken(props, STEPS) / STEPS
  const between = (from: number, to: number) => Math.round((from + (to - from) * melted) * 10) / 10
  const isGone = melted === 1
  const body = between(25, 5)
  const neck = between(63, 102)
  const head = between(50, 94)

  return (
    <g strokeWidth={1.4} stroke={INK}>
      <g data-part="sun" transform={`translate(100 20) scale(${between(0.6, 1.15)})`} stroke="#f59f00" strokeWidth={2}>
        <circle r={8} fill="#ffd43b" />
        <path d="M0-12v-4M0 12v4M-12 0h-4M12 0h4M-9-9l-2-2M9 9l2 2M9-9l2-2M-9 9l-2 2" />
      </g>
      <ellipse
        data-part="puddle"
        cx={60}
        cy={109}
        rx={between(30, 52)}
        ry={between(4, 8)}
        fill="#a5d8ff"
        stroke="#4dabf7"
      />
      {[-1, 1].map((side) => (
        <path
          key={side}
          data-part={side < 0 ? 'left-arm' : 'right-arm'}
          d="M0 0h22M15 0l5-5M15 0l5 4"
          transform={`translate(${60 + 18 * side} ${between(76, 108)}) scale(${side} 1) rotate(${between(-35, 4)})`}
          stroke="#a9713c"
          strokeWidth={2.4}
        />
      ))}
      {!isGone && (
        <>
          <g data-part="body">
            <ellipse cx={60} cy={111 - body} rx={between(25, 30)} ry={body} fill={SNOW} />
            <path
              d={`M60 ${between(80, 106)}v.1m0 ${between(9, 1)}v.1m0 ${between(9, 1)}v.1`}
              strokeWidth={between(3.6, 2)}
            />
          </g>
          <ellipse data-part="head" cx={60} cy={head} rx={between(16, 14)} ry={between(16, 10)} fill={SNOW} />
          <path
            data-part="scarf"
            d={`M47 ${neck - 2}q13 6 26 0v5l-3 1 2 ${between(14, 3)}-6 1-2 ${between(-13, -2)}q-9 1-17-3z`}
            fill="#fa5252"
          />
        </>
      )}
      <g transform={`translate(60 ${isGone ? 108 : head - 1}) scale(1 ${isGone ? 0.7 : 1})`}>
        <Face {...props} />
        <path
          data-part="nose"
          d="M0-1.4l10 2.4-10 1.2z"
          transform={`rotate(${between(0, 20)})`}
          fill="#ff922b"
          stroke="#e8590c"
          strokeWidth={0.8}
        />
      </g>
      <g
        data-part="hat"
        transform={
          isGone
            ? 'translate(32 102) rotate(-20)'
            : `translate(${between(59, 53)} ${between(37, 87)}) rotate(${between(-5, -28)})`
        }
      >
        <path d="M-9 0v-17h18V0M-15 0h30v3h-30z" fill="#5c7cfa" />
        <path d="M-9-5h18v5h-18z" fill="#ffd43b" />
      </g>
    </g>
  )
}
