import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  source: 'no',
  categories: {
    animals: 'Dyr',
    food: 'Mat',
    nature: 'Natur',
    places: 'Steder og transport',
    games: 'Lek og musikk',
    body: 'Kropp og klær',
    things: 'Ting',
  },
  rename: `
    🐑 sau, 🕊️ due, 🦎 øgle, 🦕 dinosaur, 🐛 larve, 🐝 bie, 🍊 appelsin, 🍎 eple, 🌽 mais, 🧇 vaffel, 🧀 ost,
    🥩 kjøtt, 🍕 pizza, 🥪 smørbrød, 🥗 salat, 🍚 ris, 🍩 smultring, 🎂 kake, 🍫 sjokolade, 🍭 slikkepinne,
    🍯 honning, 🥛 melk, 🌳 tre, 🍂 blad, 🐚 skjell, 🏖️ strand, 🏝️ øy, 🌙 måne, 🪐 planet, 🌧️ regn, ⚡ lyn,
    ⛄ snømann, 🧊 isbit, 🌉 bro, 🎪 sirkus, 🚇 T-bane, 🚚 lastebil, 🚦 trafikklys, 🧳 koffert, 🗺️ kart, 🏆 pokal,
    🏅 medalje, 🧩 puslespill, ✋ hånd, 👕 T-skjorte, 👜 veske, 👞 sko, 👢 støvel, 👒 hatt, ⌚ klokke, 💻 datamaskin,
    📺 fjernsyn, 📖 bok, 🔒 hengelås, 🛋️ sofa`,
  exclude: '🦑',
}
