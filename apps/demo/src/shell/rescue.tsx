import { Component, type ReactNode } from 'react'

interface RescueProps {
  message: string
  /** The label of the button that reloads. */
  action: string
  children: ReactNode
}

/** Stands in for children that failed to load or to render. A browser retries a failed import only after a reload. */
export class Rescue extends Component<RescueProps, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError = () => ({ failed: true })

  override render() {
    if (!this.state.failed) return this.props.children
    return (
      <div className="page">
        <div className="card stack centred" role="alert">
          <p>{this.props.message}</p>
          <button type="button" className="button primary" onClick={() => location.reload()}>
            {this.props.action}
          </button>
        </div>
      </div>
    )
  }
}
