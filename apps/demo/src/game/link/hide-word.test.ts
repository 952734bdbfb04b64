import { expect, it } from 'vitest'
import { withSafeDescription, withWordHidden } from './hide-word.js'

it.each([
  ['owl', 'Owls hoot. An OWL howls', '____s hoot. An ____ howls'],
  ['cat', 'A cat can catch mice', 'A ____ can catch mice'],
  ['bus', 'Buses are big, and busy in business', '____es are big, and ____y in business'],
  ['run', 'Running is for runners, not a runway', '____ning is for ____ners, not a runway'],
  ['ox', 'Oxen need oxygen', '____en need oxygen'],
  ['snow', 'Snowballs are made of it', '____balls are made of it'],
  ['der Tisch', 'Der Teller steht auf dem Tisch', 'Der Teller steht auf dem ____'],
  ['polar bear', 'The polar bear is a white bear', 'The ____ is a white ____'],
  ['a', 'A cat has a tail', '____ cat has ____ tail'],
  ['école', 'L’ECOLE est finie', 'L’____ est finie'],
  ['ılık', 'ILIK su', '____ su'],
  ['кот', 'Нет кота, который спит', 'Нет ____а, который спит'],
  ['כלב', 'הַכֶּלֶב נובח', 'הַ____ נובח'],
  ['ねこ', 'ねこがいる', '____がいる'],
  ['c++', 'C++ (or c) $& compiles', '____ (or ____) $& compiles'],
  ['owl', '🦉', '🦉'],
])('hides %s in %j', (word, hint, hidden) => {
  expect(withWordHidden({ word, hint })).toEqual({ word, hint: hidden })
})

it.each([
  ['An owl on a branch', 'An ____ on a branch'],
  ['Owl', undefined],
  ['A bird', 'A bird'],
])('keeps the word out of the description %j', (alt, safe) => {
  const image = 'https://example.org/1.png'
  expect(withSafeDescription({ word: 'owl', clue: { image, alt } }).clue).toEqual({ image, alt: safe })
})
