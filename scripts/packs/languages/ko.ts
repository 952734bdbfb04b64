import type { Edits } from '../edits.js'

/** Model-written, and not reviewed by a native speaker. */
export const edits: Edits = {
  categories: {
    animals: '동물',
    food: '음식',
    nature: '자연',
    places: '장소와 탈것',
    games: '놀이와 음악',
    body: '몸과 옷',
    things: '물건',
  },
  rename: `
    🐺 늑대, 🦊 여우, 🦁 사자, 🦄 유니콘, 🐹 햄스터, 🐻 곰, 🐼 판다, 🐸 개구리, 🦕 공룡, 🐛 애벌레, 🍎 사과, 🧀 치즈, 🥩 고기, 🥗 샐러드, 🎂 케이크,
    🍫 초콜릿, 🍭 막대사탕, 🥛 우유, 🌹 장미, 🌼 꽃, 🍀 클로버, 🐚 소라, 🏖️ 바닷가, 🏝️ 섬, 🪐 행성, 🌧️ 비, 🌪️ 회오리바람, ⚡ 번개, ⛄ 눈사람, 🏰 성,
    🌉 다리, 🚚 트럭, 🚦 신호등, 🚢 여객선, 🧳 여행 가방, 🗺️ 지도, 🏅 메달, 🏐 배구, ⛸️ 스케이트, 🤖 로봇, 🥁 북, 🦷 치아, 🦴 뼈, ✋ 손, 🦵 무릎,
    🧣 목도리, 🎒 책가방, 👞 구두, 👒 모자, ⏰ 알람 시계, 🔋 건전지, 📖 책, 📦 상자, 🖊️ 볼펜, 🛋️ 소파, 🧵 실`,
  exclude: '🚊',
}
