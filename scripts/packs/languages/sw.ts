import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Wanyama',
    food: 'Chakula',
    nature: 'Mazingira',
    places: 'Mahali na usafiri',
    games: 'Michezo na muziki',
    body: 'Mwili na mavazi',
    things: 'Vitu',
  },
  rename: `
    🐺 mbwa mwitu, 🦓 pundamilia, 🦌 swala, 🐗 ngiri, 🐘 tembo, 🦃 bata mzinga, 🦅 mwewe, 🐸 chura, 🐢 kobe,
    🦐 kamba, 🐛 kiwavi, 🦗 panzi, 🦂 nge, 🍊 chungwa, 🍎 tufaha, 🥔 kiazi, 🧄 kitunguu saumu, 🥜 karanga,
    🧀 jibini, 🥩 nyama, 🍩 andazi, 🎂 keki, 🍬 pipi, 🍯 asali, 🥛 maziwa, 🌹 waridi, 🌼 ua, 🌳 mti, 🍂 jani,
    🐚 kombe, 🕸️ utando, 🏖️ pwani, 🏝️ kisiwa, 🌙 mwezi, 🪐 sayari, ⭐ nyota, 🌧️ mvua, 🌈 upinde wa mvua, ⚡ radi,
    ❄️ theluji, 💧 maji, 🌊 wimbi, 🧊 barafu, 🏟️ uwanja, 🏠 nyumba, 🏰 ngome, ⛲ chemchemi, 🌉 daraja, 🎪 sarakasi,
    🚚 lori, 🚲 baiskeli, 🗺️ ramani, 🎁 zawadi, 🏅 medali, ⚽ mpira, 🏀 mpira wa kikapu, 🏐 voliboli, 🎾 tenisi,
    🪁 tiara, 🎲 kete, 🧩 fumbo, 🎸 gitaa, ✋ mkono, 👖 suruali, 🧣 skafu, 👗 gauni, 👜 mkoba, 🎒 begi, 👞 kiatu,
    👢 buti, 👒 kofia, 🌡️ kipimajoto, 💻 kompyuta, 🔦 tochi, 📖 kitabu, 🖌️ brashi, ✂️ mkasi, 🛋️ kochi,
    🛁 beseni, 🧽 sponji`,
  exclude:
    '🐩 🦝 🦙 🐁 🐨 🐼 🦥 🦦 🦨 🦡 🐧 🦩 🐉 🦕 🦞 🍈 🍑 🍒 🥦 🍔 🥪 🥐 🍭 🌷 ☄️ 🚇 🚊 🛴 🛰️ 🎿 🛷 🎷 🎻 📎 ✈️ 🪂 ⌨️',
  add: {
    animals: '🐃 nyati, 🐂 fahali',
    food: `
      🌶️ pilipili, 🥬 mboga, 🍵 chai, ☕ kahawa, 🍲 supu, 🧃 juisi, 🍟 chipsi, 🍢 mshikaki, 🥟 sambusa, 🍛 pilau`,
    nature: '🌍 dunia, 🌱 mche, 🌾 mpunga, 🌲 msitu, 🏞️ mto, 💨 upepo, 🌫️ ukungu, 🌅 asubuhi, 🌃 usiku',
    places: `
      🏪 duka, 🏦 benki, 🏘️ kijiji, 🏙️ jiji, 🛣️ barabara, 🛤️ reli, 🛺 bajaji, ⛴️ kivuko, 🚐 daladala`,
    games: '🎵 wimbo, 🏃 mbio, 🥊 ndondi, 🥅 goli, 🧸 mwanasesere, 🎨 rangi, 🎬 sinema, 🎉 sherehe',
    body: '❤️ moyo, ☝️ kidole, 💅 kucha, 🧔 ndevu, 💇 nywele, 💪 misuli, 🩳 kaptura, 👡 ndala, 📿 shanga',
    things: `
      🍽️ sahani, 🍴 uma, 🏺 mtungi, 💰 pesa, 📓 daftari, 📄 karatasi, 🔔 kengele, 🚩 bendera, 🖼️ picha, 💊 dawa,
      ⛓️ mnyororo, ⚖️ mizani`,
  },
}
