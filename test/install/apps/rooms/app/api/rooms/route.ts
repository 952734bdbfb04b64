import { rooms } from '../../../lib/rooms'

export const POST = rooms.fetch
