// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/it.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Italian words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Animali: `
    🐒 scimmia, 🦍 gorilla, 🦧 orangotango, 🐕 cane, 🐩 barboncino, 🐺 lupo, 🦊 volpe, 🦝 procione, 🐈 gatto,
    🦁 leone, 🐅 tigre, 🐆 leopardo, 🐎 cavallo, 🦄 unicorno, 🦓 zebra, 🦌 cervo, 🐄 mucca, 🐖 maiale,
    🐗 cinghiale, 🐑 pecora, 🐐 capra, 🐪 cammello, 🦙 lama, 🦒 giraffa, 🐘 elefante, 🦏 rinoceronte,
    🦛 ippopotamo, 🐁 topo, 🐀 ratto, 🐹 criceto, 🐇 coniglio, 🦔 riccio, 🦇 pipistrello, 🐻 orso, 🐨 koala,
    🐼 panda, 🦥 bradipo, 🦦 lontra, 🦨 puzzola, 🦘 canguro, 🦡 tasso, 🦃 tacchino, 🐔 gallina, 🐓 gallo,
    🐤 pulcino, 🐦 uccello, 🐧 pinguino, 🕊️ colomba, 🦅 aquila, 🦆 anatra, 🦢 cigno, 🦉 gufo, 🦩 fenicottero,
    🦚 pavone, 🦜 pappagallo, 🐸 rana, 🐊 coccodrillo, 🐢 tartaruga, 🦎 lucertola, 🐍 serpente, 🐉 drago,
    🦕 dinosauro, 🐋 balena, 🐬 delfino, 🐟 pesce, 🦈 squalo, 🐙 polpo, 🦀 granchio, 🦞 aragosta, 🦐 gamberetto,
    🦑 calamaro, 🐌 lumaca, 🦋 farfalla, 🐛 bruco, 🐜 formica, 🐝 ape, 🐞 coccinella, 🦗 grillo, 🕷️ ragno,
    🦂 scorpione, 🦟 zanzara`,
  Cibo: `
    🍇 uva, 🍈 melone, 🍉 anguria, 🍊 mandarino, 🍋 limone, 🍌 banana, 🍍 ananas, 🥭 mango, 🍎 mela, 🍐 pera,
    🍑 pesca, 🍒 ciliegie, 🍓 fragola, 🥝 kiwi, 🍅 pomodoro, 🥥 cocco, 🥑 avocado, 🍆 melanzana, 🥔 patata,
    🥕 carota, 🌽 pannocchia, 🥒 cetriolo, 🥦 broccoli, 🧄 aglio, 🧅 cipolla, 🥜 arachidi, 🍞 pane, 🥐 cornetto,
    🥞 pancake, 🧇 waffle, 🧀 formaggio, 🥩 carne, 🍔 hamburger, 🍕 pizza, 🥪 panino, 🥚 uovo, 🥗 insalata,
    🍿 popcorn, 🧈 burro, 🧂 sale, 🍚 riso, 🍝 spaghetti, 🍨 gelato, 🍩 ciambella, 🍪 biscotto, 🎂 torta,
    🍫 cioccolato, 🍬 caramella, 🍭 lecca-lecca, 🍯 miele, 🥛 latte`,
  Natura: `
    🌹 rosa, 🌻 girasole, 🌼 fiore, 🌷 tulipano, 🌳 albero, 🌴 palma, 🌵 cactus, 🍀 quadrifoglio, 🍂 foglia,
    🍄 fungo, 🌰 castagna, 🐚 conchiglia, 🕸️ ragnatela, ⛰️ montagna, 🌋 vulcano, 🏖️ spiaggia, 🏜️ deserto,
    🏝️ isola, 🌙 luna, ☀️ sole, 🪐 pianeta, ⭐ stella, ☁️ nuvola, 🌧️ pioggia, 🌪️ tornado, 🌈 arcobaleno,
    ⚡ fulmine, ❄️ neve, ⛄ pupazzo di neve, ☄️ cometa, 🔥 fuoco, 💧 goccia, 🌊 onda, 🧊 ghiaccio`,
  'Luoghi e trasporti': `
    🧭 bussola, 🏟️ stadio, 🏠 casa, 🏥 ospedale, 🏨 hotel, 🏫 scuola, 🏭 fabbrica, 🏰 castello, ⛲ fontana,
    ⛺ tenda, 🌉 ponte, 🎪 circo, 🚂 locomotiva, 🚆 treno, 🚇 metropolitana, 🚊 tram, 🚌 autobus, 🚑 ambulanza,
    🚕 taxi, 🚗 auto, 🚚 camion, 🚜 trattore, 🏍️ motocicletta, 🚲 bicicletta, 🛴 monopattino, 🚦 semaforo,
    ⚓ ancora, ⛵ barca, 🛶 canoa, 🚢 nave, ✈️ aeroplano, 🪂 paracadute, 🚁 elicottero, 🛰️ satellite, 🚀 razzo,
    🧳 valigia, 🗺️ mappa`,
  'Giochi e musica': `
    🎈 palloncino, 🎁 regalo, 🎫 biglietto, 🏆 coppa, 🏅 medaglia, ⚽ calcio, 🏀 pallacanestro, 🏐 pallavolo,
    🎾 tennis, 🎳 bowling, 🏸 badminton, ⛸️ pattino, 🎿 sci, 🛷 slitta, 🪁 aquilone, 🎲 dado, 🧩 puzzle, 🤖 robot,
    🎤 microfono, 🎧 cuffie, 📻 radio, 🎷 sassofono, 🎺 tromba, 🎸 chitarra, 🎹 pianoforte, 🎻 violino, 🥁 tamburo`,
  'Corpo e abbigliamento': `
    🧠 cervello, 🦷 dente, 🦴 osso, 👁️ occhio, 👅 lingua, 👄 bocca, 👂 orecchio, 👃 naso, ✋ mano, 🦵 gamba,
    👓 occhiali, 👔 cravatta, 👕 maglietta, 👖 jeans, 🧣 sciarpa, 🧤 guanti, 🧥 cappotto, 🧦 calzini, 👗 vestito,
    👜 borsa, 🎒 zaino, 👞 scarpa, 👢 stivale, 👑 corona, 👒 cappello, 💍 anello`,
  Oggetti: `
    ⌚ orologio, ⏰ sveglia, 🌡️ termometro, ☂️ ombrello, ☎️ telefono, 🔋 batteria, 💻 computer, 🖨️ stampante,
    ⌨️ tastiera, 📺 televisore, 📷 fotocamera, 🕯️ candela, 💡 lampadina, 🔦 torcia, 📖 libro, 📰 giornale,
    ✉️ busta, 📦 pacco, ✏️ matita, 🖊️ penna, 🖌️ pennello, 📅 calendario, 📎 graffetta, 📏 righello, ✂️ forbici,
    🔒 lucchetto, 🔑 chiave, 🔨 martello, 🧲 calamita, 🔬 microscopio, 🔭 telescopio, 🚪 porta, 🛏️ letto,
    🛋️ divano, 🪑 sedia, 🚿 doccia, 🛁 vasca, 🧹 scopa, 🧺 cesto, 🧼 sapone, 🧽 spugna, 🥄 cucchiaio, 🧱 mattone,
    🧵 filo`,
})
