import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: 'Ainmhithe',
    food: 'Bia',
    nature: 'An dúlra',
    places: 'Áiteanna agus taisteal',
    games: 'Cluichí agus ceol',
    body: 'An corp agus éadaí',
    things: 'Rudaí',
  },
  rename: `
    🐺 mac tíre, 🦊 sionnach, 🦁 leon, 🦄 aonbheannach, 🐹 hamstar, 🐻 béar, 🐼 panda, 🦦 madra uisce, 🐔 cearc,
    🐤 sicín, 🕊️ colúr, 🐸 frog, 🦕 dineasár, 🐋 míol mór, 🐛 péist, 🐝 beach, 🐞 bóín Dé, 🕷️ damhán alla,
    🍇 fíonchaora, 🍉 mealbhacán, 🍊 oráiste, 🍎 úll, 🍓 sú talún, 🥥 cnó cócó, 🥕 cairéad, 🌽 arbhar, 🧅 oinniún,
    🥜 cnónna, 🧀 cáis, 🥩 feoil, 🍿 grán rósta, 🍚 rís, 🍨 uachtar reoite, 🎂 cáca, 🍯 mil, 🥛 bainne,
    🌻 lus na gréine, 🌼 bláth, 🌳 crann, 🌴 crann pailme, 🍀 seamróg, 🍂 duilleog, 🌰 cnó capaill, 🏖️ trá,
    🏝️ oileán, 🌙 gealach, 🪐 pláinéad, 🌧️ báisteach, 🌈 bogha báistí, ⚡ tintreach, ❄️ sneachta, ⛄ fear sneachta,
    💧 uisce, 🌊 tonn, 🧊 oighear, 🏟️ staid, 🏰 caisleán, 🌉 droichead, 🚗 carr, 🚚 leoraí, 🛴 scútar,
    🚦 soilse tráchta, ⛵ bád, 🧳 mála taistil, 🗺️ léarscáil, 🎆 tinte ealaíne, 🏅 bonn, ⚽ liathróid, ⛸️ scátaí,
    🛷 carr sleamhnáin, 🧩 míreanna mearaí, 🦷 fiacail, 👅 teanga, ✋ lámh, 👕 léine, 👖 bríste, 👜 mála,
    🎒 mála scoile, 👞 bróg, 👢 buatais, 👒 hata, ⏰ clog, ☂️ scáth báistí, ☎️ fón, 💻 ríomhaire, 💡 solas,
    📖 leabhar, ✉️ litir, 📦 bosca, ✏️ peann luaidhe, 🖌️ péint, 📏 rialóir, 🔒 glas, 🛋️ tolg, 🚿 cith, 🧹 scuab`,
  exclude: '🦧 🦝 🦥 🦨 🦩 🦑 🦗 🦂 🦟 🍈 🥑 🍆 🥐 🍩 ☄️ ⛲ 🦙',
}
