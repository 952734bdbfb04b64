import { useEffectEvent, useLayoutEffect, useState } from 'react'

/**
 * Takes the files that are dropped anywhere on the page: a near miss would make the browser leave to show the file.
 *
 * @param isFirst - Whether to take them ahead of any other user of this hook, as a dialog does.
 */
export function useFileDrop(onFiles: (files: File[]) => void, isFirst = false): { dragging: boolean } {
  const [dragging, setDragging] = useState(false)
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation()
    setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null))
    if (event.type === 'drop' && event.dataTransfer.files.length > 0) onFiles([...event.dataTransfer.files])
  })

  // Before the first paint, so that a page that can be seen can take a file.
  useLayoutEffect(() => {
    const stop = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: stop.signal, capture: isFirst })
    }
    return () => stop.abort()
  }, [isFirst])
  return { dragging }
}
