/** The longest delay that `setTimeout` accepts, in milliseconds. With a longer one it fires at once. */
export const MAX_DELAY = 2 ** 31 - 1
