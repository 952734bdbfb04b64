import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Hayvanlar',
    food: 'Yiyecek ve içecek',
    nature: 'Doğa',
    places: 'Yerler ve taşıtlar',
    games: 'Oyun ve müzik',
    body: 'Vücut ve giysiler',
    things: 'Eşyalar',
  },
  rename: `
    🦚 tavus kuşu, 🦕 dinozor, 🦈 köpek balığı, 🦑 kalamar, 🐝 arı, 🐞 uğur böceği, 🍎 elma, 🌽 mısır, 🥜 fıstık,
    🧀 peynir, 🥩 et, 🍕 pizza, 🥗 salata, 🎂 pasta, 🍯 bal, 🥛 süt, 🌼 çiçek, 🌳 ağaç, 🌴 palmiye, 🍀 yonca, 🍂 yaprak,
    🐚 deniz kabuğu, 🏖️ plaj, 🏝️ ada, 🌙 ay, 🪐 gezegen, 🌧️ yağmur, ⚡ şimşek, ❄️ kar, ⛄ kardan adam, 💧 damla,
    🧊 buz, 🌉 köprü, 🎪 sirk, 🚂 lokomotif, 🚚 kamyon, 🚦 trafik ışığı, ⚓ çapa, ⛵ yelkenli, 🗺️ harita,
    🎆 havai fişek, 🎁 hediye, 🏆 kupa, 🏅 madalya, ⚽ futbol, ⛸️ paten, 🎲 zar, 🧩 yapboz, 🎷 saksofon, 🎹 piyano,
    ✋ el, 👖 pantolon, 👜 çanta, 👞 ayakkabı, 👢 çizme, 👒 şapka, ⌚ saat, 💻 bilgisayar, 📷 kamera, 🔦 fener, 📖 kitap,
    🖌️ fırça, 📏 cetvel, 🛋️ kanepe, 🛁 küvet`,
  exclude: '🐀 🧇',
}
