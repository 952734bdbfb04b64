import type { Lesson } from './lesson.js'

/** What a pupil is told about the platform. */
export type News =
  | { kind: 'recording' | 'notRecorded' | 'startsAgain' }
  | { kind: 'sent' | 'recorded'; grade: number }
  | { kind: 'refused' | 'offline'; retry: () => void }

/** Makes the function that shows the news in a live region. The focus goes back to `game` when its button is gone. */
export function createNotice(region: HTMLElement, game: HTMLElement, texts: Lesson['texts']): (news: News) => void {
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: 'percent' })

  function contentOf(news: News): (string | Node)[] {
    if (news.kind === 'recording') return []
    if ('grade' in news) return [texts[news.kind].replace('{{grade}}', percent.format(news.grade / 100))]
    if (!('retry' in news)) return [texts[news.kind]]
    const button = Object.assign(document.createElement('button'), { textContent: texts.retry, onclick: news.retry })
    return [texts[news.kind], button]
  }

  return (news) => {
    // A screen reader would say it again after every word.
    if (region.dataset.kind === news.kind) return
    if (region.contains(document.activeElement)) game.focus({ preventScroll: true })
    region.dataset.kind = news.kind
    region.replaceChildren(...contentOf(news))
  }
}
