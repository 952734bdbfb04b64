/** A page of the manual, by its Storybook id, and the id of an element in it. */
export interface Place {
  page: string
  section?: string | undefined
}

/** The page asks Storybook's window to go to a `Place`. */
export const OPEN_PLACE = 'hangman/open-place'

/** Storybook's window tells the page that the address has changed. */
export const PLACE_OPENED = 'hangman/place-opened'

export const addressOf = ({ page, section }: Place) => `./?path=/docs/${page}${section ? `#${section}` : ''}`

/** Whether a click on a link asks for a new tab or window. */
export const opensElsewhere = (click: Pick<MouseEvent, 'ctrlKey' | 'metaKey' | 'shiftKey'>) =>
  click.ctrlKey || click.metaKey || click.shiftKey
