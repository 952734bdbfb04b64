import type { Messages } from './en.js'

export default {
  cut: 'Slutet av länken saknas. Kopiera hela länken eller be om den igen.',
  damaged: 'Länken har skadats på vägen. Be om den igen.',
  newer: 'Länken skapades med en nyare version av webbplatsen. Anslut till internet och ladda om sidan.',
  'too-large': 'Spelet är över 1 MB och för stort för en länk. Listan måste delas upp i mindre listor.',
  'too-many-keys': 'Spelet behöver fler än {max} tangenter. Det krävs ett mindre alfabet eller en kortare lista.',
} satisfies Messages
