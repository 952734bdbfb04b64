// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/sl.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Slovenian words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Živali: `
    🐒 opica, 🦍 gorila, 🦧 orangutan, 🐕 pes, 🐩 pudelj, 🐺 volk, 🦊 lisica, 🦝 rakun, 🐈 mačka, 🦁 lev, 🐅 tiger,
    🐆 leopard, 🐎 konj, 🦄 samorog, 🦓 zebra, 🦌 jelen, 🐄 krava, 🐖 prašič, 🐗 divji prašič, 🐑 ovca, 🐐 koza,
    🐪 kamela, 🦙 lama, 🦒 žirafa, 🐘 slon, 🦏 nosorog, 🦛 povodni konj, 🐁 miš, 🐀 podgana, 🐹 hrček, 🐇 zajec,
    🦔 jež, 🦇 netopir, 🐻 medved, 🐨 koala, 🐼 panda, 🦥 lenivec, 🦦 vidra, 🦨 dihur, 🦘 kenguru, 🦡 jazbec,
    🦃 puran, 🐔 kokoš, 🐓 petelin, 🐤 piščanček, 🐦 ptica, 🐧 pingvin, 🕊️ golob, 🦅 orel, 🦆 raca, 🦢 labod,
    🦉 sova, 🦩 flamingo, 🦚 pav, 🦜 papiga, 🐸 žaba, 🐊 krokodil, 🐢 želva, 🦎 kuščar, 🐍 kača, 🐉 zmaj,
    🦕 dinozaver, 🐋 kit, 🐬 delfin, 🐟 riba, 🦈 morski pes, 🐙 hobotnica, 🦀 rak, 🦞 jastog, 🦑 ligenj, 🐌 polž,
    🦋 metulj, 🐛 gosenica, 🐜 mravlja, 🐝 čebela, 🐞 pikapolonica, 🦗 kobilica, 🕷️ pajek, 🦂 škorpijon, 🦟 komar`,
  Hrana: `
    🍇 grozdje, 🍈 melona, 🍉 lubenica, 🍊 mandarina, 🍋 limona, 🍌 banana, 🍍 ananas, 🥭 mango, 🍎 jabolko,
    🍐 hruška, 🍑 breskev, 🍒 češnje, 🍓 jagoda, 🥝 kivi, 🍅 paradižnik, 🥥 kokos, 🥑 avokado, 🍆 jajčevec,
    🥔 krompir, 🥕 korenje, 🌽 koruza, 🥒 kumara, 🥦 brokoli, 🧄 česen, 🧅 čebula, 🥜 arašidi, 🍞 kruh, 🥐 rogljič,
    🥞 palačinke, 🧇 vafelj, 🧀 sir, 🥩 meso, 🍔 hamburger, 🍕 pica, 🥪 sendvič, 🥚 jajce, 🥗 solata, 🍿 pokovka,
    🧈 maslo, 🧂 sol, 🍚 riž, 🍝 špageti, 🍨 sladoled, 🍩 krof, 🍪 piškot, 🎂 torta, 🍫 čokolada, 🍬 bonbon,
    🍭 lizika, 🍯 med, 🥛 mleko`,
  Narava: `
    🌹 vrtnica, 🌻 sončnica, 🌼 roža, 🌷 tulipan, 🌳 drevo, 🌴 palma, 🌵 kaktus, 🍀 deteljica, 🍂 listje, 🍄 goba,
    🌰 kostanj, 🐚 školjka, 🕸️ pajčevina, ⛰️ gora, 🌋 vulkan, 🏖️ plaža, 🏜️ puščava, 🏝️ otok, 🌙 luna, ☀️ sonce,
    🪐 planet, ⭐ zvezda, ☁️ oblak, 🌧️ dež, 🌪️ tornado, 🌈 mavrica, ⚡ strela, ❄️ snežinka, ⛄ snežak, ☄️ komet,
    🔥 ogenj, 💧 kapljica, 🌊 val, 🧊 led`,
  'Kraji in vozila': `
    🧭 kompas, 🏟️ stadion, 🏠 hiša, 🏥 bolnišnica, 🏨 hotel, 🏫 šola, 🏭 tovarna, 🏰 grad, ⛲ vodomet, ⛺ šotor,
    🌉 most, 🎪 cirkus, 🚂 lokomotiva, 🚆 vlak, 🚊 tramvaj, 🚌 avtobus, 🚑 rešilec, 🚕 taksi, 🚗 avtomobil,
    🚚 tovornjak, 🚜 traktor, 🏍️ motor, 🚲 kolo, 🛴 skiro, 🚦 semafor, ⚓ sidro, ⛵ jadrnica, 🛶 kanu, 🚢 ladja,
    ✈️ letalo, 🪂 padalo, 🚁 helikopter, 🛰️ satelit, 🚀 raketa, 🧳 kovček, 🗺️ zemljevid`,
  'Igre in glasba': `
    🎆 ognjemet, 🎈 balon, 🎁 darilo, 🎫 vstopnica, 🏆 pokal, 🏅 medalja, ⚽ žoga, 🏀 košarka, 🏐 odbojka, 🎾 tenis,
    🎳 kegljanje, 🏸 badminton, ⛸️ drsalka, 🎿 smučke, 🛷 sanke, 🎲 kocka, 🧩 sestavljanka, 🤖 robot, 🎤 mikrofon,
    🎧 slušalke, 📻 radio, 🎷 saksofon, 🎺 trobenta, 🎸 kitara, 🎹 klavir, 🎻 violina, 🥁 boben`,
  'Telo in oblačila': `
    🧠 možgani, 🦷 zob, 🦴 kost, 👁️ oko, 👅 jezik, 👄 usta, 👂 uho, 👃 nos, ✋ roka, 🦵 noga, 👓 očala, 👔 kravata,
    👕 majica, 👖 hlače, 🧣 šal, 🧤 rokavice, 🧥 plašč, 🧦 nogavice, 👗 obleka, 👜 torbica, 🎒 nahrbtnik,
    👞 čevelj, 👢 škorenj, 👑 krona, 👒 klobuk, 💍 prstan`,
  Predmeti: `
    ⌚ ura, ⏰ budilka, 🌡️ termometer, ☂️ dežnik, ☎️ telefon, 🔋 baterija, 💻 računalnik, 🖨️ tiskalnik,
    ⌨️ tipkovnica, 📺 televizija, 📷 fotoaparat, 🕯️ sveča, 💡 žarnica, 🔦 svetilka, 📖 knjiga, 📰 časopis,
    ✉️ pismo, 📦 paket, ✏️ svinčnik, 🖊️ pero, 🖌️ čopič, 📅 koledar, 📎 sponka, 📏 ravnilo, ✂️ škarje,
    🔒 ključavnica, 🔑 ključ, 🔨 kladivo, 🧲 magnet, 🔬 mikroskop, 🔭 teleskop, 🚪 vrata, 🛏️ postelja, 🛋️ kavč,
    🪑 stol, 🚿 tuš, 🛁 kad, 🧹 metla, 🧺 košara, 🧼 milo, 🧽 gobica, 🥄 žlica, 🧱 opeka, 🧵 nit`,
})
