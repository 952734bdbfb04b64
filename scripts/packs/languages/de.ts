import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Tiere',
    food: 'Essen und Trinken',
    nature: 'Natur',
    places: 'Orte und Verkehr',
    games: 'Spiel und Musik',
    body: 'Körper und Kleidung',
    things: 'Dinge',
  },
  rename: `
    🦕 Dinosaurier, 🐪 Kamel, 🍈 Melone, 🍎 Apfel, 🌽 Mais, 🧀 Käse, 🥩 Fleisch, 🍚 Reis, 🎂 Torte, 🍫 Schokolade,
    🍯 Honig, 🥛 Milch, 🌼 Blume, 🌳 Baum, 🍀 Kleeblatt, 🍄 Pilz, 🐚 Muschel, 🏖️ Strand, 🏝️ Insel, 🌙 Mond, 🪐 Planet,
    ⭐ Stern, 🌧️ Regen, ⚡ Blitz, ⛄ Schneemann, 🌉 Brücke, 🎪 Zirkus, 🚂 Lokomotive, 🚚 Lastwagen, 🚦 Ampel, 🧳 Koffer,
    🏅 Medaille, 🎾 Tennis, 🎲 Würfel, 🧩 Puzzle, 🎹 Klavier, ✋ Hand, 👔 Krawatte, 👞 Schuh, 👢 Stiefel, 👒 Hut, ⌚ Uhr,
    📖 Buch, 🛋️ Sofa`,
}
