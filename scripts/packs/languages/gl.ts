import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Animais',
    food: 'Comida',
    nature: 'Natureza',
    places: 'Lugares e transportes',
    games: 'Xogos e música',
    body: 'Corpo e roupa',
    things: 'Obxectos',
  },
  rename: `
    🦁 león, 🐪 camelo, 🐼 panda, 🦦 lontra, 🐔 galiña, 🦚 pavo real, 🦜 papagaio, 🦕 dinosauro, 🦈 quenlla,
    🦀 cangrexo, 🐛 eiruga, 🦂 escorpión, 🍊 laranxa, 🍎 mazá, 🌽 millo, 🍞 pan, 🥐 cruasán, 🥞 filloas, 🥩 carne,
    🥪 bocadillo, 🍿 flocos de millo, 🍚 arroz, 🍨 xeado, 🎂 torta, 🍯 mel, 🥛 leite, 🌳 árbore, 🍀 trevo,
    🍂 folla, 🐚 cuncha, 🕸️ arañeira, ⛰️ montaña, 🏖️ praia, 🏝️ illa, 🌙 lúa, 🪐 planeta, 🌈 arco da vella,
    ⚡ raio, ❄️ neve, ⛄ boneco de neve, 🧊 xeo, ⛺ tenda, 🌉 ponte, 🎪 circo, 🚂 locomotora, 🚚 camión, 🗺️ mapa,
    🎆 fogos artificiais, 🎁 agasallo, 🎫 entrada, 🏅 medalla, ⚽ balón, 🏀 baloncesto, 🏐 voleibol, ⛸️ patín,
    🎹 piano, ✋ man, 👓 lentes, 👔 garavata, 👖 pantalón, 👞 zapato, 👢 bota, 👒 sombreiro, 💻 ordenador,
    📷 cámara, 📖 libro, 🛋️ sofá`,
  exclude: '🐩 🛷 🦥 🦩 🦴',
}
