import { useMemo, useSyncExternalStore } from 'react'

/** Apple's sound effects and joke voices, which it lists ahead of the real ones. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good News|Hysterical|Jester|(Pipe )?Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/
/** Voices that sound like a machine: eSpeak, and Apple's oldest and its Eloquence voices. */
const ROBOTIC =
  /espeak|eloquence|speech\.synthesis\.voice|^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i

const tagOf = (lang: string) => lang.toLowerCase().replaceAll('_', '-')

/** The current language code for a tag. Firefox on Android reports `deu-DEU-f00`, and some systems `iw` for Hebrew. */
function languageOf(lang: string): string {
  const [code = ''] = tagOf(lang).split('-')
  const current = /^[a-z]{2,3}$/.test(code) ? new Intl.Locale(code).language : code
  return current === 'no' ? 'nb' : current
}

/**
 * Finds the best voice for a language, and never uses another language's. Local voices come first, since others may
 * send the word to a server.
 */
export function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const rankOf = (voice: SpeechSynthesisVoice) =>
    (ROBOTIC.test(`${voice.name} ${voice.voiceURI}`) ? 0 : 16) +
    (voice.localService ? 8 : 0) +
    (tagOf(voice.lang) === tagOf(lang) ? 4 : 0) +
    (voice.default ? 2 : 0) +
    // A Mac translates the names of its novelty voices, but not that of its usual English one.
    (voice.name === 'Samantha' ? 1 : 0)
  const language = languageOf(lang)
  const voices = globalThis.speechSynthesis?.getVoices() ?? []
  const fitting = voices.filter((voice) => languageOf(voice.lang) === language && !NOVELTY.test(voice.name))
  return fitting.sort((a, b) => rankOf(b) - rankOf(a))[0]
}

function subscribe(listener: () => void): () => void {
  const speech: Partial<SpeechSynthesis> | undefined = globalThis.speechSynthesis
  speech?.addEventListener?.('voiceschanged', listener)
  return () => speech?.removeEventListener?.('voiceschanged', listener)
}

/** Whether the browser has a voice for a language. Voices arrive late, or never. */
export function useHasVoice(lang: string): boolean {
  // Cache the result: React reads the store on every render, and a Mac has about 200 voices.
  const hasVoice = useMemo(() => {
    let last = { count: 0, hasVoice: false }
    return () => {
      const count = globalThis.speechSynthesis?.getVoices().length ?? 0
      if (count !== last.count) last = { count, hasVoice: voiceFor(lang) !== undefined }
      return last.hasVoice
    }
  }, [lang])
  return useSyncExternalStore(subscribe, hasVoice, () => false)
}
