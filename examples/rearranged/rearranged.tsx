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
        <MaskedWord slots={game.slots} />
        <Gallows figure={Flower} wrong={game.wrong} maxWrong={game.maxWrong} status={game.status} />
      </div>
      <Keyboard
        keys={game.keys}
        onGuess={game.guess}
        disabled={game.status !== 'playing'}
        layout="national"
      />
      <Controls game={game} />
      <Score lives={game.lives} />
    </Board>
  )
}
