import type { Edits } from '../pictures.js'

/** Model-written. */
export const es: Edits = {
  categories: [
    'Animales',
    'Comida',
    'Naturaleza',
    'Lugares y transporte',
    'Juegos y música',
    'Cuerpo y ropa',
    'Objetos',
  ],
  rename: `
    🦚 pavo real, 🦕 dinosaurio, 🐛 oruga, 🦞 langosta, 🐪 camello, 🍎 manzana, 🌽 maíz, 🍞 pan, 🧀 queso, 🥩 carne,
    🍚 arroz, 🎂 tarta, 🍫 chocolate, 🍯 miel, 🥛 leche, 🌳 árbol, 🍀 trébol, 🍂 hojas, 🍄 seta, 🕸️ telaraña, 🏖️ playa,
    🏝️ isla, 🪐 planeta, 🌧️ lluvia, ⚡ rayo, ❄️ nieve, ⛄ muñeco de nieve, 🌊 ola, 🧊 hielo, 🏰 castillo, 🌉 puente,
    🎪 circo, 🚂 locomotora, 🚚 camión, 🧳 maleta, 🗺️ mapa, 🎫 entrada, 🏅 medalla, ⚽ fútbol, 🏀 baloncesto,
    🏐 voleibol, 🎾 tenis, ⛸️ patín, 🧩 rompecabezas, 🎧 auriculares, 🎹 piano, ✋ mano, 🎒 mochila, 👞 zapato, 👢 bota,
    👒 sombrero, ⏰ despertador, 💻 ordenador, 📷 cámara, 📖 libro, 🔒 candado, 🛋️ sofá`,
}
