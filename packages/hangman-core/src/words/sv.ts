// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/sv.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Swedish words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Djur: `
    🐒 apa, 🦍 gorilla, 🦧 orangutang, 🐕 hund, 🐩 pudel, 🐺 varg, 🦊 räv, 🦝 tvättbjörn, 🐈 katt, 🦁 lejon,
    🐅 tiger, 🐆 leopard, 🐎 häst, 🦄 enhörning, 🦓 zebra, 🦌 hjort, 🐄 ko, 🐖 gris, 🐗 vildsvin, 🐑 får, 🐐 get,
    🐪 kamel, 🦙 lama, 🦒 giraff, 🐘 elefant, 🦏 noshörning, 🦛 flodhäst, 🐁 mus, 🐀 råtta, 🐹 hamster, 🐇 kanin,
    🦔 igelkott, 🦇 fladdermus, 🐻 björn, 🐨 koala, 🐼 panda, 🦥 sengångare, 🦦 utter, 🦨 skunk, 🦘 känguru,
    🦡 grävling, 🦃 kalkon, 🐔 höna, 🐓 tupp, 🐤 kyckling, 🐦 fågel, 🐧 pingvin, 🕊️ duva, 🦅 örn, 🦆 anka,
    🦢 svan, 🦉 uggla, 🦩 flamingo, 🦚 påfågel, 🦜 papegoja, 🐸 groda, 🐊 krokodil, 🐢 sköldpadda, 🦎 ödla, 🐍 orm,
    🐉 drake, 🦕 dinosaurie, 🐋 val, 🐬 delfin, 🐟 fisk, 🦈 haj, 🐙 bläckfisk, 🦀 krabba, 🦞 hummer, 🦐 räka,
    🐌 snigel, 🦋 fjäril, 🐛 larv, 🐜 myra, 🐝 bi, 🐞 nyckelpiga, 🦗 syrsa, 🕷️ spindel, 🦂 skorpion, 🦟 mygga`,
  'Mat och dryck': `
    🍇 vindruvor, 🍈 melon, 🍉 vattenmelon, 🍊 mandarin, 🍋 citron, 🍌 banan, 🍍 ananas, 🥭 mango, 🍎 äpple,
    🍐 päron, 🍑 persika, 🍒 körsbär, 🍓 jordgubbe, 🥝 kiwi, 🍅 tomat, 🥥 kokosnöt, 🥑 avokado, 🍆 aubergine,
    🥔 potatis, 🥕 morot, 🌽 majs, 🥒 gurka, 🥦 broccoli, 🧄 vitlök, 🧅 lök, 🥜 jordnötter, 🍞 bröd, 🥐 croissant,
    🥞 pannkakor, 🧇 våffla, 🧀 ost, 🥩 kött, 🍔 hamburgare, 🍕 pizza, 🥪 smörgås, 🥚 ägg, 🥗 sallad, 🍿 popcorn,
    🧈 smör, 🧂 salt, 🍚 ris, 🍝 spagetti, 🍨 glass, 🍩 munk, 🍪 kaka, 🎂 tårta, 🍫 choklad, 🍬 godis, 🍭 klubba,
    🍯 honung, 🥛 mjölk`,
  Natur: `
    🌹 ros, 🌻 solros, 🌼 blomma, 🌷 tulpan, 🌳 träd, 🌴 palm, 🌵 kaktus, 🍀 fyrklöver, 🍂 löv, 🍄 svamp,
    🌰 kastanj, 🐚 snäcka, 🕸️ spindelnät, ⛰️ berg, 🌋 vulkan, 🏖️ strand, 🏜️ öken, 🌙 måne, ☀️ sol, 🪐 planet,
    ⭐ stjärna, ☁️ moln, 🌧️ regn, 🌪️ tornado, 🌈 regnbåge, ⚡ blixt, ❄️ snöflinga, ⛄ snögubbe, ☄️ komet, 🔥 eld,
    💧 droppe, 🌊 våg, 🧊 isbit`,
  'Platser och fordon': `
    🧭 kompass, 🏟️ stadion, 🏠 hus, 🏥 sjukhus, 🏨 hotell, 🏫 skola, 🏭 fabrik, 🏰 slott, ⛲ fontän, ⛺ tält,
    🌉 bro, 🎪 cirkus, 🚂 ånglok, 🚆 tåg, 🚇 tunnelbana, 🚊 spårvagn, 🚌 buss, 🚑 ambulans, 🚕 taxi, 🚗 bil,
    🚚 lastbil, 🚜 traktor, 🏍️ motorcykel, 🚲 cykel, 🛴 sparkcykel, 🚦 trafikljus, ⚓ ankare, ⛵ segelbåt, 🛶 kanot,
    🚢 fartyg, ✈️ flygplan, 🪂 fallskärm, 🚁 helikopter, 🛰️ satellit, 🚀 raket, 🧳 resväska, 🗺️ världskarta`,
  'Lek och musik': `
    🎆 fyrverkerier, 🎈 ballong, 🎁 present, 🎫 biljett, 🏆 pokal, 🏅 medalj, ⚽ fotboll, 🏀 basketboll,
    🏐 volleyboll, 🎾 tennis, 🎳 bowling, 🏸 badminton, ⛸️ skridsko, 🎿 skidor, 🛷 kälke, 🎲 tärning, 🧩 pussel,
    🤖 robot, 🎤 mikrofon, 🎧 hörlurar, 📻 radio, 🎷 saxofon, 🎺 trumpet, 🎸 gitarr, 🎹 piano, 🎻 fiol, 🥁 trumma`,
  'Kropp och kläder': `
    🧠 hjärna, 🦷 tand, 👁️ öga, 👅 tunga, 👄 mun, 👂 öra, 👃 näsa, ✋ hand, 🦵 ben, 👓 glasögon, 👔 slips,
    👕 t-shirt, 👖 jeans, 🧣 halsduk, 🧤 handske, 🧥 jacka, 🧦 strumpor, 👗 klänning, 👜 handväska, 🎒 ryggsäck,
    👞 sko, 👢 stövel, 👑 krona, 👒 hatt, 💍 ring`,
  Saker: `
    ⌚ klocka, ⏰ väckarklocka, 🌡️ termometer, ☂️ paraply, ☎️ telefon, 🔋 batteri, 💻 dator, 🖨️ skrivare,
    ⌨️ tangentbord, 📷 kamera, 🕯️ stearinljus, 💡 glödlampa, 🔦 ficklampa, 📖 bok, 📰 tidning, ✉️ kuvert,
    📦 paket, ✏️ blyertspenna, 🖊️ penna, 🖌️ pensel, 📅 kalender, 📎 gem, 📏 linjal, ✂️ sax, 🔒 lås, 🔑 nyckel,
    🔨 hammare, 🧲 magnet, 🔬 mikroskop, 🔭 teleskop, 🚪 dörr, 🛏️ säng, 🛋️ soffa, 🪑 stol, 🚿 dusch, 🛁 badkar,
    🧹 kvast, 🧺 korg, 🧼 tvål, 🧽 tvättsvamp, 🥄 sked, 🧱 tegelsten, 🧵 tråd`,
})
