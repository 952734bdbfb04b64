import type { HangmanView } from 'hangman-core'
import { useRef } from 'react'
import { useBeforePaint } from '../part/use-before-paint.js'
import { roundOf } from '../part/use-round-state.js'

/** Each sound's notes, in hertz. A hit rises and a miss is low, so that they differ by more than timbre. */
const NOTES = { hit: [660, 880], miss: [220], won: [523, 659, 784, 1047], lost: [330, 262, 196] }
const NOTE_GAP = 0.09
const NOTE_LENGTH = 0.2
const VOLUME = 0.08

// All games share one AudioContext, because browsers allow only a few.
let audio: AudioContext | undefined

function play(notes: number[]): void {
  // Before the first user interaction, the browser would queue the sound and play it later.
  if (typeof AudioContext === 'undefined' || navigator.userActivation?.hasBeenActive === false) return
  audio ??= new AudioContext()
  audio.resume().catch(() => {})
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_GAP
    const tone = audio.createOscillator()
    const level = audio.createGain()
    tone.frequency.value = frequency
    level.gain.setValueAtTime(0, start)
    level.gain.linearRampToValueAtTime(VOLUME, start + 0.01)
    level.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH)
    tone.connect(level).connect(audio.destination)
    tone.start(start)
    tone.stop(start + NOTE_LENGTH)
  }
}

/** Plays a short, soft sound for each move. */
export function useSounds(view: HangmanView, enabled: boolean | undefined): void {
  const { status, moves } = view
  const round = roundOf(view)
  const heard = useRef({ round, count: moves.length })

  // A layout effect still runs within the tap's event, which is the only time that Safari lets a sound start.
  useBeforePaint(() => {
    const isNewMove = heard.current.round === round && heard.current.count < moves.length
    heard.current = { round, count: moves.length }
    if (!enabled || !isNewMove) return
    if (status === 'won' || status === 'lost') play(NOTES[status])
    else play(moves.at(-1)?.hit ? NOTES.hit : NOTES.miss)
  })
}
