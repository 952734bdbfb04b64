import { expect, it } from 'vitest'
import { storageKey } from '../../storage/store.js'
import { DEFAULT_RULES, RULE_CHOICES } from '../link/game.js'
import invitations from './fixtures/invitations-v1.json'
import key from './fixtures/key-v1.json'
import { invitationStore } from './invitations.js'
import { readRoomCode, writeRoomCode } from './room-code.js'
import { keyStore } from './server.js'

it('opens the saves of version 1', () => {
  localStorage.setItem(storageKey('live-key'), JSON.stringify(key))
  localStorage.setItem(storageKey('live-invitations'), JSON.stringify(invitations))
  expect([keyStore.get(), invitationStore.get()]).toEqual([key.data, invitations.data])
})

it('keeps the letter of each look, and reads it back', () => {
  const codes = []
  for (const sounds of [false, true]) {
    for (const hints of ['always', 'on-request']) {
      for (const figure of RULE_CHOICES.figure) {
        codes.push(writeRoomCode('BK7MQ4', { ...DEFAULT_RULES, figure, hints, sounds }))
        expect(readRoomCode(codes.at(-1)).look).toEqual({ figure, showHint: hints, sounds })
      }
    }
  }
  expect(codes).toEqual(['BK7MQ4', ...[...'CDFGHJKMNPQRSTV'].map((letter) => `BK7MQ4-${letter}`)])
})

it.each([' bk7 mq4 d ', 'ＢＫ７ＭＱ４Ｄ', 'BK7MQ4–D.', 'BK7MQ4-D%20', 'http://school.test:3000/#/join/BK7MQ4-D/'])(
  'reads the code in "%s"',
  (text) => expect(readRoomCode(text)).toMatchObject({ code: 'BK7MQ4', whole: 'BK7MQ4-D', look: { figure: 'flower' } }),
)
