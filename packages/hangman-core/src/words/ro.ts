// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/ro.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Romanian words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Animale: `
    🐒 maimuță, 🦍 gorilă, 🦧 urangutan, 🐕 câine, 🐺 lup, 🦊 vulpe, 🦝 raton, 🐈 pisică, 🦁 leu, 🐅 tigru,
    🐆 leopard, 🐎 cal, 🦄 unicorn, 🦓 zebră, 🦌 cerb, 🐄 vacă, 🐖 porc, 🐗 mistreț, 🐑 oaie, 🐐 capră, 🐪 cămilă,
    🦙 lamă, 🦒 girafă, 🐘 elefant, 🦏 rinocer, 🦛 hipopotam, 🐁 șoarece, 🐀 șobolan, 🐹 hamster, 🐇 iepure,
    🦔 arici, 🦇 liliac, 🐻 urs, 🐨 koala, 🐼 panda, 🦥 leneș, 🦦 vidră, 🦨 sconcs, 🦘 cangur, 🦡 bursuc,
    🦃 curcan, 🐔 găină, 🐓 cocoș, 🐤 pui, 🐦 pasăre, 🐧 pinguin, 🕊️ porumbel, 🦅 vultur, 🦆 rață, 🦢 lebădă,
    🦉 bufniță, 🦩 flamingo, 🦚 păun, 🦜 papagal, 🐸 broască, 🐊 crocodil, 🐢 țestoasă, 🦎 șopârlă, 🐍 șarpe,
    🐉 dragon, 🦕 dinozaur, 🐋 balenă, 🐬 delfin, 🐟 pește, 🦈 rechin, 🐙 caracatiță, 🦀 crab, 🦞 rac, 🦐 crevete,
    🦑 calmar, 🐌 melc, 🦋 fluture, 🐛 omidă, 🐜 furnică, 🐝 albină, 🐞 buburuză, 🦗 greier, 🕷️ păianjen,
    🦂 scorpion, 🦟 țânțar`,
  Mâncare: `
    🍇 struguri, 🍈 pepene galben, 🍉 pepene verde, 🍊 portocală, 🍋 lămâie, 🍌 banană, 🍍 ananas, 🥭 mango,
    🍎 măr, 🍐 pară, 🍑 piersică, 🍒 cireșe, 🍓 căpșună, 🥝 kiwi, 🍅 roșie, 🥥 nucă de cocos, 🥑 avocado,
    🍆 vânătă, 🥔 cartof, 🥕 morcov, 🌽 porumb, 🥒 castravete, 🥦 broccoli, 🧄 usturoi, 🧅 ceapă, 🥜 alune,
    🍞 pâine, 🥐 corn, 🥞 clătite, 🧀 brânză, 🥩 carne, 🍔 hamburger, 🍕 pizza, 🥪 sandviș, 🥚 ou, 🥗 salată,
    🍿 floricele, 🧈 unt, 🧂 sare, 🍚 orez, 🍝 spaghete, 🍨 înghețată, 🍩 gogoașă, 🍪 biscuit, 🎂 tort,
    🍫 ciocolată, 🍬 bomboană, 🍭 acadea, 🍯 miere, 🥛 lapte`,
  Natură: `
    🌹 trandafir, 🌻 floarea-soarelui, 🌼 floare, 🌷 lalea, 🌳 copac, 🌴 palmier, 🌵 cactus, 🍀 trifoi, 🍂 frunză,
    🍄 ciupercă, 🌰 castană, 🐚 scoică, ⛰️ munte, 🌋 vulcan, 🏖️ plajă, 🏜️ deșert, 🏝️ insulă, 🌙 lună, ☀️ soare,
    🪐 planetă, ⭐ stea, ☁️ nor, 🌧️ ploaie, 🌪️ tornadă, 🌈 curcubeu, ⚡ fulger, ❄️ fulg, ⛄ om de zăpadă, ☄️ cometă,
    🔥 foc, 💧 picătură, 🌊 val, 🧊 gheață`,
  'Locuri și transport': `
    🧭 busolă, 🏟️ stadion, 🏠 casă, 🏥 spital, 🏨 hotel, 🏫 școală, 🏭 fabrică, 🏰 castel, ⛲ fântână, ⛺ cort,
    🌉 pod, 🎪 circ, 🚂 locomotivă, 🚆 tren, 🚇 metrou, 🚊 tramvai, 🚌 autobuz, 🚑 ambulanță, 🚕 taxi, 🚗 mașină,
    🚚 camion, 🚜 tractor, 🏍️ motocicletă, 🚲 bicicletă, 🛴 trotinetă, 🚦 semafor, ⚓ ancoră, ⛵ barcă, 🛶 canoe,
    🚢 vapor, ✈️ avion, 🪂 parașută, 🚁 elicopter, 🛰️ satelit, 🚀 rachetă, 🧳 valiză, 🗺️ hartă`,
  'Jocuri și muzică': `
    🎆 artificii, 🎈 balon, 🎁 cadou, 🎫 bilet, 🏆 cupă, 🏅 medalie, ⚽ minge, 🏀 baschet, 🏐 volei, 🎾 tenis,
    🎳 popice, 🏸 badminton, ⛸️ patină, 🎿 schiuri, 🛷 sanie, 🪁 zmeu, 🎲 zar, 🤖 robot, 🎤 microfon, 🎧 căști,
    📻 radio, 🎷 saxofon, 🎺 trompetă, 🎸 chitară, 🎹 pian, 🎻 vioară, 🥁 tobă`,
  'Corp și haine': `
    🧠 creier, 🦷 dinte, 🦴 os, 👁️ ochi, 👅 limbă, 👄 gură, 👂 ureche, 👃 nas, ✋ mână, 🦵 picior, 👓 ochelari,
    👔 cravată, 👕 tricou, 👖 blugi, 🧣 fular, 🧤 mănuși, 🧥 palton, 🧦 șosete, 👗 rochie, 👜 geantă, 🎒 ghiozdan,
    👞 pantof, 👢 cizmă, 👑 coroană, 👒 pălărie, 💍 inel`,
  Obiecte: `
    ⌚ ceas, ⏰ deșteptător, 🌡️ termometru, ☂️ umbrelă, ☎️ telefon, 🔋 baterie, 💻 calculator, 🖨️ imprimantă,
    ⌨️ tastatură, 📺 televizor, 📷 aparat foto, 🕯️ lumânare, 💡 bec, 🔦 lanternă, 📖 carte, 📰 ziar, ✉️ plic,
    📦 pachet, ✏️ creion, 🖊️ pix, 🖌️ pensulă, 📅 calendar, 📎 agrafă, 📏 riglă, ✂️ foarfece, 🔒 lacăt, 🔑 cheie,
    🔨 ciocan, 🧲 magnet, 🔬 microscop, 🔭 telescop, 🚪 ușă, 🛏️ pat, 🛋️ canapea, 🪑 scaun, 🚿 duș, 🛁 cadă,
    🧹 mătură, 🧺 coș, 🧼 săpun, 🧽 burete, 🥄 lingură, 🧱 cărămidă, 🧵 ață`,
})
