const words = ['sun', 'comet', 'planet', 'eclipse', 'asteroid', 'telescope']

/** The route `/api/word`. `?min=7&max=9` asks for a word of those lengths. */
export function GET(request: Request): Response {
  const query = new URL(request.url).searchParams
  const [min, max] = [Number(query.get('min')), Number(query.get('max') ?? Infinity)]
  const fitting = words.filter(({ length }) => length >= min && length <= max)
  const word = fitting[Math.floor(Math.random() * fitting.length)]
  return Response.json({ word, hint: 'Look up at the sky' }, { status: word ? 200 : 404 })
}
