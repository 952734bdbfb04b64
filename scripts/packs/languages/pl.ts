import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Zwierzęta',
    food: 'Jedzenie',
    nature: 'Przyroda',
    places: 'Miejsca i pojazdy',
    games: 'Zabawa i muzyka',
    body: 'Ciało i ubrania',
    things: 'Przedmioty',
  },
  rename: `
    🐺 wilk, 🦊 lis, 🦁 lew, 🦄 jednorożec, 🐹 chomik, 🐻 niedźwiedź, 🐼 panda, 🐸 żaba, 🦕 dinozaur, 🦂 skorpion,
    🍎 jabłko, 🥝 kiwi, 🌽 kukurydza, 🥜 orzeszki, 🧀 ser, 🥩 mięso, 🍚 ryż, 🍩 pączek, 🎂 tort, 🍫 czekolada, 🍯 miód,
    🥛 mleko, 🌳 drzewo, 🍀 koniczyna, 🍂 liście, 🐚 muszla, 🏖️ plaża, 🏝️ wyspa, 🌙 księżyc, 🪐 planeta, 🌧️ deszcz,
    ⚡ piorun, ❄️ śnieg, ⛄ bałwan, 🧊 lód, 🌉 most, 🎪 cyrk, 🚑 karetka, 🚚 ciężarówka, 🚜 traktor, 🧳 walizka,
    🗺️ mapa, 🎁 prezent, 🏅 medal, ⚽ piłka, ⛸️ łyżwa, 🛷 sanki, 🎲 kostka, 🧩 układanka, 🤖 robot, 🎹 pianino, ✋ dłoń,
    🎒 plecak, 👞 but, 👒 kapelusz, 📺 telewizor, 📷 aparat, 📖 książka, 🔒 kłódka, 🛋️ kanapa`,
}
