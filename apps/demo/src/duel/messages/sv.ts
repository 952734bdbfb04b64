import type { Messages } from './en.js'

export default {
  player: 'Spelare {number}',
  name: 'Namn på spelare {number}',
  score: 'Ställning',
  reset: 'Nollställ poängen',
  rule: 'Turas om. Varje rätt gissat ord ger en poäng.',
  choose: '{name}, välj ett ord',
  lookAway: '{name}, titta bort!',
  secret: 'Hemligt ord eller hemlig fras',
  hint: 'Ledtråd (valfritt)',
  show: 'Visa det jag skriver',
  start: 'Börja gissa',
  link: 'Skicka som länk',
  linkNote: 'Den som öppnar länken spelar ditt ord. Det syns inte direkt, men det är inte krypterat.',
  copyLink: 'Kopiera länken',
  guessing: 'gissar',
  swap: 'Byt roller',
  'no-letters': 'Skriv ett ord med minst en bokstav.',
  'word-too-long': 'Det är för långt. Använd högst {max} tecken.',
  'unplayable-letter': '”{letter}” finns inte bland språkets tangenter. Ändra ordet, eller språket i inställningarna.',
} satisfies Messages
