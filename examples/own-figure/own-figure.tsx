import { Hangman, type FigureProps } from 'hangman-react'
import 'hangman-react/styles.css'

function Battery({ wrong, maxWrong }: FigureProps) {
  const charge = 1 - wrong / maxWrong
  return (
    <>
      <path d="M10 35h92v50H10zM102 50h8v20h-8" />
      <rect
        data-part="charge"
        x={16}
        y={41}
        width={80 * charge}
        height={38}
        fill={charge > 0.3 ? '#2f9e44' : '#e03131'}
        stroke="none"
      />
    </>
  )
}

export const OwnFigure = () => <Hangman words={['voltage']} figure={Battery} maxWrong={4} />
