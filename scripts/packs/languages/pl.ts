import type { Edits } from '../pictures.js'

/** Model-written. */
export const pl: Edits = {
  categories: [
    'Zwierzęta',
    'Jedzenie',
    'Przyroda',
    'Miejsca i pojazdy',
    'Zabawa i muzyka',
    'Ciało i ubrania',
    'Przedmioty',
  ],
  rename: `
    🐺 wilk, 🦊 lis, 🦁 lew, 🦄 jednorożec, 🐹 chomik, 🐻 niedźwiedź, 🐼 panda, 🐸 żaba, 🦕 dinozaur, 🦂 skorpion,
    🍎 jabłko, 🥝 kiwi, 🌽 kukurydza, 🥜 orzeszki, 🧀 ser, 🥩 mięso, 🍚 ryż, 🍩 pączek, 🎂 tort, 🍫 czekolada, 🍯 miód,
    🥛 mleko, 🌳 drzewo, 🍀 koniczyna, 🍂 liście, 🐚 muszla, 🏖️ plaża, 🏝️ wyspa, 🌙 księżyc, 🪐 planeta, 🌧️ deszcz,
    ⚡ piorun, ❄️ śnieg, ⛄ bałwan, 🧊 lód, 🌉 most, 🎪 cyrk, 🚑 karetka, 🚚 ciężarówka, 🚜 traktor, 🧳 walizka,
    🗺️ mapa, 🎁 prezent, 🏅 medal, ⚽ piłka, ⛸️ łyżwa, 🛷 sanki, 🎲 kostka, 🧩 układanka, 🤖 robot, 🎹 pianino, ✋ dłoń,
    🎒 plecak, 👞 but, 👒 kapelusz, 📺 telewizor, 📷 aparat, 📖 książka, 🔒 kłódka, 🛋️ kanapa`,
}
