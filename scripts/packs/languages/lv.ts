import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Dzīvnieki',
    food: 'Ēdiens',
    nature: 'Daba',
    places: 'Vietas un transports',
    games: 'Spēles un mūzika',
    body: 'Ķermenis un apģērbs',
    things: 'Lietas',
  },
  rename: `
    🐒 pērtiķis, 🕊️ balodis, 🦕 dinozaurs, 🦞 vēzis, 🐛 kāpurs, 🦗 sienāzis, 🦋 tauriņš, 🍎 ābols, 🥝 kivi,
    🌽 kukurūza, 🧀 siers, 🥩 gaļa, 🥪 sviestmaize, 🥗 salāti, 🍚 rīsi, 🎂 torte, 🍫 šokolāde, 🍭 ledene, 🍯 medus,
    🥛 piens, 🌼 puķe, 🌳 koks, 🍀 āboliņš, 🍂 lapa, 🕸️ zirnekļa tīkls, 🏖️ pludmale, 🏝️ sala, 🌙 mēness,
    🪐 planēta, 🌧️ lietus, 🌪️ viesulis, ⚡ zibens, ⛄ sniegavīrs, 🧊 ledus, 🏠 māja, 🌉 tilts, 🎪 cirks,
    🚑 ātrā palīdzība, 🚚 kravas auto, 🛴 skrejritenis, 🚦 luksofors, ⛵ jahta, 🛶 laiva, 🧳 koferis, 🗺️ karte,
    🎁 dāvana, 🏅 medaļa, ⚽ bumba, 🏀 basketbols, 🏐 volejbols, 🎾 teniss, 🛷 ragavas, 🎲 kauliņš, 🧩 puzle,
    🎹 klavieres, ✋ roka, 👕 krekls, 👖 bikses, 👞 kurpe, 👢 zābaks, 👒 cepure, ⌚ pulkstenis, ⏰ modinātājs,
    ☎️ telefons, 💻 dators, 📷 fotoaparāts, 🔦 lukturis, 📖 grāmata, 📎 saspraude, 📏 lineāls, 🛋️ dīvāns,
    🧵 diegs`,
}
