import { redirect } from 'next/navigation'
import { rooms } from '../../lib/rooms'

async function createTest() {
  'use server'
  const { code } = await rooms.createRoom({ words: ['zebra', 'quail'], shuffle: false, showAnswers: false })
  redirect(`/teacher?code=${code}`)
}

export default async function Page({ searchParams }: { searchParams: Promise<{ code?: string }> }) {
  const { code } = await searchParams
  const players = code ? await rooms.getResults(code) : []
  return (
    <form action={createTest}>
      <button>Create a test</button>
      <output>{players.map(({ id, points }) => `${id}: ${points}`).join()}</output>
    </form>
  )
}
