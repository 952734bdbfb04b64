import type { Edits } from '../pictures.js'

/** Model-written. */
export const it: Edits = {
  categories: [
    'Animali',
    'Cibo',
    'Natura',
    'Luoghi e trasporti',
    'Giochi e musica',
    'Corpo e abbigliamento',
    'Oggetti',
  ],
  rename: `
    🦕 dinosauro, 🐛 bruco, 🐪 cammello, 🍎 mela, 🍞 pane, 🥐 cornetto, 🧀 formaggio, 🥩 carne, 🥪 panino, 🥗 insalata,
    🍚 riso, 🍨 gelato, 🎂 torta, 🍭 lecca-lecca, 🍯 miele, 🥛 latte, 🌳 albero, 🍂 foglia, 🏖️ spiaggia, 🏝️ isola,
    🌙 luna, 🪐 pianeta, ⚡ fulmine, ❄️ neve, ⛄ pupazzo di neve, 🧊 ghiaccio, 🌉 ponte, 🚌 autobus, 🚦 semaforo,
    ⛵ barca, 🗺️ mappa, 🏅 medaglia, ⚽ calcio, 🏀 pallacanestro, 🏐 pallavolo, ⛸️ pattino, 🧩 puzzle, 🤖 robot,
    🎹 pianoforte, ✋ mano, 👓 occhiali, 👕 maglietta, 👞 scarpa, 👢 stivale, 👒 cappello, ☎️ telefono, 💻 computer,
    📖 libro, 📰 giornale, 🖊️ penna, 🔒 lucchetto, 🛋️ divano, 🧱 mattone`,
}
