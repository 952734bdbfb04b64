import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Animals',
    food: 'Menjar',
    nature: 'Natura',
    places: 'Llocs i transports',
    games: 'Jocs i música',
    body: 'Cos i roba',
    things: 'Objectes',
  },
  rename: `
    🦁 lleó, 🐪 camell, 🦇 ratpenat, 🐻 os, 🦃 gall dindi, 🐔 gallina, 🐤 pollet, 🦕 dinosaure, 🍊 taronja,
    🍎 poma, 🌽 blat de moro, 🥞 creps, 🧀 formatge, 🥩 carn, 🍚 arròs, 🎂 pastís, 🍫 xocolata, 🍯 mel, 🥛 llet,
    🌳 arbre, 🍀 trèvol, 🍂 fulla, 🐚 petxina, 🏖️ platja, 🏝️ illa, 🌙 lluna, 🪐 planeta, 🌧️ pluja, ⚡ llamp,
    ❄️ neu, ⛄ ninot de neu, 🌉 pont, 🎪 circ, 🚗 cotxe, 🚚 camió, 🏍️ moto, 🚦 semàfor, 🗺️ mapa,
    🎆 focs artificials, 🎁 regal, 🎫 entrada, 🏅 medalla, ⚽ pilota, 🏀 bàsquet, 🏐 voleibol, ⛸️ patí, 🎲 dau,
    🧩 trencaclosques, 🎧 auriculars, 🎹 piano, ✋ mà, 👖 pantalons, 👜 bossa, 🎒 motxilla, 👞 sabata, 👢 bota,
    👒 barret, 🔋 pila, 💻 ordinador, 📖 llibre, 🔒 cadenat, 🛋️ sofà, 🧱 maó`,
  exclude: '🐩 🦴',
}
