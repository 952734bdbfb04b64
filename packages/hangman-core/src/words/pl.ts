// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/pl.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Polish words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Zwierzęta: `
    🐒 małpa, 🦍 goryl, 🦧 orangutan, 🐕 pies, 🐩 pudel, 🐺 wilk, 🦊 lis, 🦝 szop, 🐈 kot, 🦁 lew, 🐅 tygrys,
    🐆 lampart, 🐎 koń, 🦄 jednorożec, 🦓 zebra, 🦌 jeleń, 🐄 krowa, 🐖 świnia, 🐗 dzik, 🐑 owca, 🐐 koza,
    🐪 wielbłąd, 🦙 lama, 🦒 żyrafa, 🐘 słoń, 🦏 nosorożec, 🦛 hipopotam, 🐁 mysz, 🐀 szczur, 🐹 chomik, 🐇 królik,
    🦔 jeż, 🦇 nietoperz, 🐻 niedźwiedź, 🐨 koala, 🐼 panda, 🦥 leniwiec, 🦦 wydra, 🦨 skunks, 🦘 kangur,
    🦡 borsuk, 🦃 indyk, 🐔 kura, 🐓 kogut, 🐤 kurczątko, 🐦 ptak, 🐧 pingwin, 🕊️ gołąb, 🦅 orzeł, 🦆 kaczka,
    🦢 łabędź, 🦉 sowa, 🦩 flaming, 🦚 paw, 🦜 papuga, 🐸 żaba, 🐊 krokodyl, 🐢 żółw, 🦎 jaszczurka, 🐍 wąż,
    🐉 smok, 🦕 dinozaur, 🐋 wieloryb, 🐬 delfin, 🐟 ryba, 🦈 rekin, 🐙 ośmiornica, 🦀 krab, 🦞 homar, 🦐 krewetka,
    🦑 kałamarnica, 🐌 ślimak, 🦋 motyl, 🐛 gąsienica, 🐜 mrówka, 🐝 pszczoła, 🐞 biedronka, 🦗 świerszcz,
    🕷️ pająk, 🦂 skorpion, 🦟 komar`,
  Jedzenie: `
    🍇 winogrona, 🍈 melon, 🍉 arbuz, 🍊 mandarynka, 🍋 cytryna, 🍌 banan, 🍍 ananas, 🥭 mango, 🍎 jabłko,
    🍐 gruszka, 🍑 brzoskwinia, 🍒 wiśnie, 🍓 truskawka, 🥝 kiwi, 🍅 pomidor, 🥥 kokos, 🥑 awokado, 🍆 bakłażan,
    🥔 ziemniak, 🥕 marchew, 🌽 kukurydza, 🥒 ogórek, 🥦 brokuł, 🧄 czosnek, 🧅 cebula, 🥜 orzeszki, 🍞 chleb,
    🥐 rogalik, 🥞 naleśniki, 🧇 gofr, 🧀 ser, 🥩 mięso, 🍔 hamburger, 🍕 pizza, 🥪 kanapka, 🥚 jajko, 🥗 sałatka,
    🍿 popcorn, 🧈 masło, 🧂 sól, 🍚 ryż, 🍝 spaghetti, 🍨 lody, 🍩 pączek, 🍪 ciastko, 🎂 tort, 🍫 czekolada,
    🍬 cukierek, 🍭 lizak, 🍯 miód, 🥛 mleko`,
  Przyroda: `
    🌹 róża, 🌻 słonecznik, 🌼 kwiat, 🌷 tulipan, 🌳 drzewo, 🌴 palma, 🌵 kaktus, 🍀 koniczyna, 🍂 liście,
    🍄 grzyb, 🌰 kasztan, 🐚 muszla, 🕸️ pajęczyna, ⛰️ góra, 🌋 wulkan, 🏖️ plaża, 🏜️ pustynia, 🏝️ wyspa,
    🌙 księżyc, ☀️ słońce, 🪐 planeta, ⭐ gwiazda, ☁️ chmura, 🌧️ deszcz, 🌪️ tornado, 🌈 tęcza, ⚡ piorun, ❄️ śnieg,
    ⛄ bałwan, ☄️ kometa, 🔥 ogień, 💧 kropla, 🌊 fala, 🧊 lód`,
  'Miejsca i pojazdy': `
    🧭 kompas, 🏟️ stadion, 🏠 dom, 🏥 szpital, 🏨 hotel, 🏫 szkoła, 🏭 fabryka, 🏰 zamek, ⛲ fontanna, ⛺ namiot,
    🌉 most, 🎪 cyrk, 🚂 lokomotywa, 🚆 pociąg, 🚇 metro, 🚊 tramwaj, 🚌 autobus, 🚑 karetka, 🚕 taksówka,
    🚗 samochód, 🚚 ciężarówka, 🚜 traktor, 🏍️ motocykl, 🚲 rower, 🛴 hulajnoga, ⚓ kotwica, ⛵ żaglówka, 🛶 kajak,
    🚢 statek, ✈️ samolot, 🪂 spadochron, 🚁 helikopter, 🛰️ satelita, 🚀 rakieta, 🧳 walizka, 🗺️ mapa`,
  'Zabawa i muzyka': `
    🎆 fajerwerki, 🎈 balon, 🎁 prezent, 🎫 bilet, 🏆 puchar, 🏅 medal, ⚽ piłka, 🏀 koszykówka, 🏐 siatkówka,
    🎾 tenis, 🎳 kręgle, 🏸 badminton, ⛸️ łyżwa, 🎿 narty, 🛷 sanki, 🪁 latawiec, 🎲 kostka, 🧩 układanka,
    🤖 robot, 🎤 mikrofon, 🎧 słuchawki, 📻 radio, 🎷 saksofon, 🎺 trąbka, 🎸 gitara, 🎹 pianino, 🎻 skrzypce,
    🥁 bęben`,
  'Ciało i ubrania': `
    🧠 mózg, 🦷 ząb, 🦴 kość, 👁️ oko, 👅 język, 👄 usta, 👂 ucho, 👃 nos, ✋ dłoń, 🦵 noga, 👓 okulary, 👔 krawat,
    👕 koszulka, 👖 dżinsy, 🧣 szalik, 🧤 rękawiczki, 🧥 płaszcz, 🧦 skarpetki, 👗 sukienka, 👜 torebka, 🎒 plecak,
    👞 but, 👑 korona, 👒 kapelusz, 💍 pierścionek`,
  Przedmioty: `
    ⌚ zegarek, ⏰ budzik, 🌡️ termometr, ☂️ parasol, ☎️ telefon, 🔋 bateria, 💻 laptop, 🖨️ drukarka, ⌨️ klawiatura,
    📺 telewizor, 📷 aparat, 🕯️ świeca, 💡 żarówka, 🔦 latarka, 📖 książka, 📰 gazeta, ✉️ koperta, 📦 paczka,
    ✏️ ołówek, 🖊️ długopis, 🖌️ pędzel, 📅 kalendarz, 📎 spinacz, 📏 linijka, ✂️ nożyczki, 🔒 kłódka, 🔑 klucz,
    🔨 młotek, 🧲 magnes, 🔬 mikroskop, 🔭 teleskop, 🚪 drzwi, 🛏️ łóżko, 🛋️ kanapa, 🪑 krzesło, 🚿 prysznic,
    🛁 wanna, 🧹 miotła, 🧺 kosz, 🧼 mydło, 🧽 gąbka, 🥄 łyżka, 🧱 cegła, 🧵 nić`,
})
