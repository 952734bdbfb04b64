import { useEffect, useState } from 'react'

const PAUSE_MS = 300

/** A value that follows at once while it is cheap to work on, and otherwise waits for a pause in the typing. */
export function useSettled<Value>(value: Value, costly: boolean): Value {
  const [settled, setSettled] = useState(value)
  if (!costly && settled !== value) setSettled(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [value])
  return costly ? settled : value
}
