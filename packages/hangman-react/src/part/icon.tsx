const PATHS = {
  clock: 'M12 5a8 8 0 1 0 .1 0M12 9v4l3 2M9 2h6',
  speaker: 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12',
}

/** A line drawing in the text's colour and size. It is hidden from screen readers. */
export const Icon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg
    className="hangman-icon"
    viewBox="0 0 24 24"
    width="20"
    height="20"
    fill="none"
    stroke="currentColor"
    aria-hidden
  >
    <path d={PATHS[name]} />
  </svg>
)
