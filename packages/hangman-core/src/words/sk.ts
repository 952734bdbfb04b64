// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/sk.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Slovak words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Zvieratá: `
    🐒 opica, 🦍 gorila, 🦧 orangutan, 🐕 pes, 🐩 pudel, 🐺 vlk, 🦊 líška, 🐈 mačka, 🦁 lev, 🐅 tiger, 🐆 leopard,
    🐎 kôň, 🦄 jednorožec, 🦓 zebra, 🦌 jeleň, 🐄 krava, 🐖 prasa, 🐗 diviak, 🐑 ovca, 🐐 koza, 🐪 ťava, 🦙 lama,
    🦒 žirafa, 🐘 slon, 🦏 nosorožec, 🦛 hroch, 🐁 myš, 🐀 potkan, 🐹 škrečok, 🐇 zajac, 🦔 jež, 🦇 netopier,
    🐻 medveď, 🐨 koala, 🐼 panda, 🦥 leňoch, 🦦 vydra, 🦨 skunk, 🦘 kengura, 🦡 jazvec, 🦃 moriak, 🐔 sliepka,
    🐓 kohút, 🐤 kurča, 🐦 vták, 🐧 tučniak, 🕊️ holub, 🦅 orol, 🦆 kačka, 🦢 labuť, 🦉 sova, 🦩 plameniak, 🦚 páv,
    🦜 papagáj, 🐸 žaba, 🐊 krokodíl, 🐢 korytnačka, 🦎 jašterica, 🐍 had, 🐉 drak, 🦕 dinosaurus, 🐋 veľryba,
    🐬 delfín, 🐟 ryba, 🦈 žralok, 🐙 chobotnica, 🦀 krab, 🦞 rak, 🦐 kreveta, 🐌 slimák, 🦋 motýľ, 🐛 húsenica,
    🐜 mravec, 🐝 včela, 🐞 lienka, 🦗 svrček, 🕷️ pavúk, 🦂 škorpión, 🦟 komár`,
  Jedlo: `
    🍇 hrozno, 🍉 melón, 🍊 mandarínka, 🍋 citrón, 🍌 banán, 🍍 ananás, 🥭 mango, 🍎 jablko, 🍐 hruška,
    🍑 broskyňa, 🍒 čerešne, 🍓 jahoda, 🥝 kivi, 🍅 paradajka, 🥥 kokos, 🥑 avokádo, 🍆 baklažán, 🥔 zemiak,
    🥕 mrkva, 🌽 kukurica, 🥒 uhorka, 🥦 brokolica, 🧄 cesnak, 🧅 cibuľa, 🥜 arašidy, 🍞 chlieb, 🥐 rožok,
    🥞 palacinky, 🧇 vafľa, 🧀 syr, 🥩 mäso, 🍔 hamburger, 🍕 pizza, 🥪 sendvič, 🥚 vajce, 🥗 šalát, 🍿 pukance,
    🧈 maslo, 🧂 soľ, 🍚 ryža, 🍝 špagety, 🍨 zmrzlina, 🍩 šiška, 🍪 sušienka, 🎂 torta, 🍫 čokoláda, 🍬 cukrík,
    🍭 lízanka, 🍯 med, 🥛 mlieko`,
  Príroda: `
    🌹 ruža, 🌻 slnečnica, 🌼 kvet, 🌷 tulipán, 🌳 strom, 🌴 palma, 🌵 kaktus, 🍀 štvorlístok, 🍂 lístie, 🍄 huba,
    🌰 gaštan, 🐚 mušľa, 🕸️ pavučina, ⛰️ vrch, 🌋 sopka, 🏖️ pláž, 🏜️ púšť, 🏝️ ostrov, 🌙 mesiac, ☀️ slnko,
    🪐 planéta, ⭐ hviezda, ☁️ oblak, 🌧️ dážď, 🌪️ tornádo, 🌈 dúha, ⚡ blesk, ❄️ vločka, ⛄ snehuliak, ☄️ kométa,
    🔥 oheň, 💧 kvapka, 🌊 vlna, 🧊 ľad`,
  'Miesta a doprava': `
    🧭 kompas, 🏟️ štadión, 🏠 dom, 🏥 nemocnica, 🏨 hotel, 🏫 škola, 🏭 továreň, 🏰 hrad, ⛲ fontána, ⛺ stan,
    🌉 most, 🎪 cirkus, 🚂 rušeň, 🚆 vlak, 🚇 metro, 🚊 električka, 🚌 autobus, 🚑 sanitka, 🚕 taxík, 🚗 auto,
    🚚 kamión, 🚜 traktor, 🏍️ motorka, 🚲 bicykel, 🛴 kolobežka, 🚦 semafor, ⚓ kotva, ⛵ plachetnica, 🛶 kanoe,
    🚢 loď, ✈️ lietadlo, 🪂 padák, 🚁 vrtuľník, 🛰️ družica, 🚀 raketa, 🧳 kufor, 🗺️ mapa`,
  'Hry a hudba': `
    🎆 ohňostroj, 🎈 balónik, 🎁 darček, 🎫 lístok, 🏆 pohár, 🏅 medaila, ⚽ lopta, 🏀 basketbal, 🏐 volejbal,
    🎾 tenis, 🎳 kolky, 🏸 bedminton, ⛸️ korčuľa, 🎿 lyže, 🛷 sánky, 🪁 šarkan, 🎲 kocka, 🧩 skladačka, 🤖 robot,
    🎤 mikrofón, 🎧 slúchadlá, 📻 rádio, 🎷 saxofón, 🎺 trúbka, 🎸 gitara, 🎹 klavír, 🎻 husle, 🥁 bubon`,
  'Telo a oblečenie': `
    🧠 mozog, 🦷 zub, 🦴 kosť, 👁️ oko, 👅 jazyk, 👄 ústa, 👂 ucho, 👃 nos, ✋ ruka, 🦵 noha, 👓 okuliare,
    👔 kravata, 👕 tričko, 👖 nohavice, 🧣 šál, 🧤 rukavice, 🧥 kabát, 🧦 ponožky, 👗 šaty, 👜 kabelka, 🎒 batoh,
    👞 topánka, 👢 čižma, 👑 koruna, 👒 klobúk, 💍 prsteň`,
  Veci: `
    ⌚ hodinky, ⏰ budík, 🌡️ teplomer, ☂️ dáždnik, ☎️ telefón, 🔋 batéria, 💻 počítač, 🖨️ tlačiareň, ⌨️ klávesnica,
    📺 televízor, 📷 fotoaparát, 🕯️ sviečka, 💡 žiarovka, 🔦 baterka, 📖 kniha, 📰 noviny, ✉️ obálka, 📦 balík,
    ✏️ ceruzka, 🖊️ pero, 🖌️ štetec, 📅 kalendár, 📎 spinka, 📏 pravítko, ✂️ nožnice, 🔒 zámok, 🔑 kľúč,
    🔨 kladivo, 🧲 magnet, 🔬 mikroskop, 🔭 ďalekohľad, 🚪 dvere, 🛏️ posteľ, 🛋️ gauč, 🪑 stolička, 🚿 sprcha,
    🛁 vaňa, 🧹 metla, 🧺 košík, 🧼 mydlo, 🧽 špongia, 🥄 lyžica, 🧱 tehla, 🧵 niť`,
})
