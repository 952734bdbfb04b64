import type { Edits } from '../pictures.js'

/** Model-written. */
export const tr: Edits = {
  categories: [
    'Hayvanlar',
    'Yiyecek ve içecek',
    'Doğa',
    'Yerler ve taşıtlar',
    'Oyun ve müzik',
    'Vücut ve giysiler',
    'Eşyalar',
  ],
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
