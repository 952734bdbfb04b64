// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/cs.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Czech words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Zvířata: `
    🐒 opice, 🦍 gorila, 🦧 orangutan, 🐕 pes, 🐩 pudl, 🐺 vlk, 🦊 liška, 🦝 mýval, 🐈 kočka, 🦁 lev, 🐅 tygr,
    🐆 leopard, 🐎 kůň, 🦄 jednorožec, 🦓 zebra, 🦌 jelen, 🐄 kráva, 🐖 prase, 🐗 divočák, 🐑 ovce, 🐐 koza,
    🐪 velbloud, 🦙 lama, 🦒 žirafa, 🐘 slon, 🦏 nosorožec, 🦛 hroch, 🐁 myš, 🐀 krysa, 🐹 křeček, 🐇 králík,
    🦔 ježek, 🦇 netopýr, 🐻 medvěd, 🐨 koala, 🐼 panda, 🦥 lenochod, 🦦 vydra, 🦨 skunk, 🦘 klokan, 🦡 jezevec,
    🦃 krocan, 🐔 slepice, 🐓 kohout, 🐤 kuře, 🐦 pták, 🐧 tučňák, 🕊️ holub, 🦅 orel, 🦆 kachna, 🦢 labuť,
    🦉 sova, 🦩 plameňák, 🦚 páv, 🦜 papoušek, 🐸 žába, 🐊 krokodýl, 🐢 želva, 🦎 ještěrka, 🐍 had, 🐉 drak,
    🦕 dinosaurus, 🐋 velryba, 🐬 delfín, 🐟 ryba, 🦈 žralok, 🐙 chobotnice, 🦀 krab, 🦞 humr, 🦐 kreveta, 🐌 šnek,
    🦋 motýl, 🐛 housenka, 🐜 mravenec, 🐝 včela, 🐞 beruška, 🦗 cvrček, 🕷️ pavouk, 🦂 štír, 🦟 komár`,
  Jídlo: `
    🍇 hrozny, 🍉 meloun, 🍊 mandarinka, 🍋 citron, 🍌 banán, 🍍 ananas, 🥭 mango, 🍎 jablko, 🍐 hruška,
    🍑 broskev, 🍒 třešně, 🍓 jahoda, 🥝 kiwi, 🍅 rajče, 🥥 kokos, 🥑 avokádo, 🍆 lilek, 🥔 brambora, 🥕 mrkev,
    🌽 kukuřice, 🥒 okurka, 🥦 brokolice, 🧄 česnek, 🧅 cibule, 🥜 arašídy, 🍞 chléb, 🥐 rohlík, 🥞 palačinky,
    🧇 vafle, 🧀 sýr, 🥩 maso, 🍔 hamburger, 🍕 pizza, 🥪 sendvič, 🥚 vejce, 🥗 salát, 🍿 popcorn, 🧈 máslo,
    🧂 sůl, 🍚 rýže, 🍝 špagety, 🍨 zmrzlina, 🍩 kobliha, 🍪 sušenka, 🎂 dort, 🍫 čokoláda, 🍬 bonbon, 🍭 lízátko,
    🍯 med, 🥛 mléko`,
  Příroda: `
    🌹 růže, 🌻 slunečnice, 🌼 květina, 🌷 tulipán, 🌳 strom, 🌴 palma, 🌵 kaktus, 🍀 čtyřlístek, 🍂 listí,
    🍄 houba, 🌰 kaštan, 🐚 mušle, 🕸️ pavučina, ⛰️ hora, 🌋 sopka, 🏖️ pláž, 🏜️ poušť, 🏝️ ostrov, 🌙 měsíc,
    ☀️ slunce, 🪐 planeta, ⭐ hvězda, ☁️ mrak, 🌧️ déšť, 🌪️ tornádo, 🌈 duha, ⚡ blesk, ❄️ vločka, ⛄ sněhulák,
    ☄️ kometa, 🔥 oheň, 💧 kapka, 🌊 vlna, 🧊 led`,
  'Místa a doprava': `
    🧭 kompas, 🏟️ stadion, 🏠 dům, 🏥 nemocnice, 🏨 hotel, 🏫 škola, 🏭 továrna, 🏰 hrad, ⛲ fontána, ⛺ stan,
    🌉 most, 🎪 cirkus, 🚂 lokomotiva, 🚆 vlak, 🚇 metro, 🚊 tramvaj, 🚌 autobus, 🚑 sanitka, 🚕 taxík, 🚗 auto,
    🚚 náklaďák, 🚜 traktor, 🏍️ motorka, 🚲 kolo, 🛴 koloběžka, 🚦 semafor, ⚓ kotva, ⛵ plachetnice, 🛶 kánoe,
    🚢 loď, ✈️ letadlo, 🪂 padák, 🚁 vrtulník, 🛰️ satelit, 🚀 raketa, 🧳 kufr, 🗺️ mapa`,
  'Hry a hudba': `
    🎆 ohňostroj, 🎈 balónek, 🎁 dárek, 🎫 lístek, 🏆 pohár, 🏅 medaile, ⚽ míč, 🏀 basketbal, 🏐 volejbal,
    🎾 tenis, 🎳 kuželky, 🏸 badminton, ⛸️ brusle, 🎿 lyže, 🛷 sáňky, 🎲 kostka, 🧩 skládačka, 🤖 robot,
    🎤 mikrofon, 🎧 sluchátka, 📻 rádio, 🎷 saxofon, 🎺 trubka, 🎸 kytara, 🎹 klavír, 🎻 housle, 🥁 buben`,
  'Tělo a oblečení': `
    🧠 mozek, 🦷 zub, 🦴 kost, 👁️ oko, 👅 jazyk, 👄 ústa, 👂 ucho, 👃 nos, ✋ ruka, 🦵 noha, 👓 brýle, 👔 kravata,
    👕 tričko, 👖 kalhoty, 🧣 šála, 🧤 rukavice, 🧥 kabát, 🧦 ponožky, 👗 šaty, 👜 kabelka, 🎒 batoh, 👞 bota,
    👢 kozačka, 👑 koruna, 👒 klobouk, 💍 prsten`,
  Věci: `
    ⌚ hodinky, ⏰ budík, 🌡️ teploměr, ☂️ deštník, ☎️ telefon, 🔋 baterie, 💻 počítač, 🖨️ tiskárna, ⌨️ klávesnice,
    📺 televize, 📷 fotoaparát, 🕯️ svíčka, 💡 žárovka, 🔦 baterka, 📖 kniha, 📰 noviny, ✉️ obálka, 📦 balíček,
    ✏️ tužka, 🖊️ propiska, 🖌️ štětec, 📅 kalendář, 📎 sponka, 📏 pravítko, ✂️ nůžky, 🔒 zámek, 🔑 klíč,
    🔨 kladivo, 🧲 magnet, 🔬 mikroskop, 🔭 dalekohled, 🚪 dveře, 🛏️ postel, 🛋️ gauč, 🪑 židle, 🚿 sprcha,
    🛁 vana, 🧹 koště, 🧺 košík, 🧼 mýdlo, 🧽 houbička, 🥄 lžíce, 🧱 cihla, 🧵 nit`,
})
