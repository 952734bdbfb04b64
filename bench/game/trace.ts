/** An event of Chromium's trace. Its times are in microseconds; `tdur` is the CPU time of its thread. */
export interface TraceEvent {
  name: string
  pid: number
  tid: number
  ts: number
  dur?: number
  tdur?: number
  args: { data?: { type?: string; message?: string } }
}

export const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline']

/** How long a key press is followed, from its `keydown`. */
export const FOLLOW_MS = 120

export const KINDS = ['Script', 'Style', 'Layout', 'Paint', 'Rest'] as const
type Kind = (typeof KINDS)[number]

/** Milliseconds of the main thread's CPU, by what they were spent on. */
export type Work = Record<Kind, number>

/** The work of one key press, counted from its `keydown` to two ends. */
export interface Press {
  toPaint: Work
  followed: Work
}

const KIND_OF_EVENT: Record<string, Kind> = {
  EventDispatch: 'Script',
  FunctionCall: 'Script',
  RunMicrotasks: 'Script',
  TimerFire: 'Script',
  FireAnimationFrame: 'Script',
  UpdateLayoutTree: 'Style',
  Layout: 'Layout',
  PrePaint: 'Paint',
  Paint: 'Paint',
  Layerize: 'Paint',
  Commit: 'Paint',
  RunTask: 'Rest',
}

const endOf = ({ ts, dur = 0 }: TraceEvent) => ts + dur

/** Events nest, as a layout that a script forces does: each one's time is taken from the one around it. */
function splitByKind(events: TraceEvent[]): Work {
  const work: Work = { Script: 0, Style: 0, Layout: 0, Paint: 0, Rest: 0 }
  let open: TraceEvent[] = []
  for (const event of events) {
    open = open.filter((outer) => endOf(outer) > event.ts)
    const parent = open.at(-1)
    const ms = (event.tdur ?? 0) / 1000
    work[KIND_OF_EVENT[event.name]!] += ms
    if (parent) work[KIND_OF_EVENT[parent.name]!] -= ms
    open.push(event)
  }
  return work
}

/** The key presses of the page that called `console.timeStamp(mark)`. */
export function readPresses(trace: TraceEvent[], mark: string): Press[] {
  const main = trace.find(({ name, args }) => name === 'TimeStamp' && args.data?.message === mark)
  if (!main) throw new Error(`The trace has no page marked "${mark}".`)
  const events = trace
    .filter(({ pid, tid, name }) => pid === main.pid && tid === main.tid && name in KIND_OF_EVENT)
    .sort((a, b) => a.ts - b.ts || endOf(b) - endOf(a))
  const tasks = events.filter(({ name }) => name === 'RunTask')
  if (!tasks.some(({ tdur }) => tdur)) throw new Error("This Chromium's trace has no CPU times.")

  function workBetween(from: number, to: number): Work {
    const own = tasks.filter((task) => endOf(task) > from && task.ts <= to)
    const [start, end] = [own[0]!.ts, Math.max(...own.map(endOf))]
    return splitByKind(events.filter(({ ts }) => ts >= start && ts < end))
  }

  const keyDowns = events.filter(({ name, args }) => name === 'EventDispatch' && args.data?.type === 'keydown')
  return keyDowns.map(({ ts: pressed }, index) => {
    const paint = events.find(({ name, ts }) => name === 'Paint' && ts > pressed)
    if (!paint || paint.ts > (keyDowns[index + 1]?.ts ?? Infinity)) throw new Error('A key press painted nothing.')
    return {
      toPaint: workBetween(pressed, paint.ts),
      followed: workBetween(pressed, Math.max(paint.ts, pressed + FOLLOW_MS * 1000)),
    }
  })
}
