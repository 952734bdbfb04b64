import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Loomad',
    food: 'Toit',
    nature: 'Loodus',
    places: 'Kohad ja sõidukid',
    games: 'Mängud ja muusika',
    body: 'Keha ja riided',
    things: 'Asjad',
  },
  rename: `
    🦁 lõvi, 🐤 tibu, 🦕 dinosaurus, 🦞 vähk, 🦗 rohutirts, 🦂 skorpion, 🍎 õun, 🌽 mais, 🧀 juust, 🥩 liha,
    🥗 salat, 🍚 riis, 🎂 tort, 🍫 šokolaad, 🍯 mesi, 🥛 piim, 🌼 lill, 🌳 puu, 🌴 palm, 🍀 ristik, 🍂 leht,
    🐚 teokarp, 🏖️ rand, 🏝️ saar, 🌙 kuu, 🪐 planeet, 🌧️ vihm, ⚡ välk, ⛄ lumememm, 💧 tilk, 🌊 laine, 🧊 jää,
    🌉 sild, 🎪 tsirkus, 🚑 kiirabi, 🚚 veoauto, 🚦 valgusfoor, 🪂 langevari, 🗺️ kaart, 🎁 kingitus, 🧩 pusle,
    🎹 klaver, ✋ käsi, 👕 särk, 👖 püksid, 🎒 seljakott, 👞 king, 👢 saabas, 👒 kübar, 🔋 patarei, 💻 arvuti,
    📖 raamat, 🖊️ pastakas, 📏 joonlaud, 🛋️ diivan, 🧽 käsn`,
  exclude: '🦑 🦨',
}
