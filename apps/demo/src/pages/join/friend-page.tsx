import { linkTo } from '../../browser/address.js'
import { CopyButton } from '../../controls/copy-button.js'
import { Page, type PageProps } from '../../controls/page.js'
import { QrCode } from '../../controls/qr-code.js'
import { invitationStore } from '../../game/live/invitations.js'
import { LocalNotice } from '../../game/live/notices.js'
import { readRoomCode } from '../../game/live/room-code.js'
import { ranked } from '../../game/ranking.js'
import { useMessages } from '../../language/messages.js'
import { useStore } from '../../storage/store.js'
import { Dealer } from './dealer.js'
import { JoinForm } from './join-form.js'
import { usePlayingName } from './names.js'
import { Lobby, Round, useRoom, type Seat } from './room.js'

function InvitationLink({ code }: { code: string }) {
  const t = useMessages('live')
  const duel = useMessages('duel')
  const link = linkTo(`friend/${code}`)
  return (
    <>
      <h2>{t('sendLink')}</h2>
      <input readOnly dir="ltr" aria-label={t('sendLink')} value={link} onFocus={({ target }) => target.select()} />
      <CopyButton primary text={link}>
        {duel('copyLink')}
      </CopyButton>
      <LocalNotice />
      <QrCode link={link} title={code} />
    </>
  )
}

function FriendRoom({ seat }: { seat: Seat }) {
  const t = useMessages('live')
  const { game } = useRoom(seat)
  const invitation = useStore(invitationStore).find(({ code }) => code === seat.code)
  const dealer = invitation && !game.error && <Dealer invitation={invitation} game={game} />

  if (game.status === 'idle') {
    const isAlone = invitation && game.players.length === 1
    const names = new Intl.ListFormat(game.locale.alphabet.lang).format(game.players.map(({ name }) => name))
    return (
      <Lobby game={game} seat={seat}>
        {isAlone ? <InvitationLink code={seat.code} /> : names && <h2>{names}</h2>}
        {dealer}
      </Lobby>
    )
  }

  const [first, second] = ranked(game.players)
  const points = game.players.map(({ id, name, points: own }) => (
    <span key={id} className="join-points" data-own={id === game.playerId || undefined}>
      <bdi>{name}</bdi> <b>{own}</b>
    </span>
  ))
  return (
    <Page title={t('twoDevices')} fill>
      <div role="status">
        {game.finished && first && (
          <p className="notice success stage-notice join-winner">
            {second?.place === 1 ? t('draw') : t('winner', { name: first.name })}
          </p>
        )}
      </div>
      <Round game={game} look={{ showHint: 'always' }} points={points}>
        {dealer}
        {game.finished && (
          <a className="button primary" href="#/duel">
            {t('newGame')}
          </a>
        )}
      </Round>
    </Page>
  )
}

/** Friends race for the same words, each on their own device. The link is the same for the inviter and the others. */
export default function FriendPage({ rest }: PageProps) {
  const { code } = readRoomCode(rest)
  const name = usePlayingName(code)
  if (name === undefined) return <JoinForm key={code} path="friend" given={code} />
  return <FriendRoom key={code} seat={{ code, name }} />
}
