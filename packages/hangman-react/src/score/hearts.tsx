/** With more lives than this, a single heart is shown beside the number. */
const MOST_HEARTS = 10
const WIDTH = 24

/** A heart for each life: full while it is left, and hollow once it is spent. */
export function Hearts({ lives, maxWrong }: { lives: number; maxWrong: number }) {
  const count = maxWrong > MOST_HEARTS ? 1 : Math.max(1, maxWrong)
  return (
    <svg className="hangman-hearts" viewBox={`0 0 ${count * WIDTH} 22`} height="18" stroke="currentColor" aria-hidden>
      {Array.from({ length: count }, (_, index) => (
        <path
          key={index}
          d={`M${index * WIDTH + 12} 20c-14-9-9-17-4.5-17c2 0 3.5 1 4.5 3c1-2 2.5-3 4.5-3c4.5 0 9.5 8-4.5 17z`}
          fill={index < lives ? 'currentColor' : 'none'}
        />
      ))}
    </svg>
  )
}
