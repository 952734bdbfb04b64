import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Živali',
    food: 'Hrana',
    nature: 'Narava',
    places: 'Kraji in vozila',
    games: 'Igre in glasba',
    body: 'Telo in oblačila',
    things: 'Predmeti',
  },
  rename: `
    🐗 divji prašič, 🦛 povodni konj, 🦨 dihur, 🕊️ golob, 🦜 papiga, 🦕 dinozaver, 🦈 morski pes, 🦀 rak,
    🐛 gosenica, 🦗 kobilica, 🍎 jabolko, 🌽 koruza, 🧀 sir, 🥩 meso, 🥗 solata, 🍚 riž, 🎂 torta, 🍫 čokolada,
    🍯 med, 🥛 mleko, 🌼 roža, 🌳 drevo, 🍀 deteljica, 🍂 listje, 🐚 školjka, 🕸️ pajčevina, 🏖️ plaža, 🏝️ otok,
    🌙 luna, 🪐 planet, ⭐ zvezda, 🌧️ dež, ⚡ strela, ⛄ snežak, 🌊 val, 🧊 led, ⛲ vodomet, 🌉 most, 🎪 cirkus,
    🚑 rešilec, 🚚 tovornjak, 🚦 semafor, 🧳 kovček, 🗺️ zemljevid, 🎁 darilo, 🏆 pokal, 🏅 medalja, ⚽ žoga,
    🏀 košarka, 🏐 odbojka, 🎲 kocka, 🧩 sestavljanka, 🎧 slušalke, 🎹 klavir, ✋ roka, 👖 hlače, 👗 obleka,
    👜 torbica, 🎒 nahrbtnik, 👞 čevelj, 👢 škorenj, 👒 klobuk, ⌚ ura, 💻 računalnik, 📖 knjiga, ✉️ pismo,
    🖊️ pero, 📎 sponka, 🛋️ kavč, 🧽 gobica, 🧵 nit`,
}
