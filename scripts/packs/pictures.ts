/**
 * The pictures of every pack, one text for each category. They are things that a child can name: no weapons, alcohol
 * or flags (Windows draws a flag as letters), and nothing newer than Emoji 12, which older phones cannot draw.
 */
export const PICTURES = {
  animals: `
    🐒 🦍 🦧 🐕 🐩 🐺 🦊 🦝 🐈 🦁 🐅 🐆 🐎 🦄 🦓 🦌 🐄 🐖 🐗 🐑 🐐 🐪 🦙 🦒 🐘 🦏 🦛 🐁 🐀 🐹
    🐇 🦔 🦇 🐻 🐨 🐼 🦥 🦦 🦨 🦘 🦡 🦃 🐔 🐓 🐤 🐦 🐧 🕊️ 🦅 🦆 🦢 🦉 🦩 🦚 🦜 🐸 🐊 🐢 🦎 🐍
    🐉 🦕 🐋 🐬 🐟 🦈 🐙 🦀 🦞 🦐 🦑 🐌 🦋 🐛 🐜 🐝 🐞 🦗 🕷️ 🦂 🦟`,
  food: `
    🍇 🍈 🍉 🍊 🍋 🍌 🍍 🥭 🍎 🍐 🍑 🍒 🍓 🥝 🍅 🥥 🥑 🍆 🥔 🥕 🌽 🥒 🥦 🧄 🧅 🥜 🍞 🥐 🥞 🧇
    🧀 🥩 🍔 🍕 🥪 🥚 🥗 🍿 🧈 🧂 🍚 🍝 🍨 🍩 🍪 🎂 🍫 🍬 🍭 🍯 🥛`,
  nature: `
    🌹 🌻 🌼 🌷 🌳 🌴 🌵 🍀 🍂 🍄 🌰 🐚 🕸️ ⛰️ 🌋 🏖️ 🏜️ 🏝️ 🌙 ☀️ 🪐 ⭐ ☁️ 🌧️ 🌪️ 🌈 ⚡ ❄️ ⛄ ☄️
    🔥 💧 🌊 🧊`,
  places: `
    🧭 🏟️ 🏠 🏥 🏨 🏫 🏭 🏰 ⛲ ⛺ 🌉 🎪 🚂 🚆 🚇 🚊 🚌 🚑 🚕 🚗 🚚 🚜 🏍️ 🚲 🛴 🚦 ⚓ ⛵ 🛶 🚢
    ✈️ 🪂 🚁 🛰️ 🚀 🧳 🗺️`,
  games: `
    🎆 🎈 🎁 🎫 🏆 🏅 ⚽ 🏀 🏐 🎾 🎳 🏸 ⛸️ 🎿 🛷 🪁 🎲 🧩 🤖 🎤 🎧 📻 🎷 🎺 🎸 🎹 🎻 🥁`,
  body: `
    🧠 🦷 🦴 👁️ 👅 👄 👂 👃 ✋ 🦵 👓 👔 👕 👖 🧣 🧤 🧥 🧦 👗 👜 🎒 👞 👢 👑 👒 💍`,
  things: `
    ⌚ ⏰ 🌡️ ☂️ ☎️ 🔋 💻 🖨️ ⌨️ 📺 📷 🕯️ 💡 🔦 📖 📰 ✉️ 📦 ✏️ 🖊️ 🖌️ 📅 📎 📏 ✂️ 🔒 🔑 🔨 🧲 🔬
    🔭 🚪 🛏️ 🛋️ 🪑 🚿 🛁 🧹 🧺 🧼 🧽 🥄 🧱 🧵`,
}

export type Category = keyof typeof PICTURES
