// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/sw.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Swahili words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  Wanyama: `
    🐒 tumbili, 🦍 sokwe, 🐕 mbwa, 🐺 mbwa mwitu, 🦊 mbweha, 🐈 paka, 🦁 simba, 🐆 chui, 🐎 farasi, 🦓 pundamilia,
    🦌 swala, 🐄 ng’ombe, 🐖 nguruwe, 🐗 ngiri, 🐑 kondoo, 🐐 mbuzi, 🐪 ngamia, 🦒 twiga, 🐘 tembo, 🦏 kifaru,
    🦛 kiboko, 🐀 panya, 🐇 sungura, 🦔 nungunungu, 🦇 popo, 🐻 dubu, 🦘 kangaruu, 🦃 bata mzinga, 🐔 kuku,
    🐓 jogoo, 🐤 kifaranga, 🐦 ndege, 🕊️ njiwa, 🦅 mwewe, 🦆 bata, 🦉 bundi, 🦚 tausi, 🦜 kasuku, 🐸 chura,
    🐊 mamba, 🐢 kobe, 🦎 mjusi, 🐍 nyoka, 🐋 nyangumi, 🐬 pomboo, 🐟 samaki, 🦈 papa, 🐙 pweza, 🦀 kaa, 🦐 kamba,
    🦑 ngisi, 🐌 konokono, 🦋 kipepeo, 🐛 kiwavi, 🐜 siafu, 🐝 nyuki, 🦗 panzi, 🕷️ buibui, 🦂 nge, 🦟 mbu,
    🐃 nyati, 🐂 fahali`,
  Chakula: `
    🍇 zabibu, 🍉 tikitimaji, 🍊 chungwa, 🍋 limau, 🍌 ndizi, 🍍 nanasi, 🥭 embe, 🍎 tufaha, 🍐 pea, 🍓 stroberi,
    🍅 nyanya, 🥥 nazi, 🥑 parachichi, 🍆 biringanya, 🥔 kiazi, 🥕 karoti, 🌽 mahindi, 🥒 tango, 🧄 kitunguu saumu,
    🧅 kitunguu, 🥜 karanga, 🍞 mkate, 🥞 chapati, 🧀 jibini, 🥩 nyama, 🍕 piza, 🥚 yai, 🥗 kachumbari, 🍿 bisi,
    🧈 siagi, 🧂 chumvi, 🍚 wali, 🍝 tambi, 🍨 aisikrimu, 🍩 andazi, 🍪 biskuti, 🎂 keki, 🍫 chokoleti, 🍬 pipi,
    🍯 asali, 🥛 maziwa, 🌶️ pilipili, 🥬 mboga, 🍵 chai, ☕ kahawa, 🍲 supu, 🧃 juisi, 🍟 chipsi, 🍢 mshikaki,
    🥟 sambusa, 🍛 pilau`,
  Mazingira: `
    🌹 waridi, 🌻 alizeti, 🌼 ua, 🌳 mti, 🌴 mnazi, 🍂 jani, 🍄 uyoga, 🐚 kombe, 🕸️ utando, ⛰️ mlima, 🌋 volkano,
    🏖️ pwani, 🏜️ jangwa, 🏝️ kisiwa, 🌙 mwezi, ☀️ jua, 🪐 sayari, ⭐ nyota, ☁️ wingu, 🌧️ mvua, 🌪️ kimbunga,
    🌈 upinde wa mvua, ⚡ radi, ❄️ theluji, 🔥 moto, 💧 maji, 🌊 wimbi, 🧊 barafu, 🌍 dunia, 🌱 mche, 🌾 mpunga,
    🌲 msitu, 🏞️ mto, 💨 upepo, 🌫️ ukungu, 🌅 asubuhi, 🌃 usiku`,
  'Mahali na usafiri': `
    🧭 dira, 🏟️ uwanja, 🏠 nyumba, 🏥 hospitali, 🏨 hoteli, 🏫 shule, 🏭 kiwanda, 🏰 ngome, ⛲ chemchemi, ⛺ hema,
    🌉 daraja, 🎪 sarakasi, 🚂 garimoshi, 🚆 treni, 🚌 basi, 🚑 ambulansi, 🚕 teksi, 🚗 gari, 🚚 lori, 🚜 trekta,
    🏍️ pikipiki, 🚲 baiskeli, ⚓ nanga, ⛵ mashua, 🛶 mtumbwi, 🚢 meli, 🚁 helikopta, 🚀 roketi, 🧳 mzigo,
    🗺️ ramani, 🏪 duka, 🏦 benki, 🏘️ kijiji, 🏙️ jiji, 🛣️ barabara, 🛤️ reli, 🛺 bajaji, ⛴️ kivuko, 🚐 daladala`,
  'Michezo na muziki': `
    🎆 fataki, 🎈 puto, 🎁 zawadi, 🎫 tiketi, 🏆 kikombe, 🏅 medali, ⚽ mpira, 🏀 mpira wa kikapu, 🏐 voliboli,
    🎾 tenisi, 🪁 tiara, 🎲 kete, 🧩 fumbo, 🤖 roboti, 🎤 maikrofoni, 📻 redio, 🎺 tarumbeta, 🎸 gitaa, 🎹 kinanda,
    🥁 ngoma, 🎵 wimbo, 🏃 mbio, 🥊 ndondi, 🥅 goli, 🧸 mwanasesere, 🎨 rangi, 🎬 sinema, 🎉 sherehe`,
  'Mwili na mavazi': `
    🧠 ubongo, 🦷 jino, 🦴 mfupa, 👁️ jicho, 👅 ulimi, 👄 mdomo, 👂 sikio, 👃 pua, ✋ mkono, 🦵 mguu, 👓 miwani,
    👔 tai, 👕 fulana, 👖 suruali, 🧣 skafu, 🧤 glavu, 🧥 koti, 🧦 soksi, 👗 gauni, 👜 mkoba, 🎒 begi, 👞 kiatu,
    👢 buti, 👑 taji, 👒 kofia, 💍 pete, ❤️ moyo, ☝️ kidole, 💅 kucha, 🧔 ndevu, 💇 nywele, 💪 misuli, 🩳 kaptura,
    👡 ndala, 📿 shanga`,
  Vitu: `
    ⌚ saa, 🌡️ kipimajoto, ☂️ mwavuli, ☎️ simu, 🔋 betri, 💻 kompyuta, 🖨️ printa, 📺 runinga, 📷 kamera,
    🕯️ mshumaa, 💡 taa, 🔦 tochi, 📖 kitabu, 📰 gazeti, ✉️ bahasha, 📦 kifurushi, ✏️ penseli, 🖊️ kalamu,
    🖌️ brashi, 📅 kalenda, 📏 rula, ✂️ mkasi, 🔒 kufuli, 🔑 ufunguo, 🔨 nyundo, 🧲 sumaku, 🔬 hadubini,
    🔭 darubini, 🚪 mlango, 🛏️ kitanda, 🛋️ kochi, 🪑 kiti, 🛁 beseni, 🧹 ufagio, 🧺 kikapu, 🧼 sabuni, 🧽 sponji,
    🥄 kijiko, 🧱 tofali, 🧵 uzi, 🍽️ sahani, 🍴 uma, 🏺 mtungi, 💰 pesa, 📓 daftari, 📄 karatasi, 🔔 kengele,
    🚩 bendera, 🖼️ picha, 💊 dawa, ⛓️ mnyororo, ⚖️ mizani`,
})
