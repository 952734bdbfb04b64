import { SettingsButton } from './settings/settings-button.js'
import './header.css'

/** The header of a class's pages. It has no link, so that no stray tap leads a child away from the game. */
export function PupilHeader() {
  return (
    <header className="pupil-header">
      <SettingsButton forPupil />
    </header>
  )
}
