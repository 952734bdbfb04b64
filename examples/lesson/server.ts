/** The route `/api/results`. A real server would keep the marks with its user's login. */
export async function POST(request: Request): Promise<Response> {
  console.log(await request.json())
  return new Response(null, { status: 204 })
}
