// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/gl.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Galician words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Animais: `
    🐒 mono, 🦍 gorila, 🦧 orangután, 🐕 can, 🐺 lobo, 🦊 raposo, 🦝 mapache, 🐈 gato, 🦁 león, 🐅 tigre,
    🐆 leopardo, 🐎 cabalo, 🦄 unicornio, 🦓 cebra, 🦌 cervo, 🐄 vaca, 🐖 porco, 🐗 xabaril, 🐑 ovella, 🐐 cabra,
    🐪 camelo, 🦙 llama, 🦒 xirafa, 🐘 elefante, 🦏 rinoceronte, 🦛 hipopótamo, 🐁 rato, 🐀 rata, 🐹 hámster,
    🐇 coello, 🦔 ourizo, 🦇 morcego, 🐻 oso, 🐨 coala, 🐼 panda, 🦦 lontra, 🦨 mofeta, 🦘 canguro, 🦡 teixugo,
    🦃 pavo, 🐔 galiña, 🐓 galo, 🐤 pitiño, 🐦 paxaro, 🐧 pingüín, 🕊️ pomba, 🦅 aguia, 🦆 pato, 🦢 cisne,
    🦉 moucho, 🦚 pavo real, 🦜 papagaio, 🐸 ra, 🐊 crocodilo, 🐢 tartaruga, 🦎 lagarto, 🐍 serpe, 🐉 dragón,
    🦕 dinosauro, 🐋 balea, 🐬 golfiño, 🐟 peixe, 🦈 quenlla, 🐙 polbo, 🦀 cangrexo, 🦞 lagosta, 🦐 gamba, 🦑 lura,
    🐌 caracol, 🦋 bolboreta, 🐛 eiruga, 🐜 formiga, 🐝 abella, 🐞 xoaniña, 🦗 grilo, 🕷️ araña, 🦂 escorpión,
    🦟 mosquito`,
  Comida: `
    🍇 uvas, 🍈 melón, 🍉 sandía, 🍊 laranxa, 🍋 limón, 🍌 plátano, 🍍 piña, 🥭 manga, 🍎 mazá, 🍐 pera, 🍑 pexego,
    🍒 cereixas, 🍓 amorodo, 🥝 kiwi, 🍅 tomate, 🥥 coco, 🥑 aguacate, 🍆 berenxena, 🥔 pataca, 🥕 cenoria,
    🌽 millo, 🥒 cogombro, 🥦 brócoli, 🧄 allo, 🧅 cebola, 🥜 cacahuete, 🍞 pan, 🥐 cruasán, 🥞 filloas, 🧇 gofre,
    🧀 queixo, 🥩 carne, 🍔 hamburguesa, 🍕 pizza, 🥪 bocadillo, 🥚 ovo, 🥗 ensalada, 🍿 flocos de millo,
    🧈 manteiga, 🧂 sal, 🍚 arroz, 🍝 espaguetes, 🍨 xeado, 🍩 rosquilla, 🍪 galleta, 🎂 torta, 🍫 chocolate,
    🍬 caramelo, 🍭 piruleta, 🍯 mel, 🥛 leite`,
  Natureza: `
    🌹 rosa, 🌻 xirasol, 🌼 flor, 🌷 tulipán, 🌳 árbore, 🌴 palmeira, 🌵 cacto, 🍀 trevo, 🍂 folla, 🍄 cogomelo,
    🌰 castaña, 🐚 cuncha, 🕸️ arañeira, ⛰️ montaña, 🌋 volcán, 🏖️ praia, 🏜️ deserto, 🏝️ illa, 🌙 lúa, ☀️ sol,
    🪐 planeta, ⭐ estrela, ☁️ nube, 🌧️ choiva, 🌪️ tornado, 🌈 arco da vella, ⚡ raio, ❄️ neve, ⛄ boneco de neve,
    ☄️ cometa, 🔥 lume, 💧 pinga, 🌊 onda, 🧊 xeo`,
  'Lugares e transportes': `
    🧭 compás, 🏟️ estadio, 🏠 casa, 🏥 hospital, 🏨 hotel, 🏫 escola, 🏭 fábrica, 🏰 castelo, ⛲ fonte, ⛺ tenda,
    🌉 ponte, 🎪 circo, 🚂 locomotora, 🚆 tren, 🚇 metro, 🚊 tranvía, 🚌 autobús, 🚑 ambulancia, 🚕 taxi, 🚗 coche,
    🚚 camión, 🚜 tractor, 🏍️ moto, 🚲 bicicleta, 🛴 patinete, 🚦 semáforo, ⚓ áncora, ⛵ veleiro, 🛶 canoa,
    🚢 barco, ✈️ avión, 🪂 paracaídas, 🚁 helicóptero, 🛰️ satélite, 🚀 foguete, 🧳 maleta, 🗺️ mapa`,
  'Xogos e música': `
    🎆 fogos artificiais, 🎈 globo, 🎁 agasallo, 🎫 entrada, 🏆 trofeo, 🏅 medalla, ⚽ balón, 🏀 baloncesto,
    🏐 voleibol, 🎾 tenis, 🎳 birlos, 🏸 bádminton, ⛸️ patín, 🎿 esquís, 🪁 papaventos, 🎲 dado, 🧩 crebacabezas,
    🤖 robot, 🎤 micrófono, 🎧 auriculares, 📻 radio, 🎷 saxofón, 🎺 trompeta, 🎸 guitarra, 🎹 piano, 🎻 violín,
    🥁 tambor`,
  'Corpo e roupa': `
    🧠 cerebro, 🦷 dente, 👁️ ollo, 👅 lingua, 👄 boca, 👂 orella, 👃 nariz, ✋ man, 🦵 perna, 👓 lentes,
    👔 garavata, 👕 camiseta, 👖 pantalón, 🧣 bufanda, 🧤 luvas, 🧥 abrigo, 🧦 calcetíns, 👗 vestido, 👜 bolso,
    🎒 mochila, 👞 zapato, 👢 bota, 👑 coroa, 👒 sombreiro, 💍 anel`,
  Obxectos: `
    ⌚ reloxo, ⏰ espertador, 🌡️ termómetro, ☂️ paraugas, ☎️ teléfono, 🔋 pila, 💻 ordenador, 🖨️ impresora,
    ⌨️ teclado, 📺 televisión, 📷 cámara, 🕯️ candea, 💡 lámpada, 🔦 lanterna, 📖 libro, 📰 xornal, ✉️ sobre,
    📦 paquete, ✏️ lapis, 🖊️ bolígrafo, 🖌️ pincel, 📅 calendario, 📎 clip, 📏 regra, ✂️ tesoiras, 🔒 cadeado,
    🔑 chave, 🔨 martelo, 🧲 imán, 🔬 microscopio, 🔭 telescopio, 🚪 porta, 🛏️ cama, 🛋️ sofá, 🪑 cadeira,
    🚿 ducha, 🛁 bañeira, 🧹 vasoira, 🧺 cesta, 🧼 xabón, 🧽 esponxa, 🥄 culler, 🧱 ladrillo, 🧵 fío`,
})
