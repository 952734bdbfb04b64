import { useEffect, useRef, useState } from 'react'
import type { Language } from '../part/language.js'

/** A picture clue, or a message if it fails to load. */
export function PictureClue({ src, alt, language: { label } }: { src: string; alt?: string; language: Language }) {
  const image = useRef<HTMLImageElement>(null)
  const [hasFailed, setFailed] = useState(false)

  // A server-rendered image may fail before React attaches `onError`. Setting `src` again fires the error again.
  useEffect(() => {
    if (image.current?.complete && image.current.naturalWidth === 0) image.current.src = src
  }, [src])

  if (!hasFailed) {
    return (
      <img
        ref={image}
        className="hangman-image"
        src={src}
        alt={alt ?? label('picture')}
        onError={() => setFailed(true)}
      />
    )
  }
  return (
    <span role="alert" className="hangman-clue-failure">
      {[label('pictureFailed'), alt].filter(Boolean).join(' ')}
    </span>
  )
}
