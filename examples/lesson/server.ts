// The route `/api/lesson`. A real server would keep one save for each user, in its database.
const numbers = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const words = numbers.map((word, index) => ({ word, hint: `Spell ${index + 1}` }))
let save: unknown = null

export const GET = (): Response => Response.json({ id: 'numbers', words, save })

export async function POST(request: Request): Promise<Response> {
  save = await request.json()
  return Response.json({ ok: true })
}
