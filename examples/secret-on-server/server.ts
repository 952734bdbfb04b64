import { fromList, getView, hangmanReducer, initialState, type HangmanState } from 'hangman-core'

const source = fromList(['secret', 'hidden', 'private'], { shuffle: false })
// A real server would keep each state with its user's login, and let it expire.
const games = new Map<string | null, HangmanState>()

/** The route `/api/game`. `?game=ID&type=guess&letter=e` plays a move, and gets the view. */
export async function POST(request: Request): Promise<Response> {
  const query = new URL(request.url).searchParams
  const type = query.get('type')
  let state = games.get(query.get('game')) ?? initialState

  // The action is built here: a player who could send one whole could pick the word.
  if (type === 'guess') state = hangmanReducer(state, { type, letter: query.get('letter') ?? '' })
  if (type === 'surrender') state = hangmanReducer(state, { type })
  if (type === 'newWord' && getView(state).status !== 'playing') {
    const word = await source({ index: state.dealt, alphabet: getView(state).alphabet })
    state = hangmanReducer(state, { type, word })
  }

  games.set(query.get('game'), state)
  return Response.json(getView(state))
}
