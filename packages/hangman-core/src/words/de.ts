// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/de.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * German words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Tiere: `
    🐒 Affe, 🦍 Gorilla, 🦧 Orang-Utan, 🐕 Hund, 🐩 Pudel, 🐺 Wolf, 🦊 Fuchs, 🦝 Waschbär, 🐈 Katze, 🦁 Löwe,
    🐅 Tiger, 🐆 Leopard, 🐎 Pferd, 🦄 Einhorn, 🦓 Zebra, 🦌 Hirsch, 🐄 Kuh, 🐖 Schwein, 🐗 Wildschwein, 🐑 Schaf,
    🐐 Ziege, 🐪 Kamel, 🦙 Lama, 🦒 Giraffe, 🐘 Elefant, 🦏 Nashorn, 🦛 Nilpferd, 🐁 Maus, 🐀 Ratte, 🐹 Hamster,
    🐇 Hase, 🦔 Igel, 🦇 Fledermaus, 🐻 Bär, 🐨 Koala, 🐼 Panda, 🦥 Faultier, 🦦 Otter, 🦨 Stinktier, 🦘 Känguru,
    🦡 Dachs, 🦃 Truthahn, 🐔 Huhn, 🐓 Hahn, 🐤 Küken, 🐦 Vogel, 🐧 Pinguin, 🕊️ Taube, 🦅 Adler, 🦆 Ente,
    🦢 Schwan, 🦉 Eule, 🦩 Flamingo, 🦚 Pfau, 🦜 Papagei, 🐸 Frosch, 🐊 Krokodil, 🐢 Schildkröte, 🦎 Eidechse,
    🐍 Schlange, 🐉 Drache, 🦕 Dinosaurier, 🐋 Wal, 🐬 Delfin, 🐟 Fisch, 🦈 Hai, 🐙 Oktopus, 🦀 Krebs, 🦞 Hummer,
    🦐 Garnele, 🦑 Tintenfisch, 🐌 Schnecke, 🦋 Schmetterling, 🐛 Raupe, 🐜 Ameise, 🐝 Biene, 🐞 Marienkäfer,
    🦗 Grille, 🕷️ Spinne, 🦂 Skorpion, 🦟 Mücke`,
  'Essen und Trinken': `
    🍇 Trauben, 🍈 Melone, 🍉 Wassermelone, 🍊 Mandarine, 🍋 Zitrone, 🍌 Banane, 🍍 Ananas, 🥭 Mango, 🍎 Apfel,
    🍐 Birne, 🍑 Pfirsich, 🍒 Kirschen, 🍓 Erdbeere, 🥝 Kiwi, 🍅 Tomate, 🥥 Kokosnuss, 🥑 Avocado, 🍆 Aubergine,
    🥔 Kartoffel, 🥕 Karotte, 🌽 Mais, 🥒 Gurke, 🥦 Brokkoli, 🧄 Knoblauch, 🧅 Zwiebel, 🥜 Erdnuss, 🍞 Brot,
    🥐 Croissant, 🥞 Pfannkuchen, 🧇 Waffel, 🧀 Käse, 🥩 Fleisch, 🍔 Hamburger, 🍕 Pizza, 🥪 Sandwich, 🥚 Ei,
    🥗 Salat, 🍿 Popcorn, 🧈 Butter, 🧂 Salz, 🍚 Reis, 🍝 Spaghetti, 🍨 Eiscreme, 🍩 Donut, 🍪 Keks, 🎂 Torte,
    🍫 Schokolade, 🍬 Bonbon, 🍭 Lutscher, 🍯 Honig, 🥛 Milch`,
  Natur: `
    🌹 Rose, 🌻 Sonnenblume, 🌼 Blume, 🌷 Tulpe, 🌳 Baum, 🌴 Palme, 🌵 Kaktus, 🍀 Kleeblatt, 🍂 Laub, 🍄 Pilz,
    🌰 Kastanie, 🐚 Muschel, 🕸️ Spinnennetz, ⛰️ Berg, 🌋 Vulkan, 🏖️ Strand, 🏜️ Wüste, 🏝️ Insel, 🌙 Mond,
    ☀️ Sonne, 🪐 Planet, ⭐ Stern, ☁️ Wolke, 🌧️ Regen, 🌪️ Wirbelsturm, 🌈 Regenbogen, ⚡ Blitz, ❄️ Schneeflocke,
    ⛄ Schneemann, ☄️ Komet, 🔥 Feuer, 💧 Tropfen, 🌊 Welle, 🧊 Eiswürfel`,
  'Orte und Verkehr': `
    🧭 Kompass, 🏟️ Stadion, 🏠 Haus, 🏥 Krankenhaus, 🏨 Hotel, 🏫 Schule, 🏭 Fabrik, 🏰 Schloss, ⛲ Springbrunnen,
    ⛺ Zelt, 🌉 Brücke, 🎪 Zirkus, 🚂 Lokomotive, 🚆 Zug, 🚇 U-Bahn, 🚊 Straßenbahn, 🚌 Bus, 🚑 Krankenwagen,
    🚕 Taxi, 🚗 Auto, 🚚 Lastwagen, 🚜 Traktor, 🏍️ Motorrad, 🚲 Fahrrad, 🛴 Tretroller, 🚦 Ampel, ⚓ Anker,
    ⛵ Segelboot, 🛶 Kanu, 🚢 Schiff, ✈️ Flugzeug, 🪂 Fallschirm, 🚁 Hubschrauber, 🛰️ Satellit, 🚀 Rakete,
    🧳 Koffer, 🗺️ Weltkarte`,
  'Spiel und Musik': `
    🎆 Feuerwerk, 🎈 Luftballon, 🎁 Geschenk, 🎫 Ticket, 🏆 Pokal, 🏅 Medaille, ⚽ Fußball, 🏀 Basketball,
    🏐 Volleyball, 🎾 Tennis, 🎳 Bowling, 🏸 Badminton, ⛸️ Schlittschuh, 🎿 Ski, 🛷 Schlitten, 🪁 Drachen,
    🎲 Würfel, 🧩 Puzzle, 🤖 Roboter, 🎤 Mikrofon, 🎧 Kopfhörer, 📻 Radio, 🎷 Saxofon, 🎺 Trompete, 🎸 Gitarre,
    🎹 Klavier, 🎻 Geige, 🥁 Trommel`,
  'Körper und Kleidung': `
    🧠 Gehirn, 🦷 Zahn, 🦴 Knochen, 👁️ Auge, 👅 Zunge, 👄 Mund, 👂 Ohr, 👃 Nase, ✋ Hand, 🦵 Bein, 👓 Brille,
    👔 Krawatte, 👕 T-Shirt, 👖 Jeans, 🧣 Schal, 🧤 Handschuhe, 🧥 Mantel, 🧦 Socken, 👗 Kleid, 👜 Handtasche,
    🎒 Schulranzen, 👞 Schuh, 👢 Stiefel, 👑 Krone, 👒 Hut, 💍 Ring`,
  Dinge: `
    ⌚ Uhr, ⏰ Wecker, 🌡️ Thermometer, ☂️ Regenschirm, ☎️ Telefon, 🔋 Batterie, 💻 Laptop, 🖨️ Drucker, ⌨️ Tastatur,
    📺 Fernseher, 📷 Fotoapparat, 🕯️ Kerze, 💡 Glühbirne, 🔦 Taschenlampe, 📖 Buch, 📰 Zeitung, ✉️ Briefumschlag,
    📦 Paket, ✏️ Bleistift, 🖊️ Kugelschreiber, 🖌️ Pinsel, 📅 Kalender, 📎 Büroklammer, 📏 Lineal, ✂️ Schere,
    🔑 Schlüssel, 🔨 Hammer, 🧲 Magnet, 🔬 Mikroskop, 🔭 Teleskop, 🚪 Tür, 🛏️ Bett, 🛋️ Sofa, 🪑 Stuhl, 🚿 Dusche,
    🛁 Badewanne, 🧹 Besen, 🧺 Korb, 🧼 Seife, 🧽 Schwamm, 🥄 Löffel, 🧱 Ziegelstein, 🧵 Faden`,
})
