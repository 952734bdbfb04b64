import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Animale',
    food: 'Mâncare',
    nature: 'Natură',
    places: 'Locuri și transport',
    games: 'Jocuri și muzică',
    body: 'Corp și haine',
    things: 'Obiecte',
  },
  rename: `
    🐪 cămilă, 🐤 pui, 🕊️ porumbel, 🦜 papagal, 🐢 țestoasă, 🦕 dinozaur, 🦀 crab, 🦞 rac, 🐛 omidă,
    🍈 pepene galben, 🍉 pepene verde, 🍊 portocală, 🍎 măr, 🥥 nucă de cocos, 🌽 porumb, 🥜 alune, 🥐 corn,
    🧀 brânză, 🥩 carne, 🥪 sandviș, 🥗 salată, 🍿 floricele, 🍚 orez, 🍩 gogoașă, 🍪 biscuit, 🎂 tort,
    🍫 ciocolată, 🍯 miere, 🥛 lapte, 🌻 floarea-soarelui, 🌼 floare, 🌳 copac, 🍀 trifoi, 🍂 frunză, 🐚 scoică,
    🏖️ plajă, 🏝️ insulă, 🌙 lună, 🪐 planetă, 🌧️ ploaie, ⚡ fulger, ❄️ fulg, ⛄ om de zăpadă, 🧊 gheață,
    ⛲ fântână, 🌉 pod, 🎪 circ, 🚗 mașină, 🚚 camion, 🚦 semafor, ⛵ barcă, 🧳 valiză, 🗺️ hartă, 🎁 cadou, 🏆 cupă,
    🏅 medalie, ⚽ minge, 🎳 popice, ⛸️ patină, 🎧 căști, 🎹 pian, 👁️ ochi, ✋ mână, 🧣 fular, 👜 geantă,
    🎒 ghiozdan, 👞 pantof, 👢 cizmă, 👒 pălărie, ⌚ ceas, ⏰ deșteptător, 💻 calculator, 📷 aparat foto, 📖 carte,
    📎 agrafă, 🔒 lacăt, 🛋️ canapea`,
  exclude: '🐩 🧇',
}
