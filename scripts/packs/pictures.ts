/**
 * The pictures of every pack, one text for each category. They are things that a child can name: no weapons, alcohol
 * or flags (Windows draws a flag as letters), and nothing newer than Emoji 12, which older phones cannot draw.
 */
export const PICTURES = [
  // Animals
  `🐒 🦍 🦧 🐕 🐩 🐺 🦊 🦝 🐈 🦁 🐅 🐆 🐎 🦄 🦓 🦌 🐄 🐖 🐗 🐑 🐐 🐪 🦙 🦒 🐘 🦏 🦛 🐁 🐀 🐹
   🐇 🦔 🦇 🐻 🐨 🐼 🦥 🦦 🦨 🦘 🦡 🦃 🐔 🐓 🐤 🐦 🐧 🕊️ 🦅 🦆 🦢 🦉 🦩 🦚 🦜 🐸 🐊 🐢 🦎 🐍
   🐉 🦕 🐋 🐬 🐟 🦈 🐙 🦀 🦞 🦐 🦑 🐌 🦋 🐛 🐜 🐝 🐞 🦗 🕷️ 🦂 🦟`,
  // Food
  `🍇 🍈 🍉 🍊 🍋 🍌 🍍 🥭 🍎 🍐 🍑 🍒 🍓 🥝 🍅 🥥 🥑 🍆 🥔 🥕 🌽 🥒 🥦 🧄 🧅 🥜 🍞 🥐 🥞 🧇
   🧀 🥩 🍔 🍕 🥪 🥚 🥗 🍿 🧈 🧂 🍚 🍝 🍨 🍩 🍪 🎂 🍫 🍬 🍭 🍯 🥛`,
  // Nature
  `🌹 🌻 🌼 🌷 🌳 🌴 🌵 🍀 🍂 🍄 🌰 🐚 🕸️ ⛰️ 🌋 🏖️ 🏜️ 🏝️ 🌙 ☀️ 🪐 ⭐ ☁️ 🌧️ 🌪️ 🌈 ⚡ ❄️ ⛄ ☄️
   🔥 💧 🌊 🧊`,
  // Places and transport
  `🧭 🏟️ 🏠 🏥 🏨 🏫 🏭 🏰 ⛲ ⛺ 🌉 🎪 🚂 🚆 🚇 🚊 🚌 🚑 🚕 🚗 🚚 🚜 🏍️ 🚲 🛴 🚦 ⚓ ⛵ 🛶 🚢
   ✈️ 🪂 🚁 🛰️ 🚀 🧳 🗺️`,
  // Games and music
  `🎆 🎈 🎁 🎫 🏆 🏅 ⚽ 🏀 🏐 🎾 🎳 🏸 ⛸️ 🎿 🛷 🪁 🎲 🧩 🤖 🎤 🎧 📻 🎷 🎺 🎸 🎹 🎻 🥁`,
  // Body and clothes
  `🧠 🦷 🦴 👁️ 👅 👄 👂 👃 ✋ 🦵 👓 👔 👕 👖 🧣 🧤 🧥 🧦 👗 👜 🎒 👞 👢 👑 👒 💍`,
  // Things
  `⌚ ⏰ 🌡️ ☂️ ☎️ 🔋 💻 🖨️ ⌨️ 📺 📷 🕯️ 💡 🔦 📖 📰 ✉️ 📦 ✏️ 🖊️ 🖌️ 📅 📎 📏 ✂️ 🔒 🔑 🔨 🧲 🔬
   🔭 🚪 🛏️ 🛋️ 🪑 🚿 🛁 🧹 🧺 🧼 🧽 🥄 🧱 🧵`,
] as const

type OneEach<List> = { [Index in keyof List]: string }

/** What a language's pack adds to the source's names, or changes in them. */
export interface Edits {
  /** The names of the categories, in the order of {@link PICTURES}. */
  categories: OneEach<typeof PICTURES>
  /**
   * Words that replace the source's, as `🐻 bear, 🍎 apple`. A name of several words is mostly a description, such as
   * "face of a bear", and is left out unless it stands here.
   */
  rename: string
  /** Pictures to leave out, because the language's word is obscure, rude or taken. */
  exclude?: string
}
