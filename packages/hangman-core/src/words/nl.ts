// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/nl.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Dutch words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Dieren: `
    🐒 aap, 🦍 gorilla, 🦧 orang-oetan, 🐕 hond, 🐩 poedel, 🐺 wolf, 🦊 vos, 🦝 wasbeer, 🐈 kat, 🦁 leeuw,
    🐅 tijger, 🐆 luipaard, 🐎 paard, 🦄 eenhoorn, 🦓 zebra, 🦌 hert, 🐄 koe, 🐖 varken, 🐗 zwijn, 🐑 schaap,
    🐐 geit, 🐪 kameel, 🦙 lama, 🦒 giraffe, 🐘 olifant, 🦏 neushoorn, 🦛 nijlpaard, 🐁 muis, 🐀 rat, 🐹 hamster,
    🐇 konijn, 🦔 egel, 🦇 vleermuis, 🐻 beer, 🐨 koala, 🐼 panda, 🦥 luiaard, 🦦 otter, 🦨 stinkdier,
    🦘 kangoeroe, 🦡 das, 🦃 kalkoen, 🐔 kip, 🐓 haan, 🐤 kuikentje, 🐦 vogel, 🐧 pinguïn, 🕊️ duif, 🦅 adelaar,
    🦆 eend, 🦢 zwaan, 🦉 uil, 🦩 flamingo, 🦚 pauw, 🦜 papegaai, 🐸 kikker, 🐊 krokodil, 🐢 schildpad, 🦎 hagedis,
    🐍 slang, 🐉 draak, 🦕 dinosaurus, 🐋 walvis, 🐬 dolfijn, 🐟 vis, 🦈 haai, 🐙 octopus, 🦀 krab, 🦞 kreeft,
    🦐 garnaal, 🦑 inktvis, 🐌 slak, 🦋 vlinder, 🐛 rups, 🐜 mier, 🐝 bij, 🐞 lieveheersbeestje, 🦗 krekel,
    🕷️ spin, 🦂 schorpioen, 🦟 mug`,
  'Eten en drinken': `
    🍇 druiven, 🍈 meloen, 🍉 watermeloen, 🍊 mandarijn, 🍋 citroen, 🍌 banaan, 🍍 ananas, 🥭 mango, 🍎 appel,
    🍐 peer, 🍑 perzik, 🍒 kersen, 🍓 aardbei, 🥝 kiwi, 🍅 tomaat, 🥥 kokosnoot, 🥑 avocado, 🍆 aubergine,
    🥔 aardappel, 🥕 wortel, 🌽 maïs, 🥒 komkommer, 🥦 broccoli, 🧄 knoflook, 🧅 ui, 🥜 pinda, 🍞 brood,
    🥐 croissant, 🥞 pannenkoeken, 🧇 wafel, 🧀 kaas, 🥩 vlees, 🍔 hamburger, 🍕 pizza, 🥪 boterham, 🥚 ei,
    🥗 salade, 🍿 popcorn, 🧈 boter, 🧂 zout, 🍚 rijst, 🍝 spaghetti, 🍨 ijs, 🍩 donut, 🍪 koekje, 🎂 taart,
    🍫 chocolade, 🍬 snoep, 🍭 lolly, 🍯 honing, 🥛 melk`,
  Natuur: `
    🌹 roos, 🌻 zonnebloem, 🌼 bloem, 🌷 tulp, 🌳 boom, 🌴 palmboom, 🌵 cactus, 🍀 klavertjevier, 🍂 bladeren,
    🍄 paddenstoel, 🌰 kastanje, 🐚 schelp, 🕸️ spinnenweb, ⛰️ berg, 🌋 vulkaan, 🏖️ strand, 🏜️ woestijn,
    🏝️ eiland, 🌙 maan, ☀️ zon, 🪐 planeet, ⭐ ster, ☁️ wolk, 🌧️ regen, 🌪️ tornado, 🌈 regenboog, ⚡ bliksem,
    ❄️ sneeuwvlok, ⛄ sneeuwpop, ☄️ komeet, 🔥 vuur, 💧 druppel, 🌊 golf, 🧊 ijsklontje`,
  'Plaatsen en vervoer': `
    🧭 kompas, 🏟️ stadion, 🏠 huis, 🏥 ziekenhuis, 🏨 hotel, 🏫 school, 🏭 fabriek, 🏰 kasteel, ⛲ fontein, ⛺ tent,
    🌉 brug, 🎪 circus, 🚂 locomotief, 🚆 trein, 🚇 metro, 🚊 tram, 🚌 bus, 🚑 ambulance, 🚕 taxi, 🚗 auto,
    🚚 vrachtwagen, 🚜 tractor, 🏍️ motor, 🚲 fiets, 🛴 step, 🚦 verkeerslicht, ⚓ anker, ⛵ zeilboot, 🛶 kano,
    🚢 schip, ✈️ vliegtuig, 🪂 parachute, 🚁 helikopter, 🛰️ satelliet, 🚀 raket, 🧳 koffer, 🗺️ wereldkaart`,
  'Spel en muziek': `
    🎆 vuurwerk, 🎈 ballon, 🎁 cadeau, 🎫 kaartje, 🏆 trofee, 🏅 medaille, ⚽ voetbal, 🏀 basketbal, 🏐 volleybal,
    🎾 tennis, 🎳 bowlen, 🏸 badminton, ⛸️ schaats, 🎿 ski, 🛷 slee, 🪁 vlieger, 🎲 dobbelsteen, 🧩 puzzel,
    🤖 robot, 🎤 microfoon, 🎧 koptelefoon, 📻 radio, 🎷 saxofoon, 🎺 trompet, 🎸 gitaar, 🎹 piano, 🎻 viool,
    🥁 trommel`,
  'Lichaam en kleding': `
    🧠 hersenen, 🦷 tand, 🦴 bot, 👁️ oog, 👅 tong, 👄 mond, 👂 oor, 👃 neus, ✋ hand, 🦵 been, 👓 bril,
    👔 stropdas, 👕 T-shirt, 👖 spijkerbroek, 🧣 sjaal, 🧤 handschoenen, 🧥 jas, 🧦 sokken, 👗 jurk, 👜 handtas,
    🎒 schooltas, 👞 schoen, 👢 laars, 👑 kroon, 👒 hoed, 💍 ring`,
  Voorwerpen: `
    ⌚ horloge, ⏰ wekker, 🌡️ thermometer, ☂️ paraplu, ☎️ telefoon, 🔋 batterij, 💻 laptop, 🖨️ printer,
    ⌨️ toetsenbord, 📺 televisie, 📷 camera, 🕯️ kaars, 💡 gloeilamp, 🔦 zaklamp, 📖 boek, 📰 krant, ✉️ envelop,
    📦 pakket, ✏️ potlood, 🖊️ pen, 🖌️ kwast, 📅 kalender, 📎 paperclip, 📏 liniaal, ✂️ schaar, 🔒 slot,
    🔑 sleutel, 🔨 hamer, 🧲 magneet, 🔬 microscoop, 🔭 telescoop, 🚪 deur, 🛏️ bed, 🛋️ bank, 🪑 stoel, 🚿 douche,
    🛁 badkuip, 🧹 bezem, 🧺 mand, 🧼 zeep, 🧽 spons, 🥄 lepel, 🧱 baksteen, 🧵 garen`,
})
