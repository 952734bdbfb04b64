/** Safari reads the file only once the user has allowed the download. */
const KEEP_MS = 60_000

/** Hands a file to the browser, as a download. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: file.name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS)
}
