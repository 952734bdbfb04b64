import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Zvířata',
    food: 'Jídlo',
    nature: 'Příroda',
    places: 'Místa a doprava',
    games: 'Hry a hudba',
    body: 'Tělo a oblečení',
    things: 'Věci',
  },
  rename: `
    🐺 vlk, 🦊 liška, 🦁 lev, 🦄 jednorožec, 🐗 divočák, 🐪 velbloud, 🐹 křeček, 🐻 medvěd, 🐼 panda, 🐤 kuře,
    🕊️ holub, 🐸 žába, 🦕 dinosaurus, 🐌 šnek, 🦂 štír, 🍎 jablko, 🌽 kukuřice, 🥔 brambora, 🍞 chléb, 🥐 rohlík,
    🧀 sýr, 🥩 maso, 🍚 rýže, 🍨 zmrzlina, 🍩 kobliha, 🍪 sušenka, 🎂 dort, 🍫 čokoláda, 🍯 med, 🥛 mléko,
    🌼 květina, 🌳 strom, 🍂 listí, 🐚 mušle, 🏖️ pláž, 🏝️ ostrov, 🌙 měsíc, 🪐 planeta, ⭐ hvězda, 🌧️ déšť,
    ⚡ blesk, ❄️ vločka, ⛄ sněhulák, 🌊 vlna, 🧊 led, 🏠 dům, 🌉 most, 🎪 cirkus, 🚚 náklaďák, 🚲 kolo, 🚦 semafor,
    🧳 kufr, 🗺️ mapa, 🎁 dárek, 🏆 pohár, ⚽ míč, 🏀 basketbal, 🏐 volejbal, 🎳 kuželky, 🎲 kostka, 🧩 skládačka,
    🤖 robot, 🎹 klavír, ✋ ruka, 👖 kalhoty, 🎒 batoh, 👞 bota, 👢 kozačka, 👒 klobouk, 💻 počítač, 📺 televize,
    📖 kniha, 📎 sponka, 📏 pravítko, 🔒 zámek, 🔭 dalekohled, 🛋️ gauč, 🧺 košík, 🧽 houbička, 🧱 cihla, 🧵 nit`,
  exclude: '🦑',
}
