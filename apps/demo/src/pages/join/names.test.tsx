import { renderHook } from '@testing-library/react'
import { expect, it } from 'vitest'
import { storageKey } from '../../storage/store.js'
import names from './fixtures/names-v1.json'
import { lastNameStore, usePlayingName } from './names.js'

it('opens the saves of version 1, and plays on only in the tab that has joined', () => {
  const playing = () => renderHook(() => usePlayingName('BK7MQ4')).result.current
  localStorage.setItem(storageKey('live-names'), JSON.stringify(names))
  sessionStorage.setItem(storageKey('live-tab-names'), JSON.stringify(names).replace('Max', 'Ana'))
  expect([lastNameStore.get()[0].name, playing()]).toEqual(['Max', 'Ana'])
})
