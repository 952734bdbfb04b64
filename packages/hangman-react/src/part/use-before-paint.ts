import { useEffect, useLayoutEffect } from 'react'

/** A layout effect. On a server, where no effect runs, React 18 warns of those. */
export const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect
