// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/lv.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Latvian words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Dzīvnieki: `
    🐒 pērtiķis, 🦍 gorilla, 🦧 orangutans, 🐕 suns, 🐩 pūdelis, 🐺 vilks, 🦊 lapsa, 🦝 jenots, 🐈 kaķis, 🦁 lauva,
    🐅 tīģeris, 🐆 leopards, 🐎 zirgs, 🦄 vienradzis, 🦓 zebra, 🦌 briedis, 🐄 govs, 🐖 cūka, 🐗 mežacūka, 🐑 aita,
    🐐 kaza, 🐪 kamielis, 🦙 lama, 🦒 žirafe, 🐘 zilonis, 🦏 degunradzis, 🦛 nīlzirgs, 🐁 pele, 🐀 žurka, 🐹 kāmis,
    🐇 trusis, 🦔 ezis, 🦇 sikspārnis, 🐻 lācis, 🐨 koala, 🐼 panda, 🦥 sliņķis, 🦦 ūdrs, 🦨 skunkss, 🦘 ķengurs,
    🦡 āpsis, 🦃 tītars, 🐔 vista, 🐓 gailis, 🐤 cālis, 🐦 putns, 🐧 pingvīns, 🕊️ balodis, 🦅 ērglis, 🦆 pīle,
    🦢 gulbis, 🦉 pūce, 🦩 flamingo, 🦚 pāvs, 🦜 papagailis, 🐸 varde, 🐊 krokodils, 🐢 bruņurupucis, 🦎 ķirzaka,
    🐍 čūska, 🐉 pūķis, 🦕 dinozaurs, 🐋 valis, 🐬 delfīns, 🐟 zivs, 🦈 haizivs, 🐙 astoņkājis, 🦀 krabis,
    🦞 vēzis, 🦐 garnele, 🦑 kalmārs, 🐌 gliemezis, 🦋 tauriņš, 🐛 kāpurs, 🐜 skudra, 🐝 bite, 🐞 mārīte,
    🦗 sienāzis, 🕷️ zirneklis, 🦂 skorpions, 🦟 ods`,
  Ēdiens: `
    🍇 vīnogas, 🍈 melone, 🍉 arbūzs, 🍊 mandarīns, 🍋 citrons, 🍌 banāns, 🍍 ananass, 🥭 mango, 🍎 ābols,
    🍐 bumbieris, 🍑 persiks, 🍒 ķirši, 🍓 zemene, 🥝 kivi, 🍅 tomāts, 🥥 kokosrieksts, 🥑 avokado, 🍆 baklažāns,
    🥔 kartupelis, 🥕 burkāns, 🌽 kukurūza, 🥒 gurķis, 🥦 brokoļi, 🧄 ķiploks, 🧅 sīpols, 🥜 zemesrieksti,
    🍞 maize, 🥐 kruasāns, 🥞 pankūkas, 🧇 vafele, 🧀 siers, 🥩 gaļa, 🍔 hamburgers, 🍕 pica, 🥪 sviestmaize,
    🥚 ola, 🥗 salāti, 🍿 popkorns, 🧈 sviests, 🧂 sāls, 🍚 rīsi, 🍝 spageti, 🍨 saldējums, 🍩 virtulis, 🍪 cepums,
    🎂 torte, 🍫 šokolāde, 🍬 konfekte, 🍭 ledene, 🍯 medus, 🥛 piens`,
  Daba: `
    🌹 roze, 🌻 saulespuķe, 🌼 puķe, 🌷 tulpe, 🌳 koks, 🌴 palma, 🌵 kaktuss, 🍀 āboliņš, 🍂 lapa, 🍄 sēne,
    🌰 kastanis, 🐚 gliemežvāks, 🕸️ zirnekļa tīkls, ⛰️ kalns, 🌋 vulkāns, 🏖️ pludmale, 🏜️ tuksnesis, 🏝️ sala,
    🌙 mēness, ☀️ saule, 🪐 planēta, ⭐ zvaigzne, ☁️ mākonis, 🌧️ lietus, 🌪️ viesulis, 🌈 varavīksne, ⚡ zibens,
    ❄️ sniegpārsla, ⛄ sniegavīrs, ☄️ komēta, 🔥 uguns, 💧 lāse, 🌊 vilnis, 🧊 ledus`,
  'Vietas un transports': `
    🧭 kompass, 🏟️ stadions, 🏠 māja, 🏥 slimnīca, 🏨 viesnīca, 🏫 skola, 🏭 rūpnīca, 🏰 pils, ⛲ strūklaka,
    ⛺ telts, 🌉 tilts, 🎪 cirks, 🚂 lokomotīve, 🚆 vilciens, 🚇 metro, 🚊 tramvajs, 🚌 autobuss, 🚑 ātrā palīdzība,
    🚕 taksometrs, 🚗 automašīna, 🚚 kravas auto, 🚜 traktors, 🏍️ motocikls, 🚲 velosipēds, 🛴 skrejritenis,
    🚦 luksofors, ⚓ enkurs, ⛵ jahta, 🛶 laiva, 🚢 kuģis, ✈️ lidmašīna, 🪂 izpletnis, 🚁 helikopters, 🛰️ satelīts,
    🚀 raķete, 🧳 koferis, 🗺️ karte`,
  'Spēles un mūzika': `
    🎆 salūts, 🎈 balons, 🎁 dāvana, 🎫 biļete, 🏆 kauss, 🏅 medaļa, ⚽ bumba, 🏀 basketbols, 🏐 volejbols,
    🎾 teniss, 🎳 boulings, 🏸 badmintons, ⛸️ slida, 🎿 slēpes, 🛷 ragavas, 🎲 kauliņš, 🧩 puzle, 🤖 robots,
    🎤 mikrofons, 🎧 austiņas, 📻 radio, 🎷 saksofons, 🎺 trompete, 🎸 ģitāra, 🎹 klavieres, 🎻 vijole, 🥁 bungas`,
  'Ķermenis un apģērbs': `
    🧠 smadzenes, 🦷 zobs, 🦴 kauls, 👁️ acs, 👅 mēle, 👄 mute, 👂 auss, 👃 deguns, ✋ roka, 🦵 kāja, 👓 brilles,
    👔 kaklasaite, 👕 krekls, 👖 bikses, 🧣 šalle, 🧤 cimdi, 🧥 mētelis, 🧦 zeķes, 👗 kleita, 👜 rokassoma,
    🎒 mugursoma, 👞 kurpe, 👢 zābaks, 👑 kronis, 👒 cepure, 💍 gredzens`,
  Lietas: `
    ⌚ pulkstenis, ⏰ modinātājs, 🌡️ termometrs, ☂️ lietussargs, ☎️ telefons, 🔋 baterija, 💻 dators, 🖨️ printeris,
    ⌨️ tastatūra, 📺 televizors, 📷 fotoaparāts, 🕯️ svece, 💡 spuldze, 🔦 lukturis, 📖 grāmata, 📰 avīze,
    ✉️ aploksne, 📦 paciņa, ✏️ zīmulis, 🖊️ pildspalva, 🖌️ ota, 📅 kalendārs, 📎 saspraude, 📏 lineāls, ✂️ šķēres,
    🔒 slēdzene, 🔑 atslēga, 🔨 āmurs, 🧲 magnēts, 🔬 mikroskops, 🔭 teleskops, 🚪 durvis, 🛏️ gulta, 🛋️ dīvāns,
    🪑 krēsls, 🚿 duša, 🛁 vanna, 🧹 slota, 🧺 grozs, 🧼 ziepes, 🧽 sūklis, 🥄 karote, 🧱 ķieģelis, 🧵 diegs`,
})
