import type { Args } from '@storybook/react-vite'
import type { Word } from 'hangman-core'
import { english } from 'hangman-core/alphabets'
import * as library from 'hangman-react'
import 'hangman-react/styles.css'
import { createElement, type ReactNode } from 'react'
import { WHOLE_GAME, type Part, type Plan } from './plan.js'
import { useScript, type Outcome } from './script.js'
import { VoiceNote } from './voice-note.js'

interface SceneProps {
  plan: Plan
  pack: readonly Word[]
  script?: readonly Outcome[]
}

const exported = (name: string) => Reflect.get(library, name)

function draw({ name, wiring = {}, children = [] }: Part, game: object, props: Args = {}): ReactNode {
  const wired = Object.entries(wiring).map(([prop, field]) => [
    prop,
    field === 'game' ? game : Reflect.get(game, field),
  ])
  const figure = props.figure && { figure: exported(props.figure) }
  const parts = children.map((child) => draw(child, game))
  return createElement(exported(name), { ...Object.fromEntries(wired), ...props, ...figure }, ...parts)
}

function Game({ plan: { part, locale, options, props }, pack, script = [] }: SceneProps) {
  const game = library.useHangman({ words: pack, locale, ...options, alphabet: options.alphabet && english })
  useScript(game, script)
  return (
    <>
      {part.underGame && draw(WHOLE_GAME, game)}
      {draw(part, game, props)}
      {game.error instanceof Error && (
        <p className="manual-note" lang="en">
          The hook’s <code>error</code> says: {game.error.message}
        </p>
      )}
    </>
  )
}

/** Runs a story. A game takes new words and rules only from its next round, so it begins again for them. */
export function Scene(scene: SceneProps) {
  const { part, locale, options, props } = scene.plan
  if (!part.wiring) return draw(part, {}, { locale, ...props })
  const { paused, ...rules } = options
  return (
    <>
      <Game key={JSON.stringify([locale.lang, rules])} {...scene} />
      {(part.name === 'Speak' || props.speak) && <VoiceNote lang={locale.lang} />}
    </>
  )
}
