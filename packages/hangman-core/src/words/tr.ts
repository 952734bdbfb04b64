// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/tr.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Turkish words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Hayvanlar: `
    🐒 maymun, 🦍 goril, 🦧 orangutan, 🐕 köpek, 🐩 kaniş, 🐺 kurt, 🦊 tilki, 🦝 rakun, 🐈 kedi, 🦁 aslan,
    🐅 kaplan, 🐆 leopar, 🐎 at, 🦓 zebra, 🦌 geyik, 🐄 inek, 🐖 domuz, 🐑 koyun, 🐐 keçi, 🐪 deve, 🦙 lama,
    🦒 zürafa, 🐘 fil, 🦏 gergedan, 🦛 hipopotam, 🐁 fare, 🐹 hamster, 🐇 tavşan, 🦔 kirpi, 🦇 yarasa, 🐻 ayı,
    🐨 koala, 🐼 panda, 🦨 kokarca, 🦘 kanguru, 🦡 porsuk, 🦃 hindi, 🐔 tavuk, 🐓 horoz, 🐤 civciv, 🐦 kuş,
    🐧 penguen, 🕊️ güvercin, 🦅 kartal, 🦆 ördek, 🦢 kuğu, 🦉 baykuş, 🦩 flamingo, 🦚 tavus kuşu, 🦜 papağan,
    🐸 kurbağa, 🐊 timsah, 🐢 kaplumbağa, 🦎 kertenkele, 🐍 yılan, 🐉 ejderha, 🦕 dinozor, 🐋 balina, 🐬 yunus,
    🐟 balık, 🦈 köpek balığı, 🐙 ahtapot, 🦀 yengeç, 🦞 ıstakoz, 🦐 karides, 🦑 kalamar, 🐌 salyangoz, 🦋 kelebek,
    🐛 tırtıl, 🐜 karınca, 🐝 arı, 🐞 uğur böceği, 🕷️ örümcek, 🦂 akrep, 🦟 sivrisinek`,
  'Yiyecek ve içecek': `
    🍇 üzüm, 🍈 kavun, 🍉 karpuz, 🍊 mandalina, 🍋 limon, 🍌 muz, 🍍 ananas, 🥭 mango, 🍎 elma, 🍐 armut,
    🍑 şeftali, 🍒 kiraz, 🍓 çilek, 🥝 kivi, 🍅 domates, 🥑 avokado, 🍆 patlıcan, 🥔 patates, 🥕 havuç, 🌽 mısır,
    🥒 salatalık, 🥦 brokoli, 🧄 sarımsak, 🧅 soğan, 🥜 fıstık, 🍞 ekmek, 🥐 kruvasan, 🥞 krep, 🧀 peynir, 🥩 et,
    🍔 hamburger, 🍕 pizza, 🥪 sandviç, 🥚 yumurta, 🥗 salata, 🧈 tereyağı, 🧂 tuz, 🍚 pilav, 🍝 spagetti,
    🍨 dondurma, 🍩 donut, 🍪 kurabiye, 🎂 pasta, 🍫 çikolata, 🍬 şekerleme, 🍭 lolipop, 🍯 bal, 🥛 süt`,
  Doğa: `
    🌹 gül, 🌻 ayçiçeği, 🌼 çiçek, 🌷 lale, 🌳 ağaç, 🌴 palmiye, 🌵 kaktüs, 🍀 yonca, 🍂 yaprak, 🍄 mantar,
    🌰 kestane, 🐚 deniz kabuğu, ⛰️ dağ, 🌋 yanardağ, 🏖️ plaj, 🏜️ çöl, 🏝️ ada, 🌙 ay, ☀️ güneş, 🪐 gezegen,
    ⭐ yıldız, ☁️ bulut, 🌧️ yağmur, 🌪️ hortum, 🌈 gökkuşağı, ⚡ şimşek, ❄️ kar, ⛄ kardan adam, 🔥 ateş, 💧 damla,
    🌊 dalga, 🧊 buz`,
  'Yerler ve taşıtlar': `
    🧭 pusula, 🏟️ stadyum, 🏠 ev, 🏥 hastane, 🏨 otel, 🏫 okul, 🏭 fabrika, 🏰 şato, ⛲ fıskiye, ⛺ çadır, 🌉 köprü,
    🎪 sirk, 🚂 lokomotif, 🚆 tren, 🚇 metro, 🚊 tramvay, 🚌 otobüs, 🚑 ambulans, 🚕 taksi, 🚗 araba, 🚚 kamyon,
    🚜 traktör, 🏍️ motosiklet, 🚲 bisiklet, 🚦 trafik ışığı, ⚓ çapa, ⛵ yelkenli, 🛶 kano, 🚢 gemi, ✈️ uçak,
    🪂 paraşüt, 🚁 helikopter, 🛰️ uydu, 🚀 roket, 🧳 bavul, 🗺️ harita`,
  'Oyun ve müzik': `
    🎆 havai fişek, 🎈 balon, 🎁 hediye, 🎫 bilet, 🏆 kupa, 🏅 madalya, ⚽ futbol, 🏀 basketbol, 🏐 voleybol,
    🎾 tenis, 🎳 bovling, 🏸 badminton, ⛸️ paten, 🎿 kayak, 🛷 kızak, 🪁 uçurtma, 🎲 zar, 🧩 yapboz, 🤖 robot,
    🎤 mikrofon, 🎧 kulaklık, 📻 radyo, 🎷 saksofon, 🎺 trompet, 🎸 gitar, 🎹 piyano, 🎻 keman, 🥁 davul`,
  'Vücut ve giysiler': `
    🧠 beyin, 🦷 diş, 🦴 kemik, 👁️ göz, 👅 dil, 👄 ağız, 👂 kulak, 👃 burun, ✋ el, 🦵 bacak, 👓 gözlük, 👔 kravat,
    👕 tişört, 👖 pantolon, 🧣 atkı, 🧤 eldiven, 🧥 kaban, 🧦 çorap, 👗 elbise, 👜 çanta, 👞 ayakkabı, 👢 çizme,
    👑 taç, 👒 şapka, 💍 yüzük`,
  Eşyalar: `
    ⌚ saat, 🌡️ termometre, ☂️ şemsiye, ☎️ telefon, 🔋 pil, 💻 bilgisayar, 🖨️ yazıcı, ⌨️ klavye, 📺 televizyon,
    📷 kamera, 🕯️ mum, 💡 ampul, 🔦 fener, 📖 kitap, 📰 gazete, ✉️ zarf, 📦 paket, 🖊️ kalem, 🖌️ fırça,
    📅 takvim, 📎 ataş, 📏 cetvel, ✂️ makas, 🔒 kilit, 🔑 anahtar, 🔨 çekiç, 🧲 mıknatıs, 🔬 mikroskop,
    🔭 teleskop, 🚪 kapı, 🛏️ yatak, 🛋️ kanepe, 🪑 sandalye, 🚿 duş, 🛁 küvet, 🧹 süpürge, 🧺 sepet, 🧼 sabun,
    🧽 sünger, 🥄 kaşık, 🧱 tuğla, 🧵 iplik`,
})
