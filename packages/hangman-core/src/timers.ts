/** The longest delay of a timer, in milliseconds. A longer one is treated as none. */
export const MAX_DELAY = 2 ** 31 - 1
