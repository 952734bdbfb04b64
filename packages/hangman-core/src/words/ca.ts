// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/ca.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Catalan words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Animals: `
    🐒 mico, 🦍 goril·la, 🦧 orangutan, 🐕 gos, 🐺 llop, 🦊 guineu, 🐈 gat, 🦁 lleó, 🐅 tigre, 🐆 lleopard,
    🐎 cavall, 🦄 unicorn, 🦓 zebra, 🦌 cérvol, 🐄 vaca, 🐖 porc, 🐗 senglar, 🐑 ovella, 🐐 cabra, 🐪 camell,
    🦙 llama, 🦒 girafa, 🐘 elefant, 🦏 rinoceront, 🦛 hipopòtam, 🐁 ratolí, 🐀 rata, 🐹 hàmster, 🐇 conill,
    🦔 eriçó, 🦇 ratpenat, 🐻 os, 🐨 coala, 🐼 panda, 🦥 peresós, 🦦 llúdria, 🦨 mofeta, 🦘 cangur, 🦡 teixó,
    🦃 gall dindi, 🐔 gallina, 🐓 gall, 🐤 pollet, 🐦 ocell, 🐧 pingüí, 🕊️ colom, 🦅 àliga, 🦆 ànec, 🦢 cigne,
    🦉 mussol, 🦩 flamenc, 🦚 paó, 🦜 lloro, 🐸 granota, 🐊 cocodril, 🐢 tortuga, 🦎 llangardaix, 🐍 serp, 🐉 drac,
    🦕 dinosaure, 🐋 balena, 🐬 dofí, 🐟 peix, 🦈 tauró, 🐙 pop, 🦀 cranc, 🦞 llagosta, 🦐 gamba, 🦑 calamar,
    🐌 cargol, 🦋 papallona, 🐛 eruga, 🐜 formiga, 🐝 abella, 🐞 marieta, 🦗 grill, 🕷️ aranya, 🦂 escorpí,
    🦟 mosquit`,
  Menjar: `
    🍇 raïm, 🍈 meló, 🍉 síndria, 🍊 taronja, 🍋 llimona, 🍌 plàtan, 🍍 pinya, 🥭 mango, 🍎 poma, 🍐 pera,
    🍑 préssec, 🍒 cireres, 🍓 maduixa, 🥝 kiwi, 🍅 tomàquet, 🥥 coco, 🥑 alvocat, 🍆 albergínia, 🥔 patata,
    🥕 pastanaga, 🌽 blat de moro, 🥒 cogombre, 🥦 bròcoli, 🧄 all, 🧅 ceba, 🥜 cacauets, 🍞 pa, 🥐 croissant,
    🥞 creps, 🧇 gofra, 🧀 formatge, 🥩 carn, 🍔 hamburguesa, 🍕 pizza, 🥪 entrepà, 🥚 ou, 🥗 amanida,
    🍿 crispetes, 🧈 mantega, 🧂 sal, 🍚 arròs, 🍝 espaguetis, 🍨 gelat, 🍩 dònut, 🍪 galeta, 🎂 pastís,
    🍫 xocolata, 🍬 caramel, 🍭 piruleta, 🍯 mel, 🥛 llet`,
  Natura: `
    🌹 rosa, 🌻 gira-sol, 🌼 flor, 🌷 tulipa, 🌳 arbre, 🌴 palmera, 🌵 cactus, 🍀 trèvol, 🍂 fulla, 🍄 bolet,
    🌰 castanya, 🐚 petxina, 🕸️ teranyina, ⛰️ muntanya, 🌋 volcà, 🏖️ platja, 🏜️ desert, 🏝️ illa, 🌙 lluna,
    ☀️ sol, 🪐 planeta, ⭐ estrella, ☁️ núvol, 🌧️ pluja, 🌪️ tornado, ⚡ llamp, ❄️ neu, ⛄ ninot de neu, ☄️ cometa,
    🔥 foc, 💧 gota, 🌊 onada, 🧊 glaçó`,
  'Llocs i transports': `
    🧭 brúixola, 🏟️ estadi, 🏠 casa, 🏥 hospital, 🏨 hotel, 🏫 escola, 🏭 fàbrica, 🏰 castell, ⛲ font, ⛺ tenda,
    🌉 pont, 🎪 circ, 🚂 locomotora, 🚆 tren, 🚇 metro, 🚊 tramvia, 🚌 autobús, 🚑 ambulància, 🚕 taxi, 🚗 cotxe,
    🚚 camió, 🚜 tractor, 🏍️ moto, 🚲 bicicleta, 🛴 patinet, 🚦 semàfor, ⚓ àncora, ⛵ veler, 🛶 canoa, 🚢 vaixell,
    ✈️ avió, 🪂 paracaigudes, 🚁 helicòpter, 🛰️ satèl·lit, 🚀 coet, 🧳 maleta, 🗺️ mapa`,
  'Jocs i música': `
    🎆 focs artificials, 🎈 globus, 🎁 regal, 🎫 entrada, 🏆 trofeu, 🏅 medalla, ⚽ pilota, 🏀 bàsquet, 🏐 voleibol,
    🎾 tennis, 🎳 bitlles, 🏸 bàdminton, ⛸️ patí, 🎿 esquís, 🛷 trineu, 🪁 estel, 🎲 dau, 🧩 trencaclosques,
    🤖 robot, 🎤 micròfon, 🎧 auriculars, 📻 ràdio, 🎷 saxofon, 🎺 trompeta, 🎸 guitarra, 🎹 piano, 🎻 violí,
    🥁 tambor`,
  'Cos i roba': `
    🧠 cervell, 🦷 dent, 👁️ ull, 👅 llengua, 👄 boca, 👂 orella, 👃 nas, ✋ mà, 🦵 cama, 👓 ulleres, 👔 corbata,
    👕 samarreta, 👖 pantalons, 🧣 bufanda, 🧤 guants, 🧥 abric, 🧦 mitjons, 👗 vestit, 👜 bossa, 🎒 motxilla,
    👞 sabata, 👢 bota, 👑 corona, 👒 barret, 💍 anell`,
  Objectes: `
    ⌚ rellotge, ⏰ despertador, 🌡️ termòmetre, ☂️ paraigua, ☎️ telèfon, 🔋 pila, 💻 ordinador, 🖨️ impressora,
    ⌨️ teclat, 📺 televisió, 📷 càmera, 🕯️ espelma, 💡 bombeta, 🔦 llanterna, 📖 llibre, 📰 diari, ✉️ sobre,
    📦 paquet, ✏️ llapis, 🖊️ bolígraf, 🖌️ pinzell, 📅 calendari, 📎 clip, 📏 regle, ✂️ tisores, 🔒 cadenat,
    🔑 clau, 🔨 martell, 🧲 imant, 🔬 microscopi, 🔭 telescopi, 🚪 porta, 🛏️ llit, 🛋️ sofà, 🪑 cadira, 🚿 dutxa,
    🛁 banyera, 🧹 escombra, 🧺 cistella, 🧼 sabó, 🧽 esponja, 🥄 cullera, 🧱 maó, 🧵 fil`,
})
