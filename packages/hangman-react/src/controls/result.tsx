import type { HangmanView } from 'hangman-core'
import type { Language } from '../part/language.js'

interface ResultProps {
  language: Language
  status: HangmanView['status']
  loading?: boolean
  error?: Error
}

/** One line on how things stand: the end of the round, a word on its way, or why there is none. */
export function Result({ language: { label }, status, loading, error }: ResultProps) {
  if (error) {
    return (
      <div key="error" role="alert" className="hangman-result hangman-error">
        <b>{label('error')}</b>
        <div lang="en" dir="auto">
          {error.message}
        </div>
      </div>
    )
  }
  const result = !loading && (status === 'won' || status === 'lost') ? status : undefined
  return (
    <div className="hangman-result" data-result={result}>
      {result && (
        <span className="hangman-mark" aria-hidden>
          {result === 'won' ? '✓' : '✗'}
        </span>
      )}
      {loading ? label('loading') : result && label(result)}
    </div>
  )
}
