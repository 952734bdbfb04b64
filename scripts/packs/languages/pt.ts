import type { Edits } from '../pictures.js'

/** Model-written. */
export const pt: Edits = {
  categories: ['Animais', 'Comida', 'Natureza', 'Lugares e transportes', 'Jogos e música', 'Corpo e roupas', 'Objetos'],
  rename: `
    🐺 lobo, 🦊 raposa, 🦁 leão, 🦄 unicórnio, 🐹 hamster, 🦔 ouriço, 🐻 urso, 🐼 panda, 🐤 pintinho, 🕊️ pomba,
    🦎 lagarto, 🦕 dinossauro, 🐛 lagarta, 🍎 maçã, 🥩 carne, 🥗 salada, 🍚 arroz, 🍩 rosquinha, 🎂 bolo, 🍯 mel,
    🥛 leite, 🌳 árvore, 🍀 trevo, 🍂 folhas, 🐚 concha, 🕸️ teia, 🏖️ praia, 🏝️ ilha, 🌙 lua, 🪐 planeta, ⭐ estrela,
    🌧️ chuva, ⚡ raio, ❄️ neve, ⛄ boneco de neve, 🧊 gelo, 🌉 ponte, 🚊 bonde, 🚚 caminhão, 🚦 semáforo, ⛵ veleiro,
    🗺️ mapa, 🏅 medalha, ⚽ futebol, 🏀 basquete, 🏐 vôlei, ⛸️ patins, 🎲 dado, 🤖 robô, 🎹 piano, ✋ mão, 👜 bolsa,
    👞 sapato, 👢 bota, 👒 chapéu, ⌚ relógio, ☎️ telefone, 💻 computador, 📖 livro, 📎 clipe, 📏 régua, 🛋️ sofá`,
}
