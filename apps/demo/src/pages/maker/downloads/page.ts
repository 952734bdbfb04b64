import { asMarkup } from './markup.js'
import type { Lesson } from './player/lesson.js'
import styles from './player/page.css?raw'

/** All that a downloaded page is made of. */
export interface PageParts {
  title: string
  lang: string
  dir: string
  /** For a viewer that runs no script, such as a phone's preview of an attachment. */
  noScript: string
  lesson: Lesson
  script: string
}

/** One HTML file that needs no other. */
export const pageOf = ({ title, lang, dir, noScript, lesson, script }: PageParts): string => `<!doctype html>
<html lang="${asMarkup(lang)}" dir="${asMarkup(dir)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>
${styles}</style>
<script type="application/json" id="lesson">${JSON.stringify(lesson).replaceAll('<', '\\u003c')}</script>
<script type="module">${script}</script>
</head>
<body>
<main>
<h1 dir="auto">${asMarkup(title)}</h1>
<div id="notice" role="status"></div>
<noscript>${asMarkup(noScript)}</noscript>
</main>
</body>
</html>
`
