// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/da.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Danish words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Dyr: `
    🐒 abe, 🦍 gorilla, 🦧 orangutang, 🐕 hund, 🐩 puddel, 🐺 ulv, 🦊 ræv, 🦝 vaskebjørn, 🐈 kat, 🦁 løve,
    🐅 tiger, 🐆 leopard, 🐎 hest, 🦄 enhjørning, 🦓 zebra, 🦌 hjort, 🐄 ko, 🐖 gris, 🐗 vildsvin, 🐑 får, 🐐 ged,
    🐪 dromedar, 🦙 lama, 🦒 giraf, 🐘 elefant, 🦏 næsehorn, 🦛 flodhest, 🐁 mus, 🐀 rotte, 🐹 hamster, 🐇 kanin,
    🦔 pindsvin, 🦇 flagermus, 🐻 bjørn, 🐨 koala, 🐼 panda, 🦥 dovendyr, 🦦 odder, 🦨 stinkdyr, 🦘 kænguru,
    🦡 grævling, 🦃 kalkun, 🐔 høne, 🐓 hane, 🐤 kylling, 🐦 fugl, 🐧 pingvin, 🕊️ due, 🦅 ørn, 🦆 and, 🦢 svane,
    🦉 ugle, 🦩 flamingo, 🦚 påfugl, 🦜 papegøje, 🐸 frø, 🐊 krokodille, 🐢 skildpadde, 🦎 firben, 🐍 slange,
    🐉 drage, 🦕 dinosaur, 🐋 hval, 🐬 delfin, 🐟 fisk, 🦈 haj, 🐙 blæksprutte, 🦀 krabbe, 🦞 hummer, 🦐 reje,
    🐌 snegl, 🦋 sommerfugl, 🐛 larve, 🐜 myre, 🐝 bi, 🐞 mariehøne, 🦗 græshoppe, 🕷️ edderkop, 🦂 skorpion,
    🦟 myg`,
  Mad: `
    🍇 vindruer, 🍈 melon, 🍉 vandmelon, 🍊 appelsin, 🍋 citron, 🍌 banan, 🍍 ananas, 🥭 mango, 🍎 æble, 🍐 pære,
    🍑 fersken, 🍒 kirsebær, 🍓 jordbær, 🥝 kiwi, 🍅 tomat, 🥥 kokosnød, 🥑 avokado, 🍆 aubergine, 🥔 kartoffel,
    🥕 gulerod, 🌽 majs, 🥒 agurk, 🥦 broccoli, 🧄 hvidløg, 🧅 løg, 🥜 jordnødder, 🍞 brød, 🥐 croissant,
    🥞 pandekager, 🧇 vaffel, 🧀 ost, 🥩 kød, 🍔 hamburger, 🍕 pizza, 🥪 sandwich, 🥚 æg, 🥗 salat, 🍿 popcorn,
    🧈 smør, 🧂 salt, 🍚 ris, 🍝 spaghetti, 🍨 is, 🍩 donut, 🍪 småkage, 🎂 lagkage, 🍫 chokolade, 🍬 bolsje,
    🍭 slikkepind, 🍯 honning, 🥛 mælk`,
  Natur: `
    🌹 rose, 🌻 solsikke, 🌼 blomst, 🌷 tulipan, 🌳 træ, 🌴 palme, 🌵 kaktus, 🍀 firkløver, 🍂 blade, 🍄 svamp,
    🌰 kastanje, 🐚 konkylie, 🕸️ spindelvæv, ⛰️ bjerg, 🌋 vulkan, 🏖️ strand, 🏜️ ørken, 🌙 måne, ☀️ sol,
    🪐 planet, ⭐ stjerne, ☁️ sky, 🌧️ regn, 🌪️ tornado, 🌈 regnbue, ⚡ lyn, ❄️ snefnug, ⛄ snemand, ☄️ komet,
    🔥 ild, 💧 dråbe, 🌊 bølge, 🧊 isterning`,
  'Steder og transport': `
    🧭 kompas, 🏟️ stadion, 🏠 hus, 🏥 hospital, 🏨 hotel, 🏫 skole, 🏭 fabrik, 🏰 slot, ⛲ springvand, ⛺ telt,
    🌉 bro, 🎪 cirkus, 🚂 lokomotiv, 🚆 tog, 🚇 metro, 🚊 sporvogn, 🚌 bus, 🚑 ambulance, 🚕 taxa, 🚗 bil,
    🚚 lastbil, 🚜 traktor, 🏍️ motorcykel, 🚲 cykel, 🛴 løbehjul, 🚦 trafiklys, ⚓ anker, ⛵ sejlbåd, 🛶 kano,
    🚢 skib, ✈️ fly, 🪂 faldskærm, 🚁 helikopter, 🛰️ satellit, 🚀 raket, 🧳 kuffert, 🗺️ landkort`,
  'Leg og musik': `
    🎆 fyrværkeri, 🎈 ballon, 🎁 gave, 🎫 billet, 🏆 pokal, 🏅 medalje, ⚽ fodbold, 🏀 basketball, 🏐 volleyball,
    🎾 tennis, 🎳 bowling, 🏸 badminton, ⛸️ skøjte, 🎿 ski, 🛷 kælk, 🎲 terning, 🧩 puslespil, 🤖 robot,
    🎤 mikrofon, 🎧 høretelefoner, 📻 radio, 🎷 saxofon, 🎺 trompet, 🎸 guitar, 🎹 klaver, 🎻 violin, 🥁 tromme`,
  'Krop og tøj': `
    🧠 hjerne, 🦷 tand, 🦴 knogle, 👁️ øje, 👅 tunge, 👄 mund, 👂 øre, 👃 næse, ✋ hånd, 🦵 ben, 👓 briller,
    👔 slips, 👕 trøje, 👖 bukser, 🧣 halstørklæde, 🧤 handsker, 🧥 frakke, 🧦 sokker, 👗 kjole, 👜 taske,
    🎒 rygsæk, 👞 sko, 👢 støvle, 👑 krone, 👒 hat, 💍 ring`,
  Ting: `
    ⌚ ur, ⏰ vækkeur, 🌡️ termometer, ☂️ paraply, ☎️ telefon, 🔋 batteri, 💻 computer, 🖨️ printer, ⌨️ tastatur,
    📺 fjernsyn, 📷 kamera, 🕯️ stearinlys, 💡 elpære, 🔦 lommelygte, 📖 bog, 📰 avis, ✉️ kuvert, 📦 pakke,
    ✏️ blyant, 🖊️ kuglepen, 🖌️ pensel, 📅 kalender, 📎 clips, 📏 lineal, ✂️ saks, 🔒 hængelås, 🔑 nøgle,
    🔨 hammer, 🧲 magnet, 🔬 mikroskop, 🔭 teleskop, 🚪 dør, 🛏️ seng, 🛋️ sofa, 🪑 stol, 🚿 bruser, 🛁 badekar,
    🧹 kost, 🧺 kurv, 🧼 sæbe, 🥄 ske, 🧱 mursten, 🧵 tråd`,
})
