import type { Edits } from '../pictures.js'

/** Model-written. */
export const sv: Edits = {
  categories: ['Djur', 'Mat och dryck', 'Natur', 'Platser och fordon', 'Lek och musik', 'Kropp och kläder', 'Saker'],
  rename: `
    🐺 varg, 🦊 räv, 🦁 lejon, 🦄 enhörning, 🐑 får, 🐪 kamel, 🐹 hamster, 🐻 björn, 🐼 panda, 🦆 anka, 🐸 groda,
    🦕 dinosaurie, 🐛 larv, 🍎 äpple, 🥝 kiwi, 🌽 majs, 🧀 ost, 🥩 kött, 🍕 pizza, 🥗 sallad, 🍚 ris, 🎂 tårta, 🍫 choklad,
    🍯 honung, 🥛 mjölk, 🌳 träd, 🍂 löv, 🏖️ strand, 🌙 måne, 🪐 planet, 🌧️ regn, ⚡ blixt, ⛄ snögubbe, 🌉 bro,
    🎪 cirkus, 🚚 lastbil, 🚦 trafikljus, 🧳 resväska, 🎁 present, 🏅 medalj, 🎲 tärning, 🧩 pussel, 🤖 robot,
    🎧 hörlurar, 🎹 piano, ✋ hand, 👔 slips, 🧦 strumpor, 👞 sko, 👢 stövel, 👒 hatt, ⌚ klocka, 💻 dator, 📖 bok,
    🖊️ penna, 🖌️ pensel, 🔒 lås, 🛋️ soffa`,
  exclude: '🦴 📺',
}
