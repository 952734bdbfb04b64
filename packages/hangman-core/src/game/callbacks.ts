/** Calls the host's code. What it throws reaches the page as an uncaught error, and stops nothing in the game. */
export function callSafely(callback: () => void): void {
  try {
    callback()
  } catch (thrown) {
    queueMicrotask(() => {
      throw thrown
    })
  }
}

/** Callbacks that wait until the game is at rest, and then run in the order of their events. */
export function createCallbackQueue() {
  const waiting: (() => void)[] = []
  let isFlushing = false

  return {
    add(callback: () => void): void {
      waiting.push(callback)
    },
    clear(): void {
      waiting.length = 0
    },
    flush(): void {
      // A callback may act on the game. The callbacks of that wait for those of the events before it.
      if (isFlushing) return
      isFlushing = true
      for (let callback = waiting.shift(); callback; callback = waiting.shift()) callSafely(callback)
      isFlushing = false
    },
  }
}
