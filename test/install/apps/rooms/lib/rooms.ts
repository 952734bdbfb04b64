import { createHangmanServer } from 'hangman-server'
import { cookies } from 'next/headers'

// A real app would check a session here.
async function currentUser() {
  const name = (await cookies()).get('user')?.value
  return name ? { id: `user-${name}`, name } : undefined
}

export const rooms = await createHangmanServer({ playerOf: currentUser, canCreate: () => false })
