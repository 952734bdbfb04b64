import { use } from 'react'
import { Failure } from '../controls/failure.js'
import { LanguageSwitchContext } from './language-switch.js'

/** Says that a language could not be loaded, if so. */
export function LanguageFailure({ className }: { className?: string }) {
  const { retry, dismiss } = use(LanguageSwitchContext) ?? {}
  return (
    retry && (
      <Failure message="noLanguage" retry={retry} onClose={dismiss} className={`notice error ${className ?? ''}`} />
    )
  )
}
