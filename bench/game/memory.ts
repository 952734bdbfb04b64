import type { Page } from 'playwright'

/** What a page holds on to. */
export interface Memory {
  heapBytes: number
  nodes: number
  listeners: number
}

/** Collects the garbage, and measures what is left. */
export async function measureMemory(page: Page): Promise<Memory> {
  // A removed element is held until the next frame.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
  const devtools = await page.context().newCDPSession(page)
  // The first pass frees the wrappers, and the second the DOM behind them.
  await devtools.send('HeapProfiler.collectGarbage')
  await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await devtools.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters')
  return { heapBytes: usedSize, nodes, listeners: jsEventListeners }
}
