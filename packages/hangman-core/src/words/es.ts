// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/es.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Spanish words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Animales: `
    🐒 mono, 🦍 gorila, 🦧 orangután, 🐕 perro, 🐩 caniche, 🐺 lobo, 🦊 zorro, 🦝 mapache, 🐈 gato, 🦁 león,
    🐅 tigre, 🐆 leopardo, 🐎 caballo, 🦄 unicornio, 🦓 cebra, 🦌 ciervo, 🐄 vaca, 🐖 cerdo, 🐗 jabalí, 🐑 oveja,
    🐐 cabra, 🐪 camello, 🦙 llama, 🦒 jirafa, 🐘 elefante, 🦏 rinoceronte, 🦛 hipopótamo, 🐁 ratón, 🐀 rata,
    🐹 hámster, 🐇 conejo, 🦔 erizo, 🦇 murciélago, 🐻 oso, 🐨 koala, 🐼 panda, 🦥 perezoso, 🦦 nutria, 🦨 mofeta,
    🦘 canguro, 🦡 tejón, 🦃 pavo, 🐔 gallina, 🐓 gallo, 🐤 pollito, 🐦 pájaro, 🐧 pingüino, 🕊️ paloma, 🦅 águila,
    🦆 pato, 🦢 cisne, 🦉 búho, 🦩 flamenco, 🦚 pavo real, 🦜 loro, 🐸 rana, 🐊 cocodrilo, 🐢 tortuga, 🦎 lagarto,
    🐍 serpiente, 🐉 dragón, 🦕 dinosaurio, 🐋 ballena, 🐬 delfín, 🐟 pez, 🦈 tiburón, 🐙 pulpo, 🦀 cangrejo,
    🦞 langosta, 🦐 gamba, 🦑 calamar, 🐌 caracol, 🦋 mariposa, 🐛 oruga, 🐜 hormiga, 🐝 abeja, 🐞 mariquita,
    🦗 grillo, 🕷️ araña, 🦂 escorpión, 🦟 mosquito`,
  Comida: `
    🍇 uvas, 🍈 melón, 🍉 sandía, 🍊 mandarina, 🍋 limón, 🍌 plátano, 🍍 piña, 🥭 mango, 🍎 manzana, 🍐 pera,
    🍑 melocotón, 🍒 cerezas, 🍓 fresa, 🥝 kiwi, 🍅 tomate, 🥥 coco, 🥑 aguacate, 🍆 berenjena, 🥔 patata,
    🥕 zanahoria, 🌽 maíz, 🥒 pepino, 🥦 brócoli, 🧄 ajo, 🧅 cebolla, 🥜 cacahuetes, 🍞 pan, 🥐 cruasán,
    🥞 tortitas, 🧇 gofre, 🧀 queso, 🥩 carne, 🍔 hamburguesa, 🍕 pizza, 🥪 sándwich, 🥚 huevo, 🥗 ensalada,
    🍿 palomitas, 🧈 mantequilla, 🧂 sal, 🍚 arroz, 🍝 espagueti, 🍨 helado, 🍩 dónut, 🍪 galleta, 🎂 tarta,
    🍫 chocolate, 🍬 caramelo, 🍭 piruleta, 🍯 miel, 🥛 leche`,
  Naturaleza: `
    🌹 rosa, 🌻 girasol, 🌼 flor, 🌷 tulipán, 🌳 árbol, 🌴 palmera, 🌵 cactus, 🍀 trébol, 🍂 hojas, 🍄 seta,
    🌰 castaña, 🐚 caracola, 🕸️ telaraña, ⛰️ montaña, 🌋 volcán, 🏖️ playa, 🏜️ desierto, 🏝️ isla, 🌙 luna,
    ☀️ sol, 🪐 planeta, ⭐ estrella, ☁️ nube, 🌧️ lluvia, 🌪️ tornado, 🌈 arcoíris, ⚡ rayo, ❄️ nieve,
    ⛄ muñeco de nieve, 🔥 fuego, 💧 gota, 🌊 ola, 🧊 hielo`,
  'Lugares y transporte': `
    🧭 brújula, 🏟️ estadio, 🏠 casa, 🏥 hospital, 🏨 hotel, 🏫 colegio, 🏭 fábrica, 🏰 castillo, ⛲ fuente,
    🌉 puente, 🎪 circo, 🚂 locomotora, 🚆 tren, 🚇 metro, 🚊 tranvía, 🚌 autobús, 🚑 ambulancia, 🚕 taxi,
    🚗 coche, 🚚 camión, 🚜 tractor, 🏍️ moto, 🚲 bicicleta, 🛴 patinete, 🚦 semáforo, ⚓ ancla, ⛵ velero, 🛶 canoa,
    🚢 barco, ✈️ avión, 🪂 paracaídas, 🚁 helicóptero, 🛰️ satélite, 🚀 cohete, 🧳 maleta, 🗺️ mapa`,
  'Juegos y música': `
    🎈 globo, 🎁 regalo, 🎫 entrada, 🏆 trofeo, 🏅 medalla, ⚽ fútbol, 🏀 baloncesto, 🏐 voleibol, 🎾 tenis,
    🎳 bolos, 🏸 bádminton, ⛸️ patín, 🎿 esquís, 🛷 trineo, 🪁 cometa, 🎲 dado, 🧩 rompecabezas, 🤖 robot,
    🎤 micrófono, 🎧 auriculares, 📻 radio, 🎷 saxofón, 🎺 trompeta, 🎸 guitarra, 🎹 piano, 🎻 violín, 🥁 tambor`,
  'Cuerpo y ropa': `
    🧠 cerebro, 🦷 diente, 🦴 hueso, 👁️ ojo, 👅 lengua, 👄 boca, 👂 oreja, 👃 nariz, ✋ mano, 🦵 pierna, 👓 gafas,
    👔 corbata, 👕 camiseta, 👖 vaqueros, 🧣 bufanda, 🧤 guantes, 🧥 abrigo, 🧦 calcetines, 👗 vestido, 👜 bolso,
    🎒 mochila, 👞 zapato, 👢 bota, 👑 corona, 👒 sombrero, 💍 anillo`,
  Objetos: `
    ⌚ reloj, ⏰ despertador, 🌡️ termómetro, ☂️ paraguas, ☎️ teléfono, 🔋 pila, 💻 ordenador, 🖨️ impresora,
    ⌨️ teclado, 📺 televisión, 📷 cámara, 🕯️ vela, 💡 bombilla, 🔦 linterna, 📖 libro, 📰 periódico, ✉️ sobre,
    📦 paquete, ✏️ lápiz, 🖊️ bolígrafo, 🖌️ pincel, 📅 calendario, 📎 clip, 📏 regla, ✂️ tijeras, 🔒 candado,
    🔑 llave, 🔨 martillo, 🧲 imán, 🔬 microscopio, 🔭 telescopio, 🚪 puerta, 🛏️ cama, 🛋️ sofá, 🪑 silla,
    🚿 ducha, 🛁 bañera, 🧹 escoba, 🧺 cesta, 🧼 jabón, 🧽 esponja, 🥄 cuchara, 🧱 ladrillo, 🧵 hilo`,
})
