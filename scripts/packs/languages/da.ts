import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Dyr',
    food: 'Mad',
    nature: 'Natur',
    places: 'Steder og transport',
    games: 'Leg og musik',
    body: 'Krop og tøj',
    things: 'Ting',
  },
  rename: `
    🐺 ulv, 🦊 ræv, 🦁 løve, 🦄 enhjørning, 🐹 hamster, 🐻 bjørn, 🐼 panda, 🦕 dinosaur, 🐝 bi, 🦗 græshoppe,
    🍎 æble, 🥝 kiwi, 🧀 ost, 🥩 kød, 🥗 salat, 🎂 lagkage, 🥛 mælk, 🌳 træ, 🍂 blade, 🕸️ spindelvæv, 🏖️ strand,
    🌙 måne, 🪐 planet, 🌧️ regn, ⚡ lyn, ⛄ snemand, 🌉 bro, 🧳 kuffert, 🗺️ landkort, 🏅 medalje, 🧩 puslespil,
    🎧 høretelefoner, ✋ hånd, 👕 trøje, 👜 taske, 👞 sko, 👢 støvle, 💻 computer, 📺 fjernsyn, 📖 bog, ✉️ kuvert,
    🖌️ pensel, 📎 clips, 🔒 hængelås, 🛋️ sofa, 🚿 bruser`,
  exclude: '🦑 🪁 🧽',
}
