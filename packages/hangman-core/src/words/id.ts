// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/id.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Indonesian words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Hewan: `
    🐒 monyet, 🦍 gorila, 🦧 orangutan, 🐕 anjing, 🐺 serigala, 🦊 rubah, 🦝 rakun, 🐈 kucing, 🦁 singa,
    🐅 harimau, 🐆 macan tutul, 🐎 kuda, 🦓 zebra, 🦌 rusa, 🐄 sapi, 🐖 babi, 🐗 babi hutan, 🐑 domba, 🐐 kambing,
    🐪 unta, 🦒 jerapah, 🐘 gajah, 🦏 badak, 🦛 kuda nil, 🐀 tikus, 🐹 hamster, 🐇 kelinci, 🦔 landak,
    🦇 kelelawar, 🐻 beruang, 🐨 koala, 🐼 panda, 🦦 berang-berang, 🦘 kanguru, 🦃 kalkun, 🐔 ayam, 🐓 ayam jago,
    🐤 anak ayam, 🐦 burung, 🐧 penguin, 🕊️ merpati, 🦅 elang, 🦆 bebek, 🦢 angsa, 🦉 burung hantu, 🦩 flamingo,
    🦚 merak, 🦜 nuri, 🐸 katak, 🐊 buaya, 🐢 kura-kura, 🦎 kadal, 🐍 ular, 🐉 naga, 🦕 dinosaurus, 🐋 paus,
    🐬 lumba-lumba, 🐟 ikan, 🦈 hiu, 🐙 gurita, 🦀 kepiting, 🦞 lobster, 🦐 udang, 🦑 cumi-cumi, 🐌 siput,
    🦋 kupu-kupu, 🐛 ulat, 🐜 semut, 🐝 lebah, 🐞 kepik, 🦗 jangkrik, 🕷️ laba-laba, 🦂 kalajengking, 🦟 nyamuk,
    🐃 kerbau`,
  Makanan: `
    🍇 anggur, 🍈 melon, 🍉 semangka, 🍊 jeruk, 🍋 lemon, 🍌 pisang, 🍍 nanas, 🥭 mangga, 🍎 apel, 🍐 pir, 🍒 ceri,
    🍓 stroberi, 🥝 kiwi, 🍅 tomat, 🥥 kelapa, 🥑 alpukat, 🍆 terung, 🥔 kentang, 🥕 wortel, 🌽 jagung,
    🥒 mentimun, 🥦 brokoli, 🧄 bawang putih, 🧅 bawang, 🥜 kacang, 🍞 roti, 🧇 wafel, 🧀 keju, 🥩 daging,
    🍔 hamburger, 🍕 piza, 🥪 roti lapis, 🥚 telur, 🧈 mentega, 🧂 garam, 🍚 nasi, 🍝 spageti, 🍨 es krim,
    🍩 donat, 🍪 biskuit, 🎂 kue, 🍫 cokelat, 🍬 permen, 🍭 lolipop, 🍯 madu, 🥛 susu, 🌶️ cabai, 🍜 mi, 🍢 sate,
    🍵 teh, ☕ kopi`,
  Alam: `
    🌹 mawar, 🌻 bunga matahari, 🌼 bunga, 🌷 tulip, 🌳 pohon, 🌴 palem, 🌵 kaktus, 🍂 daun, 🍄 jamur, 🐚 kerang,
    ⛰️ gunung, 🌋 gunung berapi, 🏖️ pantai, 🏜️ gurun, 🏝️ pulau, 🌙 bulan, ☀️ matahari, 🪐 planet, ⭐ bintang,
    ☁️ awan, 🌧️ hujan, 🌪️ topan, 🌈 pelangi, ⚡ petir, ❄️ salju, ☄️ komet, 🔥 api, 💧 air, 🌊 ombak, 🧊 es batu,
    🌾 padi, 🌍 bumi, 💨 angin`,
  'Tempat dan kendaraan': `
    🧭 kompas, 🏟️ stadion, 🏠 rumah, 🏥 rumah sakit, 🏨 hotel, 🏫 sekolah, 🏭 pabrik, 🏰 istana, ⛲ air mancur,
    ⛺ tenda, 🌉 jembatan, 🎪 sirkus, 🚂 lokomotif, 🚆 kereta, 🚌 bus, 🚑 ambulans, 🚕 taksi, 🚗 mobil, 🚚 truk,
    🚜 traktor, 🏍️ sepeda motor, 🚲 sepeda, 🛴 skuter, 🚦 lampu merah, ⚓ jangkar, ⛵ perahu, 🛶 sampan, 🚢 kapal,
    ✈️ pesawat, 🪂 parasut, 🚁 helikopter, 🛰️ satelit, 🚀 roket, 🧳 koper, 🗺️ peta`,
  'Permainan dan musik': `
    🎆 kembang api, 🎈 balon, 🎁 hadiah, 🎫 tiket, 🏆 piala, 🏅 medali, ⚽ sepak bola, 🏀 bola basket, 🏐 bola voli,
    🎾 tenis, 🎳 boling, 🏸 bulu tangkis, 🪁 layang-layang, 🎲 dadu, 🧩 teka-teki, 🤖 robot, 🎤 mikrofon, 📻 radio,
    🎺 trompet, 🎸 gitar, 🎹 piano, 🎻 biola, 🥁 gendang`,
  'Tubuh dan pakaian': `
    🧠 otak, 🦷 gigi, 🦴 tulang, 👁️ mata, 👅 lidah, 👄 mulut, 👂 telinga, 👃 hidung, ✋ tangan, 🦵 kaki,
    👓 kacamata, 👔 dasi, 👕 kaus, 👖 celana, 🧣 syal, 🧤 sarung tangan, 🧥 jaket, 🧦 kaus kaki, 👗 gaun, 👜 tas,
    🎒 ransel, 👞 sepatu, 👑 mahkota, 👒 topi, 💍 cincin`,
  Benda: `
    ⌚ jam tangan, ⏰ beker, 🌡️ termometer, ☂️ payung, ☎️ telepon, 🔋 baterai, 💻 komputer, 🖨️ printer,
    📺 televisi, 📷 kamera, 🕯️ lilin, 💡 lampu, 🔦 senter, 📖 buku, 📰 koran, ✉️ amplop, 📦 paket, ✏️ pensil,
    🖊️ pulpen, 🖌️ kuas, 📅 kalender, 📏 penggaris, ✂️ gunting, 🔒 gembok, 🔑 kunci, 🔨 palu, 🧲 magnet,
    🔬 mikroskop, 🔭 teleskop, 🚪 pintu, 🛏️ kasur, 🛋️ sofa, 🪑 kursi, 🚿 pancuran, 🛁 bak mandi, 🧹 sapu,
    🧺 keranjang, 🧼 sabun, 🧽 spons, 🥄 sendok, 🧱 batu bata, 🧵 benang`,
})
