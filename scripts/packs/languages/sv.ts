import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Djur',
    food: 'Mat och dryck',
    nature: 'Natur',
    places: 'Platser och fordon',
    games: 'Lek och musik',
    body: 'Kropp och kläder',
    things: 'Saker',
  },
  rename: `
    🐺 varg, 🦊 räv, 🦁 lejon, 🦄 enhörning, 🐑 får, 🐪 kamel, 🐹 hamster, 🐻 björn, 🐼 panda, 🦆 anka, 🐸 groda,
    🦕 dinosaurie, 🐛 larv, 🍎 äpple, 🥝 kiwi, 🌽 majs, 🧀 ost, 🥩 kött, 🍕 pizza, 🥗 sallad, 🍚 ris, 🎂 tårta, 🍫 choklad,
    🍯 honung, 🥛 mjölk, 🌳 träd, 🍂 löv, 🏖️ strand, 🌙 måne, 🪐 planet, 🌧️ regn, ⚡ blixt, ⛄ snögubbe, 🌉 bro,
    🎪 cirkus, 🚚 lastbil, 🚦 trafikljus, 🧳 resväska, 🎁 present, 🏅 medalj, 🎲 tärning, 🧩 pussel, 🤖 robot,
    🎧 hörlurar, 🎹 piano, ✋ hand, 👔 slips, 🧦 strumpor, 👞 sko, 👢 stövel, 👒 hatt, ⌚ klocka, 💻 dator, 📖 bok,
    🖊️ penna, 🖌️ pensel, 🔒 lås, 🛋️ soffa`,
  exclude: '🦴 📺',
}
