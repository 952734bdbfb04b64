// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/nb.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Norwegian Bokmål words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Dyr: `
    🐒 ape, 🦍 gorilla, 🦧 orangutang, 🐕 hund, 🐩 puddel, 🐺 ulv, 🦊 rev, 🦝 vaskebjørn, 🐈 katt, 🦁 løve,
    🐅 tiger, 🐆 leopard, 🐎 hest, 🦄 enhjørning, 🦓 sebra, 🦌 hjort, 🐄 ku, 🐖 gris, 🐗 villsvin, 🐑 sau, 🐐 geit,
    🐪 dromedar, 🦙 lama, 🦒 sjiraff, 🐘 elefant, 🦏 neshorn, 🦛 flodhest, 🐁 mus, 🐀 rotte, 🐹 hamster, 🐇 kanin,
    🦔 pinnsvin, 🦇 flaggermus, 🐻 bjørn, 🐨 koala, 🐼 panda, 🦥 dovendyr, 🦦 oter, 🦨 stinkdyr, 🦘 kenguru,
    🦡 grevling, 🦃 kalkun, 🐔 høne, 🐓 hane, 🐤 kylling, 🐦 fugl, 🐧 pingvin, 🕊️ due, 🦅 ørn, 🦆 and, 🦢 svane,
    🦉 ugle, 🦩 flamingo, 🦚 påfugl, 🦜 papegøye, 🐸 frosk, 🐊 krokodille, 🐢 skilpadde, 🦎 øgle, 🐍 slange,
    🐉 drage, 🦕 dinosaur, 🐋 hval, 🐬 delfin, 🐟 fisk, 🦈 hai, 🐙 blekksprut, 🦀 krabbe, 🦞 hummer, 🦐 reke,
    🐌 snegle, 🦋 sommerfugl, 🐛 larve, 🐜 maur, 🐝 bie, 🐞 marihøne, 🦗 gresshoppe, 🕷️ edderkopp, 🦂 skorpion,
    🦟 mygg`,
  Mat: `
    🍇 druer, 🍈 melon, 🍉 vannmelon, 🍊 appelsin, 🍋 sitron, 🍌 banan, 🍍 ananas, 🥭 mango, 🍎 eple, 🍐 pære,
    🍑 fersken, 🍒 kirsebær, 🍓 jordbær, 🥝 kiwi, 🍅 tomat, 🥥 kokosnøtt, 🥑 avokado, 🍆 aubergine, 🥔 potet,
    🥕 gulrot, 🌽 mais, 🥒 agurk, 🥦 brokkoli, 🧄 hvitløk, 🧅 løk, 🥜 peanøtter, 🍞 brød, 🥐 croissant,
    🥞 pannekaker, 🧇 vaffel, 🧀 ost, 🥩 kjøtt, 🍔 hamburger, 🍕 pizza, 🥪 smørbrød, 🥚 egg, 🥗 salat, 🍿 popkorn,
    🧈 smør, 🧂 salt, 🍚 ris, 🍝 spagetti, 🍨 iskrem, 🍩 smultring, 🍪 kjeks, 🎂 kake, 🍫 sjokolade, 🍬 godteri,
    🍭 slikkepinne, 🍯 honning, 🥛 melk`,
  Natur: `
    🌹 rose, 🌻 solsikke, 🌼 blomst, 🌷 tulipan, 🌳 tre, 🌴 palme, 🌵 kaktus, 🍀 firkløver, 🍂 blad, 🍄 sopp,
    🌰 kastanje, 🐚 skjell, 🕸️ spindelvev, ⛰️ fjell, 🌋 vulkan, 🏖️ strand, 🏜️ ørken, 🏝️ øy, 🌙 måne, ☀️ sol,
    🪐 planet, ⭐ stjerne, ☁️ sky, 🌧️ regn, 🌪️ tornado, 🌈 regnbue, ⚡ lyn, ❄️ snøfnugg, ⛄ snømann, ☄️ komet,
    🔥 ild, 💧 dråpe, 🌊 bølge, 🧊 isbit`,
  'Steder og transport': `
    🧭 kompass, 🏟️ stadion, 🏠 hus, 🏥 sykehus, 🏨 hotell, 🏫 skole, 🏭 fabrikk, 🏰 slott, ⛲ fontene, ⛺ telt,
    🌉 bro, 🎪 sirkus, 🚂 lokomotiv, 🚆 tog, 🚇 T-bane, 🚊 trikk, 🚌 buss, 🚑 ambulanse, 🚕 taxi, 🚗 bil,
    🚚 lastebil, 🚜 traktor, 🏍️ motorsykkel, 🚲 sykkel, 🛴 sparkesykkel, 🚦 trafikklys, ⚓ anker, ⛵ seilbåt,
    🛶 kano, 🚢 skip, ✈️ fly, 🪂 fallskjerm, 🚁 helikopter, 🛰️ satellitt, 🚀 rakett, 🧳 koffert, 🗺️ kart`,
  'Lek og musikk': `
    🎆 fyrverkeri, 🎈 ballong, 🎁 gave, 🎫 billett, 🏆 pokal, 🏅 medalje, ⚽ fotball, 🏀 basketball, 🏐 volleyball,
    🎾 tennis, 🎳 bowling, 🏸 badminton, ⛸️ skøyter, 🎿 ski, 🛷 kjelke, 🪁 papirdrage, 🎲 terning, 🧩 puslespill,
    🤖 robot, 🎤 mikrofon, 🎧 hodetelefoner, 📻 radio, 🎷 saksofon, 🎺 trompet, 🎸 gitar, 🎹 piano, 🎻 fiolin,
    🥁 tromme`,
  'Kropp og klær': `
    🧠 hjerne, 🦷 tann, 🦴 knokkel, 👁️ øye, 👅 tunge, 👄 munn, 👂 øre, 👃 nese, ✋ hånd, 🦵 bein, 👓 briller,
    👔 slips, 👕 T-skjorte, 👖 bukser, 🧣 skjerf, 🧤 hansker, 🧥 jakke, 🧦 sokker, 👗 kjole, 👜 veske,
    🎒 skolesekk, 👞 sko, 👢 støvel, 👑 krone, 👒 hatt, 💍 ring`,
  Ting: `
    ⌚ klokke, ⏰ vekkerklokke, 🌡️ termometer, ☂️ paraply, ☎️ telefon, 🔋 batteri, 💻 datamaskin, 🖨️ skriver,
    ⌨️ tastatur, 📺 fjernsyn, 📷 kamera, 🕯️ stearinlys, 💡 lyspære, 🔦 lommelykt, 📖 bok, 📰 avis, ✉️ konvolutt,
    📦 pakke, ✏️ blyant, 🖊️ penn, 🖌️ pensel, 📅 kalender, 📎 binders, 📏 linjal, ✂️ saks, 🔒 hengelås, 🔑 nøkkel,
    🔨 hammer, 🧲 magnet, 🔬 mikroskop, 🔭 teleskop, 🚪 dør, 🛏️ seng, 🛋️ sofa, 🪑 stol, 🚿 dusj, 🛁 badekar,
    🧹 feiekost, 🧺 kurv, 🧼 såpe, 🧽 svamp, 🥄 skje, 🧱 murstein, 🧵 tråd`,
})
