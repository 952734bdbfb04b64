const PATHS = {
  play: 'M3 21h9M7 21V3h10v4m0 0a3 3 0 1 0 0 6 3 3 0 0 0 0-6m0 6v5',
  daily: 'M4 5h16v16H4zM4 10h16M8 3v4m8-4v4m-7 8.5 2 2 4-4',
  make: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4m-5 11h8',
  duel: 'M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 20c0-7 12-7 12 0m2-15c4 0 4 6 0 6m1 4c3 0 5 2 5 5',
  guess: 'M5 8h14v12H5zm7 0V4M9 12v1m6-1v1m-5 3.5h4M2 13v3m20-3v3',
  settings:
    'M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5m-5 10a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  coach: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
  close: 'm6 6 12 12M18 6 6 18',
  copy: 'M9 9h11v12H9zM5 15H4V3h11v2',
  download: 'M12 3v12m-5-5 5 5 5-5M4 17v4h16v-4',
  undo: 'm8 5-4 4 4 4M4 9h10a5 5 0 0 1 0 10H9',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5',
  check: 'm5 13 5 5L20 7',
  lists: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14m-8 4v6m4-6v6',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  chart: 'M5 20v-7m7 7V4m7 16V9',
}

/** The name of one of the site's icons. */
export type IconName = keyof typeof PATHS

/** A line drawing beside a label. It is hidden from screen readers. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
