// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/lt.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Lithuanian words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Gyvūnai: `
    🐒 beždžionė, 🦍 gorila, 🦧 orangutangas, 🐕 šuo, 🐩 pudelis, 🐺 vilkas, 🦊 lapė, 🦝 meškėnas, 🐈 katė,
    🦁 liūtas, 🐅 tigras, 🐆 leopardas, 🐎 arklys, 🦄 vienaragis, 🦓 zebras, 🦌 elnias, 🐄 karvė, 🐖 kiaulė,
    🐗 šernas, 🐑 avis, 🐐 ožka, 🐪 kupranugaris, 🦙 lama, 🦒 žirafa, 🐘 dramblys, 🦏 raganosis, 🦛 begemotas,
    🐁 pelė, 🐀 žiurkė, 🐹 žiurkėnas, 🐇 triušis, 🦔 ežys, 🦇 šikšnosparnis, 🐻 meška, 🐨 koala, 🐼 panda,
    🦥 tinginys, 🦦 ūdra, 🦨 skunkas, 🦘 kengūra, 🦡 barsukas, 🦃 kalakutas, 🐔 višta, 🐓 gaidys, 🐤 viščiukas,
    🐦 paukštis, 🐧 pingvinas, 🕊️ balandis, 🦅 erelis, 🦆 antis, 🦢 gulbė, 🦉 pelėda, 🦩 flamingas, 🦚 povas,
    🦜 papūga, 🐸 varlė, 🐊 krokodilas, 🐢 vėžlys, 🦎 driežas, 🐍 gyvatė, 🐉 drakonas, 🦕 dinozauras, 🐋 banginis,
    🐬 delfinas, 🐟 žuvis, 🦈 ryklys, 🐙 aštuonkojis, 🦀 krabas, 🦞 vėžys, 🦐 krevetė, 🦑 kalmaras, 🐌 sraigė,
    🦋 drugelis, 🐛 vikšras, 🐜 skruzdėlė, 🐝 bitė, 🐞 boružė, 🦗 žiogas, 🕷️ voras, 🦂 skorpionas, 🦟 uodas`,
  Maistas: `
    🍇 vynuogės, 🍈 melionas, 🍉 arbūzas, 🍊 mandarinas, 🍋 citrina, 🍌 bananas, 🍍 ananasas, 🥭 mangas,
    🍎 obuolys, 🍐 kriaušė, 🍑 persikas, 🍒 vyšnios, 🍓 braškė, 🥝 kivis, 🍅 pomidoras, 🥥 kokosas, 🥑 avokadas,
    🍆 baklažanas, 🥔 bulvė, 🥕 morka, 🌽 kukurūzas, 🥒 agurkas, 🥦 brokolis, 🧄 česnakas, 🧅 svogūnas,
    🥜 riešutai, 🍞 duona, 🥐 raguolis, 🥞 blynai, 🧇 vaflis, 🧀 sūris, 🥩 mėsa, 🍔 mėsainis, 🍕 pica,
    🥪 sumuštinis, 🥚 kiaušinis, 🥗 salotos, 🍿 spragėsiai, 🧈 sviestas, 🧂 druska, 🍚 ryžiai, 🍝 spagečiai,
    🍨 ledai, 🍩 spurga, 🍪 sausainis, 🎂 tortas, 🍫 šokoladas, 🍬 saldainis, 🍭 ledinukas, 🍯 medus, 🥛 pienas`,
  Gamta: `
    🌹 rožė, 🌻 saulėgrąža, 🌼 gėlė, 🌷 tulpė, 🌳 medis, 🌴 palmė, 🌵 kaktusas, 🍀 dobilas, 🍂 lapas, 🍄 grybas,
    🌰 kaštonas, 🐚 kriauklė, 🕸️ voratinklis, ⛰️ kalnas, 🌋 ugnikalnis, 🏖️ paplūdimys, 🏜️ dykuma, 🏝️ sala,
    🌙 mėnulis, ☀️ saulė, 🪐 planeta, ⭐ žvaigždė, ☁️ debesis, 🌧️ lietus, 🌪️ viesulas, 🌈 vaivorykštė, ⚡ žaibas,
    ❄️ snaigė, ⛄ sniego senis, ☄️ kometa, 🔥 ugnis, 💧 lašas, 🌊 banga, 🧊 ledas`,
  'Vietos ir transportas': `
    🧭 kompasas, 🏟️ stadionas, 🏠 namas, 🏥 ligoninė, 🏨 viešbutis, 🏫 mokykla, 🏭 gamykla, 🏰 pilis, ⛲ fontanas,
    ⛺ palapinė, 🌉 tiltas, 🎪 cirkas, 🚂 garvežys, 🚆 traukinys, 🚇 metro, 🚊 tramvajus, 🚌 autobusas, 🚑 greitoji,
    🚕 taksi, 🚗 automobilis, 🚚 sunkvežimis, 🚜 traktorius, 🏍️ motociklas, 🚲 dviratis, 🛴 paspirtukas,
    🚦 šviesoforas, ⚓ inkaras, ⛵ burlaivis, 🛶 valtis, 🚢 laivas, ✈️ lėktuvas, 🪂 parašiutas, 🚁 sraigstasparnis,
    🛰️ palydovas, 🚀 raketa, 🧳 lagaminas, 🗺️ žemėlapis`,
  'Žaidimai ir muzika': `
    🎆 fejerverkai, 🎈 balionas, 🎁 dovana, 🎫 bilietas, 🏆 taurė, 🏅 medalis, ⚽ kamuolys, 🏀 krepšinis,
    🏐 tinklinis, 🎾 tenisas, 🎳 boulingas, 🏸 badmintonas, ⛸️ pačiūžos, 🎿 slidės, 🛷 rogės, 🪁 aitvaras,
    🎲 kauliukas, 🧩 dėlionė, 🤖 robotas, 🎤 mikrofonas, 🎧 ausinės, 📻 radijas, 🎷 saksofonas, 🎺 trimitas,
    🎸 gitara, 🎹 pianinas, 🎻 smuikas, 🥁 būgnas`,
  'Kūnas ir drabužiai': `
    🧠 smegenys, 🦷 dantis, 🦴 kaulas, 👁️ akis, 👅 liežuvis, 👄 burna, 👂 ausis, 👃 nosis, ✋ ranka, 🦵 koja,
    👓 akiniai, 👔 kaklaraištis, 👕 marškinėliai, 👖 džinsai, 🧣 šalikas, 🧤 pirštinės, 🧥 paltas, 🧦 kojinės,
    👗 suknelė, 👜 rankinė, 🎒 kuprinė, 👞 batas, 👑 karūna, 👒 skrybėlė, 💍 žiedas`,
  Daiktai: `
    ⌚ laikrodis, ⏰ žadintuvas, 🌡️ termometras, ☂️ skėtis, ☎️ telefonas, 🔋 baterija, 💻 kompiuteris,
    🖨️ spausdintuvas, ⌨️ klaviatūra, 📺 televizorius, 📷 fotoaparatas, 🕯️ žvakė, 💡 lemputė, 🔦 žibintuvėlis,
    📖 knyga, 📰 laikraštis, ✉️ vokas, 📦 dėžė, ✏️ pieštukas, 🖊️ rašiklis, 🖌️ teptukas, 📅 kalendorius,
    📎 sąvaržėlė, 📏 liniuotė, ✂️ žirklės, 🔒 spyna, 🔑 raktas, 🔨 plaktukas, 🧲 magnetas, 🔬 mikroskopas,
    🔭 teleskopas, 🚪 durys, 🛏️ lova, 🛋️ sofa, 🪑 kėdė, 🚿 dušas, 🛁 vonia, 🧹 šluota, 🧺 krepšys, 🧼 muilas,
    🧽 kempinė, 🥄 šaukštas, 🧱 plyta, 🧵 siūlas`,
})
