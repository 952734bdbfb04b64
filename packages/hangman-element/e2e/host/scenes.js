// The scenes of hangman-react's host page, with the element in the place of <Hangman>.
const query = new URLSearchParams(location.search)
const { locale, figure, ...props } = JSON.parse(query.get('props'))
const main = document.querySelector('main')

const make = (tag, properties) => Object.assign(document.createElement(tag), properties)
const game = (more) =>
  make('hangman-game', { ...props, ...(locale && { lang: locale }), figure: figure?.toLowerCase(), ...more })

const scenes = {
  plain: () => main.append(game()),
  shadow: () => main.append(game()),
  twoGames: () => main.append(game(), game()),
  hiddenFirst: () => main.append(game({ hidden: true }), game()),
  slowWord: () => main.append(game({ words: () => new Promise((resolve) => (window.sendWord = resolve)) })),
  inForm() {
    const form = main.appendChild(make('form'))
    form.append(make('input', { ariaLabel: 'Comment' }), game(), make('button', { textContent: 'Send' }))
    form.addEventListener('submit', (event) => {
      event.preventDefault()
      document.title = 'Submitted'
    })
  },
}

Object.assign(document.body.style, { margin: '8px', font: '16px sans-serif' }, JSON.parse(query.get('body')))
scenes[query.get('scene')]()
