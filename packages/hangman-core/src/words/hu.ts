// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/hu.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Hungarian words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Állatok: `
    🐒 majom, 🦍 gorilla, 🦧 orangután, 🐕 kutya, 🐩 uszkár, 🐺 farkas, 🦊 róka, 🦝 mosómedve, 🐈 macska,
    🦁 oroszlán, 🐅 tigris, 🐆 leopárd, 🐎 ló, 🦄 egyszarvú, 🦓 zebra, 🦌 szarvas, 🐄 tehén, 🐖 disznó,
    🐗 vaddisznó, 🐑 bárány, 🐐 kecske, 🐪 teve, 🦙 láma, 🦒 zsiráf, 🐘 elefánt, 🦏 orrszarvú, 🦛 víziló, 🐁 egér,
    🐀 patkány, 🐹 hörcsög, 🐇 nyúl, 🦔 sün, 🦇 denevér, 🐻 medve, 🐨 koala, 🐼 panda, 🦥 lajhár, 🦦 vidra,
    🦘 kenguru, 🦡 borz, 🦃 pulyka, 🐔 tyúk, 🐓 kakas, 🐤 csibe, 🐦 madár, 🐧 pingvin, 🕊️ galamb, 🦅 sas,
    🦆 kacsa, 🦢 hattyú, 🦉 bagoly, 🦩 flamingó, 🦚 páva, 🦜 papagáj, 🐸 béka, 🐊 krokodil, 🐢 teknős, 🦎 gyík,
    🐍 kígyó, 🐉 sárkány, 🦕 dinoszaurusz, 🐋 bálna, 🐬 delfin, 🐟 hal, 🦈 cápa, 🐙 polip, 🦀 rák, 🦞 homár,
    🦑 tintahal, 🐌 csiga, 🦋 pillangó, 🐛 hernyó, 🐜 hangya, 🐝 méh, 🐞 katica, 🦗 tücsök, 🕷️ pók, 🦂 skorpió,
    🦟 szúnyog`,
  Ételek: `
    🍇 szőlő, 🍈 sárgadinnye, 🍉 görögdinnye, 🍊 mandarin, 🍋 citrom, 🍌 banán, 🍍 ananász, 🥭 mangó, 🍎 alma,
    🍐 körte, 🍑 őszibarack, 🍒 cseresznye, 🍓 eper, 🥝 kivi, 🍅 paradicsom, 🥥 kókuszdió, 🥑 avokádó,
    🍆 padlizsán, 🥔 krumpli, 🥕 sárgarépa, 🌽 kukorica, 🥒 uborka, 🥦 brokkoli, 🧄 fokhagyma, 🧅 hagyma,
    🥜 földimogyoró, 🍞 kenyér, 🥐 kifli, 🥞 palacsinta, 🧇 gofri, 🧀 sajt, 🥩 hús, 🍔 hamburger, 🍕 pizza,
    🥪 szendvics, 🥚 tojás, 🥗 saláta, 🧈 vaj, 🧂 só, 🍚 rizs, 🍝 spagetti, 🍨 fagylalt, 🍩 fánk, 🍪 keksz,
    🎂 torta, 🍫 csokoládé, 🍬 cukorka, 🍭 nyalóka, 🍯 méz, 🥛 tej`,
  Természet: `
    🌹 rózsa, 🌻 napraforgó, 🌼 virág, 🌷 tulipán, 🌳 fa, 🌴 pálmafa, 🌵 kaktusz, 🍀 lóhere, 🍂 falevél, 🍄 gomba,
    🌰 gesztenye, 🐚 kagyló, 🕸️ pókháló, ⛰️ hegy, 🌋 vulkán, 🏖️ strand, 🏜️ sivatag, 🏝️ sziget, 🌙 hold, ☀️ nap,
    🪐 bolygó, ⭐ csillag, ☁️ felhő, 🌧️ eső, 🌪️ tornádó, 🌈 szivárvány, ⚡ villám, ❄️ hópehely, ⛄ hóember,
    ☄️ üstökös, 🔥 tűz, 💧 csepp, 🌊 hullám, 🧊 jégkocka`,
  'Helyek és járművek': `
    🧭 iránytű, 🏟️ stadion, 🏠 ház, 🏥 kórház, 🏨 szálloda, 🏫 iskola, 🏭 gyár, 🏰 vár, ⛲ szökőkút, ⛺ sátor,
    🌉 híd, 🎪 cirkusz, 🚂 mozdony, 🚆 vonat, 🚇 metró, 🚊 villamos, 🚌 busz, 🚑 mentőautó, 🚕 taxi, 🚗 autó,
    🚚 teherautó, 🚜 traktor, 🏍️ motor, 🚲 bicikli, 🛴 roller, 🚦 jelzőlámpa, ⚓ horgony, ⛵ vitorlás, 🛶 csónak,
    🚢 hajó, ✈️ repülőgép, 🪂 ejtőernyő, 🚁 helikopter, 🛰️ műhold, 🚀 rakéta, 🧳 bőrönd, 🗺️ térkép`,
  'Játék és zene': `
    🎆 tűzijáték, 🎈 lufi, 🎁 ajándék, 🎫 jegy, 🏆 kupa, 🏅 érem, ⚽ foci, 🏀 kosárlabda, 🏐 röplabda, 🎾 tenisz,
    🎳 teke, 🏸 tollaslabda, ⛸️ korcsolya, 🎿 síléc, 🛷 szánkó, 🪁 papírsárkány, 🎲 dobókocka, 🧩 kirakó, 🤖 robot,
    🎤 mikrofon, 🎧 fülhallgató, 📻 rádió, 🎷 szaxofon, 🎺 trombita, 🎸 gitár, 🎹 zongora, 🎻 hegedű, 🥁 dob`,
  'Test és öltözködés': `
    🧠 agy, 🦷 fog, 🦴 csont, 👁️ szem, 👅 nyelv, 👄 száj, 👂 fül, 👃 orr, ✋ kéz, 🦵 láb, 👓 szemüveg,
    👔 nyakkendő, 👕 póló, 👖 nadrág, 🧣 sál, 🧤 kesztyű, 🧥 kabát, 🧦 zokni, 👗 ruha, 👜 táska, 🎒 hátizsák,
    👞 cipő, 👢 csizma, 👑 korona, 👒 kalap, 💍 gyűrű`,
  Tárgyak: `
    ⌚ óra, ⏰ ébresztőóra, 🌡️ hőmérő, ☂️ esernyő, ☎️ telefon, 🔋 elem, 💻 számítógép, 🖨️ nyomtató,
    ⌨️ billentyűzet, 📺 televízió, 📷 fényképezőgép, 🕯️ gyertya, 💡 villanykörte, 🔦 zseblámpa, 📖 könyv,
    📰 újság, ✉️ boríték, 📦 csomag, ✏️ ceruza, 🖊️ toll, 🖌️ ecset, 📅 naptár, 📎 gemkapocs, 📏 vonalzó, ✂️ olló,
    🔒 lakat, 🔑 kulcs, 🔨 kalapács, 🧲 mágnes, 🔬 mikroszkóp, 🔭 távcső, 🚪 ajtó, 🛏️ ágy, 🛋️ kanapé, 🪑 szék,
    🚿 zuhany, 🛁 fürdőkád, 🧹 seprű, 🧺 kosár, 🧼 szappan, 🧽 szivacs, 🥄 kanál, 🧱 tégla, 🧵 cérna`,
})
