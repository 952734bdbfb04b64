// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/hr.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Croatian words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Životinje: `
    🐒 majmun, 🦍 gorila, 🦧 orangutan, 🐕 pas, 🐩 pudlica, 🐺 vuk, 🦊 lisica, 🦝 rakun, 🐈 mačka, 🦁 lav,
    🐅 tigar, 🐆 leopard, 🐎 konj, 🦄 jednorog, 🦓 zebra, 🦌 jelen, 🐄 krava, 🐖 svinja, 🐗 vepar, 🐑 ovca,
    🐐 koza, 🐪 deva, 🦙 ljama, 🦒 žirafa, 🐘 slon, 🦏 nosorog, 🦛 nilski konj, 🐁 miš, 🐀 štakor, 🐹 hrčak,
    🐇 zec, 🦔 jež, 🦇 šišmiš, 🐻 medvjed, 🐨 koala, 🐼 panda, 🦥 ljenivac, 🦦 vidra, 🦨 tvor, 🦘 klokan,
    🦡 jazavac, 🦃 puran, 🐔 kokoš, 🐓 pijetao, 🐤 pile, 🐦 ptica, 🐧 pingvin, 🕊️ golub, 🦅 orao, 🦆 patka,
    🦢 labud, 🦉 sova, 🦩 flamingo, 🦚 paun, 🦜 papiga, 🐸 žaba, 🐊 krokodil, 🐢 kornjača, 🦎 gušter, 🐍 zmija,
    🐉 zmaj, 🦕 dinosaur, 🐋 kit, 🐬 dupin, 🐟 riba, 🦈 morski pas, 🐙 hobotnica, 🦀 rak, 🦞 jastog, 🦐 škamp,
    🦑 lignja, 🐌 puž, 🦋 leptir, 🐛 gusjenica, 🐜 mrav, 🐝 pčela, 🐞 bubamara, 🦗 skakavac, 🕷️ pauk, 🦂 škorpion,
    🦟 komarac`,
  Hrana: `
    🍇 grožđe, 🍈 dinja, 🍉 lubenica, 🍊 mandarina, 🍋 limun, 🍌 banana, 🍍 ananas, 🥭 mango, 🍎 jabuka, 🍐 kruška,
    🍑 breskva, 🍒 trešnje, 🍓 jagoda, 🥝 kivi, 🍅 rajčica, 🥥 kokos, 🥑 avokado, 🍆 patlidžan, 🥔 krumpir,
    🥕 mrkva, 🌽 kukuruz, 🥒 krastavac, 🥦 brokula, 🧄 češnjak, 🧅 luk, 🥜 kikiriki, 🍞 kruh, 🥐 kroasan,
    🥞 palačinke, 🧀 sir, 🥩 meso, 🍔 hamburger, 🍕 pizza, 🥪 sendvič, 🥚 jaje, 🥗 salata, 🍿 kokice, 🧈 maslac,
    🧂 sol, 🍚 riža, 🍝 špageti, 🍨 sladoled, 🍩 krafna, 🍪 keks, 🎂 torta, 🍫 čokolada, 🍬 bombon, 🍭 lizalica,
    🍯 med, 🥛 mlijeko`,
  Priroda: `
    🌹 ruža, 🌻 suncokret, 🌼 cvijet, 🌷 tulipan, 🌳 drvo, 🌴 palma, 🌵 kaktus, 🍀 djetelina, 🍂 lišće, 🍄 gljiva,
    🌰 kesten, 🐚 školjka, 🕸️ paučina, ⛰️ planina, 🌋 vulkan, 🏖️ plaža, 🏜️ pustinja, 🏝️ otok, 🌙 mjesec,
    ☀️ sunce, 🪐 planet, ⭐ zvijezda, ☁️ oblak, 🌧️ kiša, 🌪️ tornado, 🌈 duga, ⚡ munja, ❄️ pahulja, ⛄ snjegović,
    ☄️ komet, 🔥 vatra, 💧 kapljica, 🌊 val, 🧊 led`,
  'Mjesta i vozila': `
    🧭 kompas, 🏟️ stadion, 🏠 kuća, 🏥 bolnica, 🏨 hotel, 🏫 škola, 🏭 tvornica, 🏰 dvorac, ⛲ fontana, ⛺ šator,
    🌉 most, 🎪 cirkus, 🚂 lokomotiva, 🚆 vlak, 🚊 tramvaj, 🚌 autobus, 🚑 hitna pomoć, 🚕 taksi, 🚗 automobil,
    🚚 kamion, 🚜 traktor, 🏍️ motocikl, 🚲 bicikl, 🛴 romobil, 🚦 semafor, ⚓ sidro, ⛵ jedrilica, 🛶 kanu, 🚢 brod,
    ✈️ zrakoplov, 🪂 padobran, 🚁 helikopter, 🛰️ satelit, 🚀 raketa, 🧳 kofer, 🗺️ karta`,
  'Igre i glazba': `
    🎆 vatromet, 🎈 balon, 🎁 poklon, 🎫 ulaznica, 🏆 pehar, 🏅 medalja, ⚽ lopta, 🏀 košarka, 🏐 odbojka, 🎾 tenis,
    🎳 kuglanje, 🏸 badminton, ⛸️ klizaljka, 🎿 skije, 🛷 sanjke, 🎲 kocka, 🧩 slagalica, 🤖 robot, 🎤 mikrofon,
    🎧 slušalice, 📻 radio, 🎷 saksofon, 🎺 truba, 🎸 gitara, 🎹 klavir, 🎻 violina, 🥁 bubanj`,
  'Tijelo i odjeća': `
    🧠 mozak, 🦷 zub, 🦴 kost, 👁️ oko, 👅 jezik, 👄 usta, 👂 uho, 👃 nos, ✋ ruka, 🦵 noga, 👓 naočale, 👔 kravata,
    👕 majica, 👖 hlače, 🧣 šal, 🧤 rukavice, 🧥 kaput, 🧦 čarape, 👗 haljina, 👜 torbica, 🎒 ruksak, 👞 cipela,
    👢 čizma, 👑 kruna, 👒 šešir, 💍 prsten`,
  Predmeti: `
    ⌚ sat, ⏰ budilica, 🌡️ termometar, ☂️ kišobran, ☎️ telefon, 🔋 baterija, 💻 računalo, 🖨️ pisač, ⌨️ tipkovnica,
    📺 televizor, 📷 fotoaparat, 🕯️ svijeća, 💡 žarulja, 🔦 svjetiljka, 📖 knjiga, 📰 novine, ✉️ omotnica,
    📦 paket, ✏️ olovka, 🖊️ penkala, 🖌️ kist, 📅 kalendar, 📎 spajalica, 📏 ravnalo, ✂️ škare, 🔒 lokot,
    🔑 ključ, 🔨 čekić, 🧲 magnet, 🔬 mikroskop, 🔭 teleskop, 🚪 vrata, 🛏️ krevet, 🛋️ kauč, 🪑 stolica, 🚿 tuš,
    🛁 kada, 🧹 metla, 🧺 košara, 🧼 sapun, 🧽 spužva, 🥄 žlica, 🧱 cigla, 🧵 konac`,
})
