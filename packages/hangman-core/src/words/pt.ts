// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/pt.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Portuguese words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Animais: `
    🐒 macaco, 🦍 gorila, 🦧 orangotango, 🐕 cachorro, 🐩 poodle, 🐺 lobo, 🦊 raposa, 🦝 guaxinim, 🐈 gato,
    🦁 leão, 🐅 tigre, 🐆 leopardo, 🐎 cavalo, 🦄 unicórnio, 🦓 zebra, 🦌 cervo, 🐄 vaca, 🐖 porco, 🐗 javali,
    🐑 ovelha, 🐐 cabra, 🐪 camelo, 🦙 lhama, 🦒 girafa, 🐘 elefante, 🦏 rinoceronte, 🦛 hipopótamo, 🐁 camundongo,
    🐀 rato, 🐹 hamster, 🐇 coelho, 🦔 ouriço, 🦇 morcego, 🐻 urso, 🐨 coala, 🐼 panda, 🦥 preguiça, 🦦 lontra,
    🦨 gambá, 🦘 canguru, 🦡 texugo, 🦃 peru, 🐔 galinha, 🐓 galo, 🐤 pintinho, 🐦 pássaro, 🐧 pinguim, 🕊️ pomba,
    🦅 águia, 🦆 pato, 🦢 cisne, 🦉 coruja, 🦩 flamingo, 🦚 pavão, 🦜 papagaio, 🐸 sapo, 🐊 crocodilo,
    🐢 tartaruga, 🦎 lagarto, 🐍 cobra, 🐉 dragão, 🦕 dinossauro, 🐋 baleia, 🐬 golfinho, 🐟 peixe, 🦈 tubarão,
    🐙 polvo, 🦀 caranguejo, 🦞 lagosta, 🦐 camarão, 🦑 lula, 🐌 caracol, 🦋 borboleta, 🐛 lagarta, 🐜 formiga,
    🐝 abelha, 🐞 joaninha, 🦗 grilo, 🕷️ aranha, 🦂 escorpião, 🦟 mosquito`,
  Comida: `
    🍇 uvas, 🍈 melão, 🍉 melancia, 🍊 tangerina, 🍋 limão, 🍌 banana, 🍍 abacaxi, 🥭 manga, 🍎 maçã, 🍐 pera,
    🍑 pêssego, 🍒 cereja, 🍓 morango, 🥝 kiwi, 🍅 tomate, 🥥 coco, 🥑 abacate, 🍆 berinjela, 🥔 batata,
    🥕 cenoura, 🌽 milho, 🥒 pepino, 🥦 brócolis, 🧄 alho, 🧅 cebola, 🥜 amendoim, 🍞 pão, 🥐 croissant,
    🥞 panquecas, 🧇 waffle, 🧀 queijo, 🥩 carne, 🍔 hambúrguer, 🍕 pizza, 🥪 sanduíche, 🥚 ovo, 🥗 salada,
    🍿 pipoca, 🧈 manteiga, 🧂 sal, 🍚 arroz, 🍝 espaguete, 🍨 sorvete, 🍩 rosquinha, 🍪 biscoito, 🎂 bolo,
    🍫 chocolate, 🍬 bala, 🍭 pirulito, 🍯 mel, 🥛 leite`,
  Natureza: `
    🌹 rosa, 🌻 girassol, 🌼 flor, 🌷 tulipa, 🌳 árvore, 🌴 palmeira, 🌵 cacto, 🍀 trevo, 🍂 folhas, 🍄 cogumelo,
    🌰 castanha, 🐚 concha, 🕸️ teia, ⛰️ montanha, 🌋 vulcão, 🏖️ praia, 🏜️ deserto, 🏝️ ilha, 🌙 lua, ☀️ sol,
    🪐 planeta, ⭐ estrela, ☁️ nuvem, 🌧️ chuva, 🌪️ tornado, 🌈 arco-íris, ⚡ raio, ❄️ neve, ⛄ boneco de neve,
    ☄️ cometa, 🔥 fogo, 💧 gota, 🌊 onda, 🧊 gelo`,
  'Lugares e transportes': `
    🧭 bússola, 🏟️ estádio, 🏠 casa, 🏥 hospital, 🏨 hotel, 🏫 escola, 🏭 fábrica, 🏰 castelo, ⛲ fonte, ⛺ barraca,
    🌉 ponte, 🎪 circo, 🚂 locomotiva, 🚆 trem, 🚇 metrô, 🚊 bonde, 🚌 ônibus, 🚑 ambulância, 🚕 táxi, 🚗 carro,
    🚚 caminhão, 🚜 trator, 🏍️ motocicleta, 🚲 bicicleta, 🛴 patinete, 🚦 semáforo, ⚓ âncora, ⛵ veleiro, 🛶 canoa,
    🚢 navio, ✈️ avião, 🪂 paraquedas, 🚁 helicóptero, 🛰️ satélite, 🚀 foguete, 🧳 mala, 🗺️ mapa`,
  'Jogos e música': `
    🎈 balão, 🎁 presente, 🎫 ingresso, 🏆 troféu, 🏅 medalha, ⚽ futebol, 🏀 basquete, 🏐 vôlei, 🎾 tênis,
    🎳 boliche, 🏸 badminton, ⛸️ patins, 🎿 esqui, 🛷 trenó, 🪁 pipa, 🎲 dado, 🧩 quebra-cabeça, 🤖 robô,
    🎤 microfone, 📻 rádio, 🎷 saxofone, 🎺 trompete, 🎸 guitarra, 🎹 piano, 🎻 violino, 🥁 tambor`,
  'Corpo e roupas': `
    🧠 cérebro, 🦷 dente, 🦴 osso, 👁️ olho, 👅 língua, 👄 boca, 👂 orelha, 👃 nariz, ✋ mão, 🦵 perna, 👓 óculos,
    👔 gravata, 👕 camiseta, 👖 jeans, 🧣 cachecol, 🧤 luvas, 🧥 casaco, 🧦 meias, 👗 vestido, 👜 bolsa,
    🎒 mochila, 👞 sapato, 👢 bota, 👑 coroa, 👒 chapéu, 💍 anel`,
  Objetos: `
    ⌚ relógio, ⏰ despertador, 🌡️ termômetro, ☂️ guarda-chuva, ☎️ telefone, 🔋 pilha, 💻 computador,
    🖨️ impressora, ⌨️ teclado, 📺 televisão, 📷 câmera, 🕯️ vela, 💡 lâmpada, 🔦 lanterna, 📖 livro, 📰 jornal,
    ✉️ envelope, 📦 pacote, ✏️ lápis, 🖊️ caneta, 🖌️ pincel, 📅 calendário, 📎 clipe, 📏 régua, ✂️ tesoura,
    🔒 cadeado, 🔑 chave, 🔨 martelo, 🧲 ímã, 🔬 microscópio, 🔭 telescópio, 🚪 porta, 🛏️ cama, 🛋️ sofá,
    🪑 cadeira, 🚿 chuveiro, 🛁 banheira, 🧹 vassoura, 🧺 cesta, 🧼 sabonete, 🧽 esponja, 🥄 colher, 🧱 tijolo,
    🧵 carretel`,
})
