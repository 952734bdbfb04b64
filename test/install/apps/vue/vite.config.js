import vue from '@vitejs/plugin-vue'

const isCustomElement = (tag) => tag === 'hangman-game'

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] }
