import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Hewan',
    food: 'Makanan',
    nature: 'Alam',
    places: 'Tempat dan kendaraan',
    games: 'Permainan dan musik',
    body: 'Tubuh dan pakaian',
    things: 'Benda',
  },
  rename: `
    🐆 macan tutul, 🐗 babi hutan, 🐑 domba, 🦛 kuda nil, 🐓 ayam jago, 🐤 anak ayam, 🐧 penguin, 🦢 angsa,
    🦉 burung hantu, 🦕 dinosaurus, 🐋 paus, 🐛 ulat, 🐝 lebah, 🐞 kepik, 🍊 jeruk, 🍎 apel, 🥝 kiwi, 🌽 jagung,
    🥒 mentimun, 🧄 bawang putih, 🧅 bawang, 🥜 kacang, 🧀 keju, 🥩 daging, 🍕 piza, 🥪 roti lapis, 🍚 nasi,
    🍨 es krim, 🎂 kue, 🍫 cokelat, 🍭 lolipop, 🍯 madu, 🥛 susu, 🌻 bunga matahari, 🌼 bunga, 🌳 pohon, 🌴 palem,
    🍂 daun, 🐚 kerang, 🌋 gunung berapi, 🏖️ pantai, 🏝️ pulau, 🌙 bulan, 🪐 planet, ⭐ bintang, 🌧️ hujan,
    🌪️ topan, ⚡ petir, ❄️ salju, 💧 air, 🧊 es batu, 🏥 rumah sakit, 🏰 istana, ⛲ air mancur, 🌉 jembatan,
    🎪 sirkus, 🚚 truk, 🏍️ sepeda motor, 🛴 skuter, 🚦 lampu merah, ⛵ perahu, 🛶 sampan, 🗺️ peta, 🎆 kembang api,
    🎁 hadiah, 🏅 medali, ⚽ sepak bola, 🏀 bola basket, 🏐 bola voli, 🎳 boling, 🏸 bulu tangkis, 🧩 teka-teki,
    🎹 piano, 🥁 gendang, 👁️ mata, ✋ tangan, 🦵 kaki, 👕 kaus, 👖 celana, 🧤 sarung tangan, 🧥 jaket,
    🧦 kaus kaki, 👜 tas, 🎒 ransel, 👞 sepatu, 👒 topi, ⌚ jam tangan, ⏰ beker, 💻 komputer, 💡 lampu, 🔦 senter,
    📖 buku, 🖊️ pulpen, 📏 penggaris, 🛏️ kasur, 🛋️ sofa, 🪑 kursi, 🚿 pancuran, 🛁 bak mandi, 🧱 batu bata`,
  exclude: '🐩 🦄 🦙 🐁 🦥 🦨 🦡 🍑 🥐 🥞 🍿 🌰 🚊 🎧 ⌨️ 🎿 🎷',
  add: {
    animals: '🐃 kerbau',
    food: '🌶️ cabai, 🍜 mi, 🍢 sate, 🍵 teh, ☕ kopi',
    nature: '🌾 padi, 🌍 bumi, 💨 angin',
  },
}
