import type { IncomingMessage, ServerResponse } from 'node:http'
import { fromList, getView, hangmanReducer, initialState, type HangmanState } from 'hangman-core'

const source = fromList(['secret', 'hidden', 'private'], { shuffle: false })
// A real server would keep each state with its user's login, and let it expire.
const games = new Map<string | null, HangmanState>()

/** `POST ?game=ID&type=guess&letter=e` plays a move, and answers with the view. */
export async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== 'POST') return void response.writeHead(405, { allow: 'POST' }).end()
  const query = new URL(request.url ?? '', 'http://localhost').searchParams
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
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(getView(state)))
}
