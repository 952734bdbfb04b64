import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Gyvūnai',
    food: 'Maistas',
    nature: 'Gamta',
    places: 'Vietos ir transportas',
    games: 'Žaidimai ir muzika',
    body: 'Kūnas ir drabužiai',
    things: 'Daiktai',
  },
  rename: `
    🐺 vilkas, 🦊 lapė, 🦁 liūtas, 🦄 vienaragis, 🐐 ožka, 🐹 žiurkėnas, 🐻 meška, 🐼 panda, 🐸 varlė,
    🦕 dinozauras, 🦞 vėžys, 🐛 vikšras, 🦗 žiogas, 🦂 skorpionas, 🍎 obuolys, 🌽 kukurūzas, 🥜 riešutai, 🧀 sūris,
    🥩 mėsa, 🥗 salotos, 🍚 ryžiai, 🎂 tortas, 🍫 šokoladas, 🍭 ledinukas, 🍯 medus, 🥛 pienas, 🌼 gėlė, 🌳 medis,
    🍀 dobilas, 🍂 lapas, 🌰 kaštonas, 🐚 kriauklė, 🏖️ paplūdimys, 🏝️ sala, 🌙 mėnulis, 🪐 planeta, ⭐ žvaigždė,
    🌧️ lietus, 🌪️ viesulas, ⚡ žaibas, ⛄ sniego senis, 🌊 banga, 🧊 ledas, 🌉 tiltas, 🎪 cirkas, 🚂 garvežys,
    🚑 greitoji, 🚚 sunkvežimis, 🚦 šviesoforas, 🛶 valtis, 🧳 lagaminas, 🗺️ žemėlapis, 🎁 dovana, 🏆 taurė,
    🏅 medalis, ⚽ kamuolys, 🏀 krepšinis, 🏐 tinklinis, 🎾 tenisas, 🤖 robotas, 🎹 pianinas, ✋ ranka, 🧣 šalikas,
    🎒 kuprinė, 👞 batas, 👒 skrybėlė, 💻 kompiuteris, 📖 knyga, 📦 dėžė, 📏 liniuotė, 🛋️ sofa, 🧺 krepšys`,
}
