import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Zvieratá',
    food: 'Jedlo',
    nature: 'Príroda',
    places: 'Miesta a doprava',
    games: 'Hry a hudba',
    body: 'Telo a oblečenie',
    things: 'Veci',
  },
  rename: `
    🐪 ťava, 🕊️ holub, 🦕 dinosaurus, 🦞 rak, 🍎 jablko, 🌽 kukurica, 🥐 rožok, 🥞 palacinky, 🧀 syr, 🥩 mäso,
    🍚 ryža, 🎂 torta, 🍯 med, 🥛 mlieko, 🌳 strom, 🍂 lístie, 🐚 mušľa, 🏖️ pláž, 🏝️ ostrov, 🌙 mesiac,
    🪐 planéta, 🌧️ dážď, ⚡ blesk, ❄️ vločka, ⛄ snehuliak, 🌊 vlna, 🧊 ľad, 🏰 hrad, 🌉 most, 🎪 cirkus, 🚚 kamión,
    🏍️ motorka, 🚦 semafor, 🚁 vrtuľník, 🧳 kufor, 🗺️ mapa, 🎁 darček, 🏆 pohár, 🏅 medaila, ⚽ lopta, 🎳 kolky,
    🛷 sánky, 🪁 šarkan, 🎲 kocka, 🎹 klavír, ✋ ruka, 👖 nohavice, 🎒 batoh, 👞 topánka, 👢 čižma, 👒 klobúk,
    💻 počítač, 📖 kniha, 📦 balík, 📎 spinka, 📏 pravítko, 🔒 zámok, 🛋️ gauč, 🧺 košík, 🧵 niť`,
  exclude: '🦑',
}
