import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Dieren',
    food: 'Eten en drinken',
    nature: 'Natuur',
    places: 'Plaatsen en vervoer',
    games: 'Spel en muziek',
    body: 'Lichaam en kleding',
    things: 'Voorwerpen',
  },
  rename: `
    🦧 orang-oetan, 🐑 schaap, 🐪 kameel, 🦕 dinosaurus, 🐛 rups, 🐝 bij, 🍎 appel, 🌽 maïs, 🥜 pinda, 🧀 kaas, 🍕 pizza,
    🥗 salade, 🍚 rijst, 🎂 taart, 🍫 chocolade, 🍯 honing, 🥛 melk, 🌼 bloem, 🌳 boom, 🍂 bladeren, 🏖️ strand,
    🏝️ eiland, 🌙 maan, 🪐 planeet, ⭐ ster, 🌧️ regen, ⚡ bliksem, ⛄ sneeuwpop, 🌉 brug, 🎪 circus, 🚚 vrachtwagen,
    🚦 verkeerslicht, 🧳 koffer, 🎁 cadeau, 🎫 kaartje, 🏅 medaille, 🎿 ski, 🧩 puzzel, 🎧 koptelefoon, 🧠 hersenen,
    ✋ hand, 👞 schoen, 👢 laars, 👒 hoed, 📺 televisie, 📖 boek, 🛋️ bank, 🪑 stoel`,
}
