import { useHasVoice } from '../../../../packages/hangman-react/src/speak/voices.js'

/** Says why there is no button to speak the word. */
export function VoiceNote({ lang }: { lang: string }) {
  if (useHasVoice(lang)) return null
  return <p className="manual-note">This browser has no voice for the language, so the button that speaks is absent.</p>
}
