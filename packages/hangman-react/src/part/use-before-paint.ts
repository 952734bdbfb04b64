import { useEffect, useLayoutEffect } from 'react'

/** `useLayoutEffect` in the browser, and `useEffect` on the server, where React 18 warns about layout effects. */
export const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect
