import { linkTo } from '../../../browser/address.js'
import { CopyButton } from '../../../controls/copy-button.js'
import { QrCode } from '../../../controls/qr-code.js'
import { useMessages } from '../../../language/messages.js'

/** The address that pupils type. A browser tries both protocols by itself. */
const joinAddress = () => linkTo('join').replace(/^\w+:\/\//, '')

/** The address and the code in one line, for pupils who come late. */
export function JoinLine({ code }: { code: string }) {
  return (
    <span dir="ltr" translate="no">
      {joinAddress()} · <b>{code}</b>
    </span>
  )
}

/** The address, the code and the QR code, large enough for the back of the room. */
export function HowToJoin({ code }: { code: string }) {
  const t = useMessages('live')
  const maker = useMessages('maker')
  const link = linkTo(`join/${code}`)
  return (
    <div className="card host-join">
      <dl>
        <dt>{t('address')}</dt>
        <dd dir="ltr" translate="no">
          {joinAddress()}
        </dd>
        <dt>{t('code')}</dt>
        <dd dir="ltr" translate="no" className="host-code">
          {code}
        </dd>
      </dl>
      <QrCode link={link} title={code}>
        <CopyButton text={link}>{maker('copyLink')}</CopyButton>
      </QrCode>
    </div>
  )
}
