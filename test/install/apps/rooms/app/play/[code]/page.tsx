import { Player } from '../../player'

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  return <Player code={(await params).code} name="Typed name" />
}
