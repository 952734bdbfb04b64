import type { FigureProps } from './figure.js'

/** The outline of the coloured figures. Their fills are light, so it shows on any page. */
export const INK = '#33303e'

/** A face around the origin. It worries as the lives run out, and beams at a win. */
export function Face({ wrong, maxWrong, status }: FigureProps) {
  const worry = status === 'lost' ? 1 : Math.min(wrong / maxWrong, 1)
  const curve = Math.round(50 - 90 * worry) / 10
  return (
    <g data-part="face" stroke={INK} strokeWidth={1.4}>
      {status === 'won' ? (
        <>
          <path d="M-6.5-2q2-3 4 0M2.5-2q2-3 4 0" />
          <path d="M-4 3h8a4 4 0 0 1-8 0" fill={INK} />
        </>
      ) : (
        <>
          <path d="M-4.5-3v.4M4.5-3v.4" strokeWidth={2.6} />
          <path d={`M-4 ${(5 - curve / 4).toFixed(1)}q4 ${curve} 8 0`} />
        </>
      )}
    </g>
  )
}
