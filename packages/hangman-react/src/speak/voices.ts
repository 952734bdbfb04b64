import { useSyncExternalStore } from 'react'

/** Codes that systems still give their voices in place of today's. */
const OLD_CODES: Record<string, string> = { iw: 'he', in: 'id', no: 'nb' }

const tagOf = (lang: string) => lang.toLowerCase().replaceAll('_', '-')

function languageOf(lang: string): string {
  const [code = ''] = tagOf(lang).split('-')
  return OLD_CODES[code] ?? code
}

/** The best voice for a language, and never another's. One on the device comes first, as others may send the word away. */
export function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const merit = (voice: SpeechSynthesisVoice) =>
    (voice.localService ? 4 : 0) + (tagOf(voice.lang) === tagOf(lang) ? 2 : 0) + (voice.default ? 1 : 0)
  const voices = globalThis.speechSynthesis?.getVoices() ?? []
  return voices.filter((voice) => languageOf(voice.lang) === languageOf(lang)).sort((a, b) => merit(b) - merit(a))[0]
}

function subscribe(listener: () => void): () => void {
  const speech: Partial<SpeechSynthesis> | undefined = globalThis.speechSynthesis
  speech?.addEventListener?.('voiceschanged', listener)
  return () => speech?.removeEventListener?.('voiceschanged', listener)
}

/** Whether the browser has a voice for a language. Voices arrive late, or never. */
export const useHasVoice = (lang: string): boolean =>
  useSyncExternalStore(
    subscribe,
    () => voiceFor(lang) !== undefined,
    () => false,
  )
