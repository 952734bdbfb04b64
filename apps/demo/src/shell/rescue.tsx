import { Component, type ReactNode } from 'react'
import { forgetFailures, MissingFile } from '../browser/data-files.js'
import { useMessages } from '../language/messages.js'

function Apology({ retry }: { retry?: () => void }) {
  const t = useMessages('site')
  return (
    <div className="page">
      <div className="card stack centred" role="alert">
        <p>{t('failed')}</p>
        <button type="button" className="button primary" onClick={retry ?? (() => location.reload())}>
          {t(retry ? 'tryAgain' : 'reload')}
        </button>
      </div>
    </div>
  )
}

interface RescueProps {
  /** What the children are loading. When it changes, they get another chance. */
  subject?: string
  children: ReactNode
}

interface RescueState {
  failure?: { error: unknown }
  subject?: string
}

/** Stands in for children that failed to load or to render. A browser retries a failed import only after a reload. */
export class Rescue extends Component<RescueProps, RescueState> {
  override state: RescueState = {}

  static getDerivedStateFromError = (error: unknown): RescueState => ({ failure: { error } })

  static getDerivedStateFromProps = ({ subject }: RescueProps, state: RescueState): RescueState | null =>
    subject === state.subject ? null : { subject, failure: undefined }

  retry = () => {
    forgetFailures()
    this.setState({ failure: undefined })
  }

  override render() {
    const { failure } = this.state
    if (!failure) return this.props.children
    return <Apology retry={failure.error instanceof MissingFile ? this.retry : undefined} />
  }
}
