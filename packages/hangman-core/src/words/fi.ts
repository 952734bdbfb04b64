// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/fi.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Finnish words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Eläimet: `
    🐒 apina, 🦍 gorilla, 🦧 oranki, 🐕 koira, 🐩 villakoira, 🐺 susi, 🦊 kettu, 🦝 pesukarhu, 🐈 kissa,
    🦁 leijona, 🐅 tiikeri, 🐆 leopardi, 🐎 hevonen, 🦄 yksisarvinen, 🦓 seepra, 🦌 peura, 🐄 lehmä, 🐖 sika,
    🐗 villisika, 🐑 lammas, 🐐 vuohi, 🐪 kameli, 🦙 laama, 🦒 kirahvi, 🐘 norsu, 🦏 sarvikuono, 🦛 virtahepo,
    🐁 hiiri, 🐀 rotta, 🐹 hamsteri, 🐇 kani, 🦔 siili, 🦇 lepakko, 🐻 karhu, 🐨 koala, 🐼 panda, 🦥 laiskiainen,
    🦦 saukko, 🦨 haisunäätä, 🦘 kenguru, 🦡 mäyrä, 🦃 kalkkuna, 🐔 kana, 🐓 kukko, 🐤 tipu, 🐦 lintu,
    🐧 pingviini, 🕊️ kyyhky, 🦅 kotka, 🦆 sorsa, 🦢 joutsen, 🦉 pöllö, 🦩 flamingo, 🦚 riikinkukko, 🦜 papukaija,
    🐸 sammakko, 🐊 krokotiili, 🐢 kilpikonna, 🦎 lisko, 🐍 käärme, 🐉 lohikäärme, 🦕 dinosaurus, 🐋 valas,
    🐬 delfiini, 🐟 kala, 🦈 hai, 🐙 mustekala, 🦀 rapu, 🦞 hummeri, 🦐 katkarapu, 🐌 etana, 🦋 perhonen,
    🐛 toukka, 🐜 muurahainen, 🐝 mehiläinen, 🐞 leppäkerttu, 🦗 heinäsirkka, 🕷️ hämähäkki, 🦂 skorpioni,
    🦟 hyttynen`,
  Ruoka: `
    🍇 viinirypäleet, 🍈 meloni, 🍉 vesimeloni, 🍊 mandariini, 🍋 sitruuna, 🍌 banaani, 🍍 ananas, 🥭 mango,
    🍎 omena, 🍐 päärynä, 🍑 persikka, 🍒 kirsikka, 🍓 mansikka, 🥝 kiivi, 🍅 tomaatti, 🥥 kookospähkinä,
    🥑 avokado, 🍆 munakoiso, 🥔 peruna, 🥕 porkkana, 🌽 maissi, 🥒 kurkku, 🥦 parsakaali, 🧄 valkosipuli,
    🧅 sipuli, 🥜 maapähkinä, 🍞 leipä, 🥐 voisarvi, 🥞 letut, 🧇 vohveli, 🧀 juusto, 🥩 liha, 🍔 hampurilainen,
    🍕 pizza, 🥪 voileipä, 🥚 kananmuna, 🥗 salaatti, 🍿 popcorn, 🧈 voi, 🧂 suola, 🍚 riisi, 🍝 spagetti,
    🍨 jäätelö, 🍩 donitsi, 🍪 keksi, 🎂 kakku, 🍫 suklaa, 🍬 karkki, 🍭 tikkari, 🍯 hunaja, 🥛 maito`,
  Luonto: `
    🌹 ruusu, 🌻 auringonkukka, 🌼 kukka, 🌷 tulppaani, 🌳 puu, 🌴 palmu, 🌵 kaktus, 🍀 neliapila, 🍂 lehti,
    🍄 sieni, 🌰 kastanja, 🐚 simpukka, 🕸️ seitti, ⛰️ vuori, 🌋 tulivuori, 🏖️ ranta, 🏜️ aavikko, 🏝️ saari,
    🌙 kuu, ☀️ aurinko, 🪐 planeetta, ⭐ tähti, ☁️ pilvi, 🌧️ sade, 🌪️ pyörremyrsky, 🌈 sateenkaari, ⚡ salama,
    ❄️ lumihiutale, ⛄ lumiukko, ☄️ komeetta, 🔥 tuli, 💧 pisara, 🌊 aalto, 🧊 jääkuutio`,
  'Paikat ja kulkuneuvot': `
    🧭 kompassi, 🏟️ stadion, 🏠 talo, 🏥 sairaala, 🏨 hotelli, 🏫 koulu, 🏭 tehdas, 🏰 linna, ⛲ suihkulähde,
    ⛺ teltta, 🌉 silta, 🎪 sirkus, 🚂 veturi, 🚆 juna, 🚇 metro, 🚊 raitiovaunu, 🚌 bussi, 🚑 ambulanssi, 🚕 taksi,
    🚗 auto, 🚚 kuorma-auto, 🚜 traktori, 🏍️ moottoripyörä, 🚲 polkupyörä, 🛴 potkulauta, 🚦 liikennevalot,
    ⚓ ankkuri, ⛵ purjevene, 🛶 kanootti, 🚢 laiva, ✈️ lentokone, 🪂 laskuvarjo, 🚁 helikopteri, 🛰️ satelliitti,
    🚀 raketti, 🧳 matkalaukku, 🗺️ kartta`,
  'Leikit ja musiikki': `
    🎆 ilotulitus, 🎈 ilmapallo, 🎁 lahja, 🎫 lippu, 🏆 pokaali, 🏅 mitali, ⚽ jalkapallo, 🏀 koripallo,
    🏐 lentopallo, 🎾 tennis, 🎳 keilailu, 🏸 sulkapallo, ⛸️ luistin, 🎿 sukset, 🛷 kelkka, 🪁 leija, 🎲 noppa,
    🧩 palapeli, 🤖 robotti, 🎤 mikrofoni, 🎧 kuulokkeet, 📻 radio, 🎷 saksofoni, 🎺 trumpetti, 🎸 kitara,
    🎹 piano, 🎻 viulu, 🥁 rumpu`,
  'Keho ja vaatteet': `
    🧠 aivot, 🦷 hammas, 🦴 luu, 👁️ silmä, 👅 kieli, 👄 suu, 👂 korva, 👃 nenä, ✋ käsi, 🦵 jalka, 👓 silmälasit,
    👔 solmio, 👕 paita, 👖 farkut, 🧣 kaulaliina, 🧤 hanskat, 🧥 takki, 🧦 sukat, 👗 mekko, 👜 käsilaukku,
    🎒 reppu, 👞 kenkä, 👢 saapas, 👑 kruunu, 👒 hattu, 💍 sormus`,
  Esineet: `
    ⌚ kello, ⏰ herätyskello, 🌡️ lämpömittari, ☂️ sateenvarjo, ☎️ puhelin, 🔋 paristo, 💻 tietokone, 🖨️ tulostin,
    ⌨️ näppäimistö, 📺 televisio, 📷 kamera, 🕯️ kynttilä, 💡 lamppu, 🔦 taskulamppu, 📖 kirja, 📰 sanomalehti,
    ✉️ kirjekuori, 📦 paketti, ✏️ lyijykynä, 🖊️ kynä, 🖌️ sivellin, 📅 kalenteri, 📎 klemmari, 📏 viivoitin,
    ✂️ sakset, 🔒 lukko, 🔑 avain, 🔨 vasara, 🧲 magneetti, 🔬 mikroskooppi, 🔭 kaukoputki, 🚪 ovi, 🛏️ sänky,
    🛋️ sohva, 🪑 tuoli, 🚿 suihku, 🛁 kylpyamme, 🧹 luuta, 🧺 kori, 🧼 saippua, 🧽 pesusieni, 🥄 lusikka,
    🧱 tiili, 🧵 lanka`,
})
