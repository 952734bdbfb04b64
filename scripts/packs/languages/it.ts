import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Animali',
    food: 'Cibo',
    nature: 'Natura',
    places: 'Luoghi e trasporti',
    games: 'Giochi e musica',
    body: 'Corpo e abbigliamento',
    things: 'Oggetti',
  },
  rename: `
    🦕 dinosauro, 🐛 bruco, 🐪 cammello, 🍎 mela, 🍞 pane, 🥐 cornetto, 🧀 formaggio, 🥩 carne, 🥪 panino, 🥗 insalata,
    🍚 riso, 🍨 gelato, 🎂 torta, 🍭 lecca-lecca, 🍯 miele, 🥛 latte, 🌳 albero, 🍂 foglia, 🏖️ spiaggia, 🏝️ isola,
    🌙 luna, 🪐 pianeta, ⚡ fulmine, ❄️ neve, ⛄ pupazzo di neve, 🧊 ghiaccio, 🌉 ponte, 🚌 autobus, 🚦 semaforo,
    ⛵ barca, 🗺️ mappa, 🏅 medaglia, ⚽ calcio, 🏀 pallacanestro, 🏐 pallavolo, ⛸️ pattino, 🧩 puzzle, 🤖 robot,
    🎹 pianoforte, ✋ mano, 👓 occhiali, 👕 maglietta, 👞 scarpa, 👢 stivale, 👒 cappello, ☎️ telefono, 💻 computer,
    📖 libro, 📰 giornale, 🖊️ penna, 🔒 lucchetto, 🛋️ divano, 🧱 mattone`,
}
