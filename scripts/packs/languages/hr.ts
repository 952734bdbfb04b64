import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Životinje',
    food: 'Hrana',
    nature: 'Priroda',
    places: 'Mjesta i vozila',
    games: 'Igre i glazba',
    body: 'Tijelo i odjeća',
    things: 'Predmeti',
  },
  rename: `
    🐩 pudlica, 🦛 nilski konj, 🕊️ golub, 🦩 flamingo, 🦕 dinosaur, 🦈 morski pas, 🦗 skakavac, 🦥 ljenivac,
    🍎 jabuka, 🌽 kukuruz, 🧀 sir, 🥩 meso, 🥗 salata, 🍚 riža, 🎂 torta, 🍫 čokolada, 🍯 med, 🥛 mlijeko,
    🌼 cvijet, 🌳 drvo, 🍀 djetelina, 🍂 lišće, 🐚 školjka, 🕸️ paučina, 🏖️ plaža, 🏝️ otok, 🌙 mjesec, 🪐 planet,
    🌧️ kiša, ⚡ munja, ❄️ pahulja, ⛄ snjegović, 🌊 val, 🧊 led, 🌉 most, 🎪 cirkus, 🚑 hitna pomoć, 🚚 kamion,
    🚦 semafor, 🧳 kofer, 🗺️ karta, 🎁 poklon, 🏆 pehar, 🏅 medalja, ⚽ lopta, 🏀 košarka, 🏐 odbojka, 🎲 kocka,
    🎹 klavir, ✋ ruka, 👕 majica, 👖 hlače, 👜 torbica, 🎒 ruksak, 👞 cipela, 👢 čizma, 👒 šešir, ⌚ sat,
    💻 računalo, 🔦 svjetiljka, 📖 knjiga, 🔒 lokot, 🛋️ kauč, 🧱 cigla`,
  exclude: '🧇',
}
