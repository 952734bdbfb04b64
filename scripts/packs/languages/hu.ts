import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Állatok',
    food: 'Ételek',
    nature: 'Természet',
    places: 'Helyek és járművek',
    games: 'Játék és zene',
    body: 'Test és öltözködés',
    things: 'Tárgyak',
  },
  rename: `
    🐩 uszkár, 🐺 farkas, 🦊 róka, 🦁 oroszlán, 🦄 egyszarvú, 🐑 bárány, 🐹 hörcsög, 🐻 medve, 🐼 panda, 🐤 csibe,
    🐸 béka, 🦕 dinoszaurusz, 🐛 hernyó, 🍎 alma, 🌽 kukorica, 🥐 kifli, 🧀 sajt, 🥩 hús, 🥗 saláta, 🍚 rizs,
    🍪 keksz, 🎂 torta, 🍯 méz, 🥛 tej, 🌼 virág, 🌳 fa, 🍀 lóhere, 🍂 falevél, 🐚 kagyló, 🏖️ strand, 🏝️ sziget,
    🌙 hold, 🪐 bolygó, 🌧️ eső, ⚡ villám, ⛄ hóember, 🌊 hullám, 🏠 ház, 🏨 szálloda, 🌉 híd, 🎪 cirkusz,
    🚑 mentőautó, 🏍️ motor, 🚲 bicikli, 🚦 jelzőlámpa, ⚓ horgony, ⛵ vitorlás, 🛶 csónak, 🗺️ térkép, 🎈 lufi,
    🎁 ajándék, 🏅 érem, 🎳 teke, ⛸️ korcsolya, 🎿 síléc, 🛷 szánkó, 🎹 zongora, ✋ kéz, 🦵 láb, 👖 nadrág,
    👜 táska, 🎒 hátizsák, 👞 cipő, 👢 csizma, 👒 kalap, 💻 számítógép, 📖 könyv, 📏 vonalzó, 🛋️ kanapé,
    🚿 zuhany`,
  exclude: '🦨 🦐',
}
