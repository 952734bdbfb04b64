// Written by `npm run generate -- packs`. To change a word, edit scripts/packs/languages/vi.ts.
import { packWithPictures } from '../pack.js'
import type { Word } from '../types.js'

/**
 * Vietnamese words for children, each with a category and an emoji as its hint.
 * From the Unicode CLDR, © Unicode, Inc., under the licence in NOTICE.md.
 */
export const words: readonly Word[] = packWithPictures({
  'Động vật': `
    🐒 khỉ, 🦍 khỉ đột, 🦧 đười ươi, 🐕 chó, 🐩 chó xù, 🐺 chó sói, 🦊 cáo, 🐈 mèo, 🦁 sư tử, 🐅 hổ, 🐆 báo đốm,
    🐎 ngựa, 🦄 kỳ lân, 🦓 ngựa vằn, 🦌 hươu, 🐄 bò sữa, 🐖 lợn, 🐗 lợn rừng, 🐑 cừu, 🐐 dê, 🐪 lạc đà,
    🦒 hươu cao cổ, 🐘 voi, 🦏 tê giác, 🦛 hà mã, 🐁 chuột, 🐀 chuột cống, 🐇 thỏ, 🦔 nhím, 🦇 dơi, 🐻 gấu,
    🐨 gấu túi, 🐼 gấu trúc, 🦦 rái cá, 🦨 chồn hôi, 🦘 chuột túi, 🦃 gà tây, 🐔 gà mái, 🐓 gà trống, 🐤 gà con,
    🐦 chim, 🐧 chim cánh cụt, 🕊️ bồ câu, 🦅 đại bàng, 🦆 vịt, 🦢 thiên nga, 🦉 cú mèo, 🦩 hồng hạc, 🦚 chim công,
    🦜 vẹt, 🐸 ếch, 🐊 cá sấu, 🐢 rùa, 🦎 thằn lằn, 🐍 rắn, 🐉 rồng, 🦕 khủng long, 🐋 cá voi, 🐬 cá heo, 🐟 cá,
    🦈 cá mập, 🐙 bạch tuộc, 🦀 cua, 🦞 tôm hùm, 🦐 tôm, 🦑 mực, 🐌 ốc sên, 🦋 bươm bướm, 🐛 sâu, 🐜 kiến, 🐝 ong,
    🐞 bọ rùa, 🦗 dế mèn, 🕷️ nhện, 🦂 bọ cạp, 🦟 con muỗi, 🐃 trâu`,
  'Đồ ăn': `
    🍇 nho, 🍈 dưa lưới, 🍉 dưa hấu, 🍊 quýt, 🍋 chanh, 🍌 chuối, 🍍 dứa, 🥭 xoài, 🍎 táo, 🍐 lê, 🍑 đào,
    🍒 anh đào, 🍓 dâu tây, 🍅 cà chua, 🥥 quả dừa, 🥑 quả bơ, 🍆 cà tím, 🥔 khoai tây, 🥕 cà rốt, 🌽 ngô,
    🥒 dưa chuột, 🥦 súp lơ, 🧄 tỏi, 🧅 hành tây, 🥜 đậu phộng, 🍞 bánh mì, 🧀 phô mai, 🥩 thịt, 🥪 bánh kẹp,
    🥚 trứng, 🥗 rau trộn, 🍿 bỏng ngô, 🧈 bơ, 🧂 muối, 🍚 cơm, 🍝 mì Ý, 🍨 kem, 🍩 bánh rán, 🍪 bánh quy,
    🎂 bánh kem, 🍫 sô cô la, 🍬 kẹo, 🍭 kẹo mút, 🍯 mật ong, 🥛 sữa, 🍜 phở, 🌶️ ớt, 🍠 khoai lang,
    🥮 bánh trung thu`,
  'Thiên nhiên': `
    🌹 hoa hồng, 🌻 hướng dương, 🌼 hoa, 🌳 cây, 🌴 cây cọ, 🌵 xương rồng, 🍀 cỏ bốn lá, 🍂 lá rụng, 🍄 nấm,
    🌰 hạt dẻ, 🐚 vỏ ốc, 🕸️ mạng nhện, ⛰️ núi, 🌋 núi lửa, 🏖️ bãi biển, 🏜️ sa mạc, 🏝️ hòn đảo, 🌙 mặt trăng,
    ☀️ mặt trời, 🪐 hành tinh, ⭐ ngôi sao, ☁️ mây, 🌧️ mưa, 🌪️ lốc xoáy, 🌈 cầu vồng, ⚡ tia chớp, ❄️ tuyết,
    ⛄ người tuyết, ☄️ sao chổi, 🔥 lửa, 💧 giọt nước, 🌊 sóng, 🧊 nước đá, 🌾 lúa, 🌍 trái đất`,
  'Nơi chốn và phương tiện': `
    🧭 la bàn, 🏟️ sân vận động, 🏠 nhà, 🏥 bệnh viện, 🏨 khách sạn, 🏫 trường học, 🏭 nhà máy, 🏰 lâu đài,
    ⛲ đài phun nước, ⛺ lều, 🌉 cây cầu, 🎪 rạp xiếc, 🚆 tàu hỏa, 🚇 tàu điện ngầm, 🚌 xe buýt, 🚑 xe cứu thương,
    🚕 taxi, 🚗 ô tô, 🚚 xe tải, 🚜 máy kéo, 🏍️ xe máy, 🚲 xe đạp, 🚦 đèn giao thông, ⚓ mỏ neo, ⛵ thuyền buồm,
    🛶 xuồng, 🚢 tàu thủy, ✈️ máy bay, 🪂 nhảy dù, 🚁 trực thăng, 🛰️ vệ tinh, 🚀 tên lửa, 🧳 va li, 🗺️ bản đồ`,
  'Trò chơi và âm nhạc': `
    🎆 pháo hoa, 🎈 bóng bay, 🎁 quà, 🎫 vé, 🏆 cúp, 🏅 huy chương, ⚽ bóng đá, 🏀 bóng rổ, 🏐 bóng chuyền,
    🎾 quần vợt, 🏸 cầu lông, ⛸️ trượt băng, 🎿 trượt tuyết, 🪁 diều, 🎲 xúc xắc, 🧩 ghép hình, 🤖 người máy,
    🎧 tai nghe, 📻 đài, 🎺 kèn, 🎸 đàn ghi-ta, 🥁 trống`,
  'Cơ thể và trang phục': `
    🧠 não, 🦷 răng, 🦴 xương, 👁️ mắt, 👅 lưỡi, 👄 miệng, 👂 tai, 👃 mũi, ✋ bàn tay, 🦵 chân, 👓 kính, 👔 cà vạt,
    👕 áo phông, 👖 quần, 🧣 khăn quàng, 🧤 găng tay, 🧥 áo khoác, 🧦 tất, 👗 váy, 👜 túi xách, 🎒 ba lô, 👞 giày,
    👢 ủng, 👑 vương miện, 👒 mũ, 💍 nhẫn`,
  'Đồ vật': `
    ⌚ đồng hồ, 🌡️ nhiệt kế, ☂️ cái ô, ☎️ điện thoại, 🔋 pin, 💻 máy tính, 🖨️ máy in, ⌨️ bàn phím, 📺 ti vi,
    📷 máy ảnh, 🕯️ nến, 💡 bóng đèn, 🔦 đèn pin, 📖 sách, 📰 tờ báo, ✉️ phong bì, 📦 hộp, ✏️ bút chì, 🖊️ bút bi,
    🖌️ cọ vẽ, 📅 lịch, 📎 kẹp giấy, 📏 thước kẻ, ✂️ cái kéo, 🔒 ổ khóa, 🔑 chìa khóa, 🔨 búa, 🧲 nam châm,
    🔬 kính hiển vi, 🔭 kính thiên văn, 🚪 cửa, 🛏️ giường, 🪑 ghế, 🚿 vòi sen, 🛁 bồn tắm, 🧹 chổi, 🧺 giỏ,
    🧼 xà phòng, 🥄 thìa, 🧱 gạch, 🧵 sợi chỉ`,
})
