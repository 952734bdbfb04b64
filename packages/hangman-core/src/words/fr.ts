// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/fr.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * French words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Animaux: `
    🐒 singe, 🦍 gorille, 🦧 orang-outan, 🐕 chien, 🐩 caniche, 🐺 loup, 🦊 renard, 🦝 raton laveur, 🐈 chat,
    🦁 lion, 🐅 tigre, 🐆 léopard, 🐎 cheval, 🦄 licorne, 🦓 zèbre, 🦌 cerf, 🐄 vache, 🐖 cochon, 🐗 sanglier,
    🐑 mouton, 🐐 chèvre, 🐪 dromadaire, 🦙 lama, 🦒 girafe, 🐘 éléphant, 🦏 rhinocéros, 🦛 hippopotame, 🐁 souris,
    🐀 rat, 🐹 hamster, 🐇 lapin, 🦔 hérisson, 🦇 chauve-souris, 🐻 ours, 🐨 koala, 🐼 panda, 🦥 paresseux,
    🦦 loutre, 🦨 mouffette, 🦘 kangourou, 🦡 blaireau, 🦃 dindon, 🐔 poule, 🐓 coq, 🐤 poussin, 🐦 oiseau,
    🐧 pingouin, 🕊️ colombe, 🦅 aigle, 🦆 canard, 🦢 cygne, 🦉 chouette, 🦩 flamant rose, 🦚 paon, 🦜 perroquet,
    🐸 grenouille, 🐊 crocodile, 🐢 tortue, 🦎 lézard, 🐍 serpent, 🐉 dragon, 🦕 dinosaure, 🐋 baleine, 🐬 dauphin,
    🐟 poisson, 🦈 requin, 🐙 pieuvre, 🦀 crabe, 🦞 homard, 🦐 crevette, 🦑 calamar, 🐌 escargot, 🦋 papillon,
    🐛 chenille, 🐜 fourmi, 🐝 abeille, 🐞 coccinelle, 🦗 criquet, 🕷️ araignée, 🦂 scorpion, 🦟 moustique`,
  Nourriture: `
    🍇 raisin, 🍈 melon, 🍉 pastèque, 🍊 mandarine, 🍋 citron, 🍌 banane, 🍍 ananas, 🥭 mangue, 🍎 pomme, 🍐 poire,
    🍑 pêche, 🍒 cerises, 🍓 fraise, 🥝 kiwi, 🍅 tomate, 🥥 noix de coco, 🥑 avocat, 🍆 aubergine,
    🥔 pomme de terre, 🥕 carotte, 🌽 maïs, 🥒 concombre, 🥦 brocoli, 🧄 ail, 🧅 oignon, 🥜 cacahuètes, 🍞 pain,
    🥐 croissant, 🥞 crêpe, 🧇 gaufre, 🧀 fromage, 🥩 viande, 🍔 hamburger, 🍕 pizza, 🥪 sandwich, 🥚 œuf,
    🥗 salade, 🍿 pop-corn, 🧈 beurre, 🧂 sel, 🍚 riz, 🍝 spaghetti, 🍨 glace, 🍩 beignet, 🍪 biscuit, 🎂 gâteau,
    🍫 chocolat, 🍬 bonbon, 🍭 sucette, 🍯 miel, 🥛 lait`,
  Nature: `
    🌹 rose, 🌻 tournesol, 🌼 fleur, 🌷 tulipe, 🌳 arbre, 🌴 palmier, 🌵 cactus, 🍀 trèfle, 🍂 feuille,
    🍄 champignon, 🌰 châtaigne, 🐚 coquillage, ⛰️ montagne, 🌋 volcan, 🏖️ plage, 🏜️ désert, 🏝️ île, 🌙 lune,
    ☀️ soleil, 🪐 planète, ⭐ étoile, ☁️ nuage, 🌧️ pluie, 🌪️ tornade, 🌈 arc-en-ciel, ⚡ éclair, ❄️ flocon,
    ⛄ bonhomme de neige, ☄️ comète, 🔥 feu, 💧 goutte, 🌊 vague, 🧊 glaçon`,
  'Lieux et transports': `
    🧭 boussole, 🏟️ stade, 🏠 maison, 🏥 hôpital, 🏨 hôtel, 🏫 école, 🏭 usine, 🏰 château, ⛲ fontaine, ⛺ tente,
    🌉 pont, 🎪 cirque, 🚂 locomotive, 🚆 train, 🚇 métro, 🚊 tramway, 🚌 bus, 🚑 ambulance, 🚕 taxi, 🚗 voiture,
    🚚 camion, 🚜 tracteur, 🏍️ moto, 🚲 vélo, 🛴 trottinette, ⚓ ancre, ⛵ voilier, 🛶 canoë, 🚢 bateau, ✈️ avion,
    🪂 parachute, 🚁 hélicoptère, 🛰️ satellite, 🚀 fusée, 🧳 valise, 🗺️ carte`,
  'Jeux et musique': `
    🎆 feu d’artifice, 🎈 ballon, 🎁 cadeau, 🎫 billet, 🏆 trophée, 🏅 médaille, ⚽ football, 🏀 basket,
    🏐 volley-ball, 🎾 tennis, 🎳 bowling, 🏸 badminton, ⛸️ patin, 🎿 ski, 🛷 luge, 🪁 cerf-volant, 🎲 dés,
    🧩 puzzle, 🤖 robot, 🎤 micro, 🎧 casque, 📻 radio, 🎷 saxophone, 🎺 trompette, 🎸 guitare, 🎹 piano,
    🎻 violon, 🥁 tambour`,
  'Corps et vêtements': `
    🧠 cerveau, 🦷 dent, 🦴 os, 👁️ œil, 👅 langue, 👄 bouche, 👂 oreille, 👃 nez, ✋ main, 🦵 jambe, 👓 lunettes,
    👔 cravate, 👕 T-shirt, 👖 jean, 🧣 écharpe, 🧤 gants, 🧥 manteau, 🧦 chaussettes, 👗 robe, 👜 sac,
    🎒 cartable, 👞 chaussure, 👢 botte, 👑 couronne, 👒 chapeau, 💍 bague`,
  Objets: `
    ⌚ montre, ⏰ réveil, 🌡️ thermomètre, ☂️ parapluie, ☎️ téléphone, 🔋 pile, 💻 ordinateur, 🖨️ imprimante,
    ⌨️ clavier, 📺 télévision, 📷 appareil photo, 🕯️ bougie, 💡 ampoule, 🔦 torche, 📖 livre, 📰 journal,
    ✉️ enveloppe, 📦 colis, ✏️ crayon, 🖊️ stylo, 🖌️ pinceau, 📅 calendrier, 📎 trombone, 📏 règle, ✂️ ciseaux,
    🔒 cadenas, 🔑 clé, 🔨 marteau, 🧲 aimant, 🔬 microscope, 🔭 télescope, 🚪 porte, 🛏️ lit, 🛋️ canapé,
    🪑 chaise, 🚿 douche, 🛁 baignoire, 🧹 balai, 🧺 panier, 🧼 savon, 🧽 éponge, 🥄 cuillère, 🧱 brique, 🧵 fil`,
})
