import { useEffect } from 'react'

/** For a view that replaces the control that had the focus: moves the focus to `selector`, unless it is elsewhere. */
export function useFocusRescue(selector: string): void {
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector<HTMLElement>(selector)?.focus()
  }, [selector])
}
