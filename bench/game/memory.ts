import type { Page } from 'playwright'

/** What a page holds on to. */
export interface Memory {
  heapBytes: number
  nodes: number
  listeners: number
}

/** Collects the garbage, and measures what is left. */
export async function measureMemory(page: Page): Promise<Memory> {
  // The browser holds a removed element until its animation ends. The longest takes half a second.
  await page.waitForTimeout(1000)
  const devtools = await page.context().newCDPSession(page)
  // The first pass frees the wrappers, and the second the DOM behind them.
  await devtools.send('HeapProfiler.collectGarbage')
  await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await devtools.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters')
  return { heapBytes: usedSize, nodes, listeners: jsEventListeners }
}
