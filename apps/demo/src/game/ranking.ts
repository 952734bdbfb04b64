/** Teams or players, the best first. Those with the same points share a place. */
export const ranked = <Entry extends { points: number }>(entries: readonly Entry[]): (Entry & { place: number })[] =>
  entries
    .map((entry) => ({ ...entry, place: 1 + entries.filter(({ points }) => points > entry.points).length }))
    .toSorted((a, b) => a.place - b.place)
