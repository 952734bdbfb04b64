import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Animales',
    food: 'Comida',
    nature: 'Naturaleza',
    places: 'Lugares y transporte',
    games: 'Juegos y música',
    body: 'Cuerpo y ropa',
    things: 'Objetos',
  },
  rename: `
    🦚 pavo real, 🦕 dinosaurio, 🐛 oruga, 🦞 langosta, 🐪 camello, 🍎 manzana, 🌽 maíz, 🍞 pan, 🧀 queso, 🥩 carne,
    🍚 arroz, 🎂 tarta, 🍫 chocolate, 🍯 miel, 🥛 leche, 🌳 árbol, 🍀 trébol, 🍂 hojas, 🍄 seta, 🕸️ telaraña, 🏖️ playa,
    🏝️ isla, 🪐 planeta, 🌧️ lluvia, ⚡ rayo, ❄️ nieve, ⛄ muñeco de nieve, 🌊 ola, 🧊 hielo, 🏰 castillo, 🌉 puente,
    🎪 circo, 🚂 locomotora, 🚚 camión, 🧳 maleta, 🗺️ mapa, 🎫 entrada, 🏅 medalla, ⚽ fútbol, 🏀 baloncesto,
    🏐 voleibol, 🎾 tenis, ⛸️ patín, 🧩 rompecabezas, 🎧 auriculares, 🎹 piano, ✋ mano, 🎒 mochila, 👞 zapato, 👢 bota,
    👒 sombrero, ⏰ despertador, 💻 ordenador, 📷 cámara, 📖 libro, 🔒 candado, 🛋️ sofá`,
}
