// Test files share a process, so that Node, jsdom and React start only once. This resets what a file may have changed.
import fc from 'fast-check'
import { vi } from 'vitest'

vi.resetModules()
vi.restoreAllMocks()
vi.useRealTimers()
vi.unstubAllGlobals()
vi.unstubAllEnvs()
fc.resetConfigureGlobal()
