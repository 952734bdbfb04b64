import { Hangman } from 'hangman-react'

export const Game = () => <Hangman words={['owl']} className="max-w-sm **:data-[state=hit]:bg-black" />
