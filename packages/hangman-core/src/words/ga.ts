// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/ga.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Irish words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Ainmhithe: `
    🐒 moncaí, 🦍 goraille, 🐕 madra, 🐩 púdal, 🐺 mac tíre, 🦊 sionnach, 🐈 cat, 🦁 leon, 🐅 tíogar, 🐆 liopard,
    🐎 capall, 🦄 aonbheannach, 🦓 séabra, 🦌 fia, 🐄 bó, 🐖 muc, 🐗 torc, 🐑 caora, 🐐 gabhar, 🐪 camall,
    🦒 sioráf, 🐘 eilifint, 🦏 srónbheannach, 🦛 dobhareach, 🐁 luch, 🐀 francach, 🐹 hamstar, 🐇 coinín,
    🦔 gráinneog, 🦇 ialtóg, 🐻 béar, 🐨 cóála, 🐼 panda, 🦦 madra uisce, 🦘 cangarú, 🦡 broc, 🦃 turcaí, 🐔 cearc,
    🐓 coileach, 🐤 sicín, 🐦 éan, 🐧 piongain, 🕊️ colúr, 🦅 iolar, 🦆 lacha, 🦢 eala, 🦉 ulchabhán, 🦚 péacóg,
    🦜 pearóid, 🐸 frog, 🐊 crogall, 🐢 turtar, 🐍 nathair, 🐉 dragan, 🦕 dineasár, 🐋 míol mór, 🐬 deilf, 🐟 iasc,
    🦈 siorc, 🐙 ochtapas, 🦀 portán, 🦞 gliomach, 🐌 seilide, 🦋 féileacán, 🐛 péist, 🐜 seangán, 🐝 beach,
    🐞 bóín Dé, 🕷️ damhán alla`,
  Bia: `
    🍇 fíonchaora, 🍉 mealbhacán, 🍊 oráiste, 🍋 líomóid, 🍌 banana, 🍍 anann, 🥭 mangó, 🍎 úll, 🍐 piorra,
    🍑 péitseog, 🍒 silíní, 🍓 sú talún, 🥝 cíobhaí, 🍅 tráta, 🥥 cnó cócó, 🥔 práta, 🥕 cairéad, 🌽 arbhar,
    🥒 cúcamar, 🥦 brocailí, 🧄 gairleog, 🧅 oinniún, 🥜 cnónna, 🍞 arán, 🥞 pancóga, 🧇 vaifeal, 🧀 cáis,
    🥩 feoil, 🍔 burgar, 🍕 píotsa, 🥪 ceapaire, 🥚 ubh, 🥗 sailéad, 🍿 grán rósta, 🧈 im, 🧂 salann, 🍚 rís,
    🍝 spaigití, 🍨 uachtar reoite, 🍪 briosca, 🎂 cáca, 🍫 seacláid, 🍬 milseán, 🍭 líreacán, 🍯 mil, 🥛 bainne`,
  'An dúlra': `
    🌹 rós, 🌻 lus na gréine, 🌼 bláth, 🌷 tiúilip, 🌳 crann, 🌴 crann pailme, 🌵 cachtas, 🍀 seamróg, 🍂 duilleog,
    🍄 beacán, 🌰 cnó capaill, 🐚 sliogán, ⛰️ sliabh, 🌋 bolcán, 🏖️ trá, 🏜️ fásach, 🏝️ oileán, 🌙 gealach,
    ☀️ grian, 🪐 pláinéad, ⭐ réalta, ☁️ scamall, 🌧️ báisteach, 🌪️ tornádó, 🌈 bogha báistí, ⚡ tintreach,
    ❄️ sneachta, ⛄ fear sneachta, 🔥 tine, 💧 uisce, 🌊 tonn, 🧊 oighear`,
  'Áiteanna agus taisteal': `
    🧭 compás, 🏟️ staid, 🏠 teach, 🏥 ospidéal, 🏨 óstán, 🏫 scoil, 🏭 monarcha, 🏰 caisleán, ⛺ puball,
    🌉 droichead, 🎪 sorcas, 🚆 traein, 🚊 tram, 🚌 bus, 🚑 otharcharr, 🚕 tacsaí, 🚗 carr, 🚚 leoraí,
    🚜 tarracóir, 🏍️ gluaisrothar, 🚲 rothar, 🛴 scútar, 🚦 soilse tráchta, ⚓ ancaire, ⛵ bád, 🛶 canú, 🚢 long,
    ✈️ eitleán, 🪂 paraisiút, 🚁 héileacaptar, 🛰️ satailít, 🚀 roicéad, 🧳 mála taistil, 🗺️ léarscáil`,
  'Cluichí agus ceol': `
    🎆 tinte ealaíne, 🎈 balún, 🎁 bronntanas, 🎫 ticéad, 🏆 corn, 🏅 bonn, ⚽ liathróid, 🏀 cispheil, 🏐 eitpheil,
    🎾 leadóg, 🎳 babhláil, 🏸 badmantan, ⛸️ scátaí, 🎿 scíonna, 🛷 carr sleamhnáin, 🪁 eitleog, 🎲 dísle,
    🧩 míreanna mearaí, 🤖 róbat, 🎤 micreafón, 🎧 cluasáin, 📻 raidió, 🎷 sacsafón, 🎺 trumpa, 🎸 giotár,
    🎹 pianó, 🎻 veidhlín, 🥁 druma`,
  'An corp agus éadaí': `
    🧠 inchinn, 🦷 fiacail, 🦴 cnámh, 👁️ súil, 👅 teanga, 👄 béal, 👂 cluas, 👃 srón, ✋ lámh, 🦵 cos, 👓 spéaclaí,
    👔 carbhat, 👕 léine, 👖 bríste, 🧣 scairf, 🧤 lámhainní, 🧥 cóta, 🧦 stocaí, 👗 gúna, 👜 mála, 🎒 mála scoile,
    👞 bróg, 👢 buatais, 👑 coróin, 👒 hata, 💍 fáinne`,
  Rudaí: `
    ⌚ uaireadóir, ⏰ clog, 🌡️ teirmiméadar, ☂️ scáth báistí, ☎️ fón, 🔋 ceallra, 💻 ríomhaire, 🖨️ printéir,
    ⌨️ méarchlár, 📺 teilifís, 📷 ceamara, 🕯️ coinneal, 💡 solas, 🔦 tóirse, 📖 leabhar, 📰 nuachtán, ✉️ litir,
    📦 bosca, ✏️ peann luaidhe, 🖊️ peann, 🖌️ péint, 📅 féilire, 📏 rialóir, ✂️ siosúr, 🔒 glas, 🔑 eochair,
    🔨 casúr, 🧲 maighnéad, 🔬 micreascóp, 🔭 teileascóp, 🚪 doras, 🛏️ leaba, 🛋️ tolg, 🪑 cathaoir, 🚿 cith,
    🛁 folcadán, 🧹 scuab, 🧺 ciseán, 🧼 sópa, 🧽 spúinse, 🥄 spúnóg, 🧱 bríce, 🧵 snáth`,
})
