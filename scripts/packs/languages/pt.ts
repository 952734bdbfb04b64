import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Animais',
    food: 'Comida',
    nature: 'Natureza',
    places: 'Lugares e transportes',
    games: 'Jogos e música',
    body: 'Corpo e roupas',
    things: 'Objetos',
  },
  rename: `
    🐺 lobo, 🦊 raposa, 🦁 leão, 🦄 unicórnio, 🐹 hamster, 🦔 ouriço, 🐻 urso, 🐼 panda, 🐤 pintinho, 🕊️ pomba,
    🦎 lagarto, 🦕 dinossauro, 🐛 lagarta, 🍎 maçã, 🥩 carne, 🥗 salada, 🍚 arroz, 🍩 rosquinha, 🎂 bolo, 🍯 mel,
    🥛 leite, 🌳 árvore, 🍀 trevo, 🍂 folhas, 🐚 concha, 🕸️ teia, 🏖️ praia, 🏝️ ilha, 🌙 lua, 🪐 planeta, ⭐ estrela,
    🌧️ chuva, ⚡ raio, ❄️ neve, ⛄ boneco de neve, 🧊 gelo, 🌉 ponte, 🚊 bonde, 🚚 caminhão, 🚦 semáforo, ⛵ veleiro,
    🗺️ mapa, 🏅 medalha, ⚽ futebol, 🏀 basquete, 🏐 vôlei, ⛸️ patins, 🎲 dado, 🤖 robô, 🎹 piano, ✋ mão, 👜 bolsa,
    👞 sapato, 👢 bota, 👒 chapéu, ⌚ relógio, ☎️ telefone, 💻 computador, 📖 livro, 📎 clipe, 📏 régua, 🛋️ sofá`,
}
