import type { Edits } from '../pictures.js'

/** Model-written. */
export const de: Edits = {
  categories: [
    'Tiere',
    'Essen und Trinken',
    'Natur',
    'Orte und Verkehr',
    'Spiel und Musik',
    'Körper und Kleidung',
    'Dinge',
  ],
  rename: `
    🦕 Dinosaurier, 🐪 Kamel, 🍈 Melone, 🍎 Apfel, 🌽 Mais, 🧀 Käse, 🥩 Fleisch, 🍚 Reis, 🎂 Torte, 🍫 Schokolade,
    🍯 Honig, 🥛 Milch, 🌼 Blume, 🌳 Baum, 🍀 Kleeblatt, 🍄 Pilz, 🐚 Muschel, 🏖️ Strand, 🏝️ Insel, 🌙 Mond, 🪐 Planet,
    ⭐ Stern, 🌧️ Regen, ⚡ Blitz, ⛄ Schneemann, 🌉 Brücke, 🎪 Zirkus, 🚂 Lokomotive, 🚚 Lastwagen, 🚦 Ampel, 🧳 Koffer,
    🏅 Medaille, 🎾 Tennis, 🎲 Würfel, 🧩 Puzzle, 🎹 Klavier, ✋ Hand, 👔 Krawatte, 👞 Schuh, 👢 Stiefel, 👒 Hut, ⌚ Uhr,
    📖 Buch, 🛋️ Sofa`,
}
