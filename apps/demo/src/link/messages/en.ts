const messages = {
  cut: 'The end of this link is missing. Copy the whole link, or ask for it again.',
  damaged: 'This link was damaged on its way. Ask for it again.',
  newer: 'This link was made with a newer version of the site. Go online and reload the page.',
  'too-large': 'This game is over 1 MB, too large for a link. Its list must be split into smaller ones.',
  'too-many-keys': 'This game needs more than {max} keys. It must use a smaller alphabet or a shorter list.',
}

/** The texts about a link that cannot be read or made. */
export type Messages = typeof messages
export default messages
