// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/et.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Estonian words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Loomad: `
    🐒 ahv, 🦍 gorilla, 🦧 orangutan, 🐕 koer, 🐩 puudel, 🐺 hunt, 🦊 rebane, 🦝 pesukaru, 🐈 kass, 🦁 lõvi,
    🐅 tiiger, 🐆 leopard, 🐎 hobune, 🦄 ükssarvik, 🦓 sebra, 🦌 hirv, 🐄 lehm, 🐖 siga, 🐗 metssiga, 🐑 lammas,
    🐐 kits, 🐪 kaamel, 🦙 laama, 🦒 kaelkirjak, 🐘 elevant, 🦏 ninasarvik, 🦛 jõehobu, 🐁 hiir, 🐀 rott,
    🐹 hamster, 🐇 jänes, 🦔 siil, 🦇 nahkhiir, 🐻 karu, 🐨 koaala, 🐼 panda, 🦥 laiskloom, 🦦 saarmas, 🦘 känguru,
    🦡 mäger, 🦃 kalkun, 🐔 kana, 🐓 kukk, 🐤 tibu, 🐦 lind, 🐧 pingviin, 🕊️ tuvi, 🦅 kotkas, 🦆 part, 🦢 luik,
    🦉 öökull, 🦩 flamingo, 🦚 paabulind, 🦜 papagoi, 🐸 konn, 🐊 krokodill, 🐢 kilpkonn, 🦎 sisalik, 🐍 madu,
    🐉 draakon, 🦕 dinosaurus, 🐋 vaal, 🐬 delfiin, 🐟 kala, 🦈 hai, 🐙 kaheksajalg, 🦀 krabi, 🦞 vähk, 🦐 krevett,
    🐌 tigu, 🦋 liblikas, 🐛 röövik, 🐜 sipelgas, 🐝 mesilane, 🐞 lepatriinu, 🦗 rohutirts, 🕷️ ämblik,
    🦂 skorpion, 🦟 sääsk`,
  Toit: `
    🍇 viinamarjad, 🍈 melon, 🍉 arbuus, 🍊 mandariin, 🍋 sidrun, 🍌 banaan, 🍍 ananass, 🥭 mango, 🍎 õun, 🍐 pirn,
    🍑 virsik, 🍒 kirsid, 🍓 maasikas, 🥝 kiivi, 🍅 tomat, 🥥 kookospähkel, 🥑 avokaado, 🍆 baklažaan, 🥔 kartul,
    🥕 porgand, 🌽 mais, 🥒 kurk, 🥦 brokoli, 🧄 küüslauk, 🧅 sibul, 🥜 maapähklid, 🍞 leib, 🥐 sarvesai,
    🥞 pannkoogid, 🧇 vahvel, 🧀 juust, 🥩 liha, 🍔 hamburger, 🍕 pitsa, 🥪 võileib, 🥚 muna, 🥗 salat, 🍿 popkorn,
    🧈 või, 🧂 sool, 🍚 riis, 🍝 spagetid, 🍨 jäätis, 🍩 sõõrik, 🍪 küpsis, 🎂 tort, 🍫 šokolaad, 🍬 komm,
    🍭 pulgakomm, 🍯 mesi, 🥛 piim`,
  Loodus: `
    🌹 roos, 🌻 päevalill, 🌼 lill, 🌷 tulp, 🌳 puu, 🌴 palm, 🌵 kaktus, 🍀 ristik, 🍂 leht, 🍄 seen, 🌰 kastan,
    🐚 teokarp, 🕸️ ämblikuvõrk, ⛰️ mägi, 🌋 vulkaan, 🏖️ rand, 🏜️ kõrb, 🏝️ saar, 🌙 kuu, ☀️ päike, 🪐 planeet,
    ⭐ täht, ☁️ pilv, 🌧️ vihm, 🌪️ keeristorm, 🌈 vikerkaar, ⚡ välk, ❄️ lumehelves, ⛄ lumememm, ☄️ komeet, 🔥 tuli,
    💧 tilk, 🌊 laine, 🧊 jää`,
  'Kohad ja sõidukid': `
    🧭 kompass, 🏟️ staadion, 🏠 maja, 🏥 haigla, 🏨 hotell, 🏫 kool, 🏭 tehas, 🏰 loss, ⛲ purskkaev, ⛺ telk,
    🌉 sild, 🎪 tsirkus, 🚂 vedur, 🚆 rong, 🚇 metroo, 🚊 tramm, 🚌 buss, 🚑 kiirabi, 🚕 takso, 🚗 auto,
    🚚 veoauto, 🚜 traktor, 🏍️ mootorratas, 🚲 jalgratas, 🛴 tõukeratas, 🚦 valgusfoor, ⚓ ankur, ⛵ purjepaat,
    🛶 kanuu, 🚢 laev, ✈️ lennuk, 🪂 langevari, 🚁 helikopter, 🛰️ satelliit, 🚀 rakett, 🧳 kohver, 🗺️ kaart`,
  'Mängud ja muusika': `
    🎆 ilutulestik, 🎈 õhupall, 🎁 kingitus, 🎫 pilet, 🏆 karikas, 🏅 medal, ⚽ jalgpall, 🏀 korvpall, 🏐 võrkpall,
    🎾 tennis, 🎳 keegel, 🏸 sulgpall, ⛸️ uisk, 🎿 suusad, 🛷 kelk, 🪁 tuulelohe, 🎲 täring, 🧩 pusle, 🤖 robot,
    🎤 mikrofon, 🎧 kõrvaklapid, 📻 raadio, 🎷 saksofon, 🎺 trompet, 🎸 kitarr, 🎹 klaver, 🎻 viiul, 🥁 trumm`,
  'Keha ja riided': `
    🧠 aju, 🦷 hammas, 🦴 kont, 👁️ silm, 👅 keel, 👄 suu, 👂 kõrv, 👃 nina, ✋ käsi, 🦵 jalg, 👓 prillid, 👔 lips,
    👕 särk, 👖 püksid, 🧣 sall, 🧤 kindad, 🧥 mantel, 🧦 sokid, 👗 kleit, 👜 käekott, 🎒 seljakott, 👞 king,
    👢 saabas, 👑 kroon, 👒 kübar, 💍 sõrmus`,
  Asjad: `
    ⌚ käekell, ⏰ äratuskell, 🌡️ kraadiklaas, ☂️ vihmavari, ☎️ telefon, 🔋 patarei, 💻 arvuti, 🖨️ printer,
    ⌨️ klaviatuur, 📺 teler, 📷 kaamera, 🕯️ küünal, 💡 lamp, 🔦 taskulamp, 📖 raamat, 📰 ajaleht, ✉️ ümbrik,
    📦 pakk, ✏️ pliiats, 🖊️ pastakas, 🖌️ pintsel, 📅 kalender, 📎 kirjaklamber, 📏 joonlaud, ✂️ käärid, 🔒 lukk,
    🔑 võti, 🔨 haamer, 🧲 magnet, 🔬 mikroskoop, 🔭 teleskoop, 🚪 uks, 🛏️ voodi, 🛋️ diivan, 🪑 tool, 🚿 dušš,
    🛁 vann, 🧹 luud, 🧺 korv, 🧼 seep, 🧽 käsn, 🥄 lusikas, 🧱 telliskivi, 🧵 niit`,
})
