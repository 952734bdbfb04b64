import { Page } from '../../controls/page.js'
import { useWordLanguage } from '../../language/word-language.js'
import { useMessages } from '../../language/messages.js'
import { GuessGame } from './guess-game.js'
import { LengthForm } from './length-form.js'
import { useRiddle } from './saved-riddles.js'
import { useVocabulary } from './use-vocabulary.js'
import './guess.css'

/** The roles reversed: the player thinks of a word, and the computer guesses it. */
export default function GuessPage() {
  const site = useMessages('site')
  const { code } = useWordLanguage()
  const [riddle, setRiddle] = useRiddle()
  // The list loads while the player thinks of a word.
  const knowledge = useVocabulary()
  return (
    <Page title={site('guess')} fill={Boolean(riddle)}>
      {riddle ? (
        <GuessGame key={code} riddle={riddle} knowledge={knowledge} onChange={setRiddle} />
      ) : (
        <LengthForm onStart={setRiddle} />
      )}
    </Page>
  )
}
