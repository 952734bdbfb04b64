import { Hangman, Snowman } from 'hangman-react'
import { es } from 'hangman-react/locales'
import 'hangman-react/styles.css'

// A Server Component. The first game picks its word in the browser, and the second is dealt on the server.
export default function Page() {
  return (
    <main>
      <Hangman words={['cat', 'act']} />
      <Hangman words={['niño']} locale={es} figure={Snowman} />
    </main>
  )
}
