import {
  Board,
  Controls,
  Flower,
  Gallows,
  Keyboard,
  MaskedWord,
  Score,
  useHangman,
} from 'hangman-react'
import 'hangman-react/styles.css'
import './rearranged.css'

export function Rearranged() {
  const game = useHangman({ words: ['tulip'] })

  return (
    <Board game={game} letterCase="lower">
      <div className="side-by-side">
        <MaskedWord />
        <Gallows figure={Flower} />
      </div>
      <Keyboard layout="national" />
      <Controls />
      <Score lives={game.lives} />
    </Board>
  )
}
