import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Animaux',
    food: 'Nourriture',
    nature: 'Nature',
    places: 'Lieux et transports',
    games: 'Jeux et musique',
    body: 'Corps et vêtements',
    things: 'Objets',
  },
  rename: `
    🦁 lion, 🦝 raton laveur, 🦕 dinosaure, 🦩 flamant rose, 🍎 pomme, 🥥 noix de coco, 🥔 pomme de terre, 🌽 maïs,
    🥞 crêpe, 🧀 fromage, 🥩 viande, 🥗 salade, 🍚 riz, 🍩 beignet, 🍪 biscuit, 🎂 gâteau, 🍫 chocolat, 🍯 miel, 🥛 lait,
    🌼 fleur, 🌳 arbre, 🍀 trèfle, 🍂 feuille, 🐚 coquillage, 🏖️ plage, 🏝️ île, 🌙 lune, 🪐 planète, 🌧️ pluie,
    ⚡ éclair, ⛄ bonhomme de neige, 💧 goutte, 🌉 pont, 🎪 cirque, 🚚 camion, 🚢 bateau, 🧳 valise, 🗺️ carte,
    🎆 feu d’artifice, 🎈 ballon, 🏅 médaille, ⚽ football, ⛸️ patin, 🧩 puzzle, 🥁 tambour, ✋ main, 👓 lunettes,
    🧣 écharpe, 👜 sac, 👞 chaussure, 👢 botte, 👒 chapeau, ☂️ parapluie, 💻 ordinateur, 📺 télévision,
    📷 appareil photo, 📖 livre, 🔒 cadenas, 🛋️ canapé, 🧵 fil`,
}
