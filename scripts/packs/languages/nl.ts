import type { Edits } from '../pictures.js'

/** Model-written. */
export const nl: Edits = {
  categories: [
    'Dieren',
    'Eten en drinken',
    'Natuur',
    'Plaatsen en vervoer',
    'Spel en muziek',
    'Lichaam en kleding',
    'Voorwerpen',
  ],
  rename: `
    🦧 orang-oetan, 🐑 schaap, 🐪 kameel, 🦕 dinosaurus, 🐛 rups, 🐝 bij, 🍎 appel, 🌽 maïs, 🥜 pinda, 🧀 kaas, 🍕 pizza,
    🥗 salade, 🍚 rijst, 🎂 taart, 🍫 chocolade, 🍯 honing, 🥛 melk, 🌼 bloem, 🌳 boom, 🍂 bladeren, 🏖️ strand,
    🏝️ eiland, 🌙 maan, 🪐 planeet, ⭐ ster, 🌧️ regen, ⚡ bliksem, ⛄ sneeuwpop, 🌉 brug, 🎪 circus, 🚚 vrachtwagen,
    🚦 verkeerslicht, 🧳 koffer, 🎁 cadeau, 🎫 kaartje, 🏅 medaille, 🎿 ski, 🧩 puzzel, 🎧 koptelefoon, 🧠 hersenen,
    ✋ hand, 👞 schoen, 👢 laars, 👒 hoed, 📺 televisie, 📖 boek, 🛋️ bank, 🪑 stoel`,
}
