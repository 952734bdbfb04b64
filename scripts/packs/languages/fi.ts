import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Eläimet',
    food: 'Ruoka',
    nature: 'Luonto',
    places: 'Paikat ja kulkuneuvot',
    games: 'Leikit ja musiikki',
    body: 'Keho ja vaatteet',
    things: 'Esineet',
  },
  rename: `
    🐘 norsu, 🦕 dinosaurus, 🐛 toukka, 🦗 heinäsirkka, 🍒 kirsikka, 🍎 omena, 🌽 maissi, 🧀 juusto, 🥩 liha,
    🥗 salaatti, 🍚 riisi, 🎂 kakku, 🍫 suklaa, 🥛 maito, 🌼 kukka, 🌳 puu, 🍂 lehti, 🐚 simpukka, 🕸️ seitti,
    🏖️ ranta, 🏜️ aavikko, 🏝️ saari, 🌙 kuu, 🪐 planeetta, ⭐ tähti, 🌧️ sade, 🌪️ pyörremyrsky, ⚡ salama,
    ⛄ lumiukko, 🌉 silta, 🎪 sirkus, 🚊 raitiovaunu, 🚚 kuorma-auto, 🚦 liikennevalot, 🧳 matkalaukku, 🗺️ kartta,
    🎁 lahja, 🏅 mitali, 🎧 kuulokkeet, 🎹 piano, ✋ käsi, 👕 paita, 🧣 kaulaliina, 🧤 hanskat, 🎒 reppu, 👞 kenkä,
    👢 saapas, 👒 hattu, 🔋 paristo, 💻 tietokone, 💡 lamppu, 📖 kirja, 🖊️ kynä, 📎 klemmari, 🛋️ sohva, 🧵 lanka`,
  exclude: '🦑',
}
