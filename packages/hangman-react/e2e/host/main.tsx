// Somebody else's page. `?scene=` picks how it embeds the game, and `?props=` gives the game's props as JSON.
import { Balloons, Board, Flower, Hangman, MaskedWord, Snowman, useHangman } from 'hangman-react'
import * as locales from 'hangman-react/locales'
import gameStyles from 'hangman-react/styles.css?url'
import { StrictMode } from 'react'
import { createPortal } from 'react-dom'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import tailwindReset from 'tailwindcss/preflight.css?url'

const query = new URLSearchParams(location.search)
const { locale, figure, ...props } = JSON.parse(query.get('props'))
const main = document.querySelector('main')
const game = (more) => (
  <Hangman {...props} locale={locales[locale]} figure={{ Balloons, Flower, Snowman }[figure]} {...more} />
)

const link = (href, parent = document.head) =>
  new Promise((onload) =>
    parent.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload })),
  )

const show = (content, where = main) => createRoot(where).render(<StrictMode>{content}</StrictMode>)

/** Everything that a host may open over a game, each with a button to type on. */
function Overlays() {
  const game = useHangman(props)
  const button = (name) => <button>{name}</button>
  return (
    <>
      <Board game={game} captureKeys={props.captureKeys}>
        <MaskedWord slots={game.slots} />
        {button('Plain child')}
        <dialog open style={{ position: 'static' }}>
          {button('Dialog')}
        </dialog>
        <div role="menu">{button('Menu')}</div>
        <div popover="manual" ref={(popover) => void popover?.togglePopover(true)}>
          {button('Popover')}
        </div>
        {createPortal(<div>{button('Portal')}</div>, document.body)}
      </Board>
      <div role="dialog">{button('Outer dialog')}</div>
      <div role="menu">{button('Outer menu')}</div>
      <div popover="manual" ref={(popover) => void popover?.togglePopover(true)}>
        {button('Outer popover')}
      </div>
    </>
  )
}

const DisablingKey = ({ letter: _letter, state, ...button }) => <button {...button} disabled={state !== 'unused'} />

const scenes = {
  overlays: () => show(<Overlays />),
  disablingKeys: () => show(game({ components: { Key: DisablingKey } })),
  plain: () => show(game()),
  twoGames: () => show([1, 2].map((key) => <div key={key}>{game()}</div>)),
  hiddenFirst: () => show([true, false].map((hidden) => <div key={String(hidden)}>{game({ hidden })}</div>)),
  slowWord: () => show(game({ words: () => new Promise((resolve) => (window.sendWord = resolve)) })),
  inForm: () =>
    show(
      <form
        onSubmit={(event) => {
          event.preventDefault()
          document.title = 'Submitted'
        }}
      >
        <input aria-label="Comment" />
        {game()}
        <button>Send</button>
      </form>,
    ),
  hydrated() {
    main.innerHTML = window.served = renderToString(game())
    hydrateRoot(main, game())
  },
  async tailwind() {
    await link(tailwindReset)
    show(game())
  },
  async shadow() {
    const shadow = main.attachShadow({ mode: 'open' })
    await link(gameStyles, shadow)
    show(
      <>
        {game()}
        <input aria-label="Comment" />
      </>,
      shadow.appendChild(document.createElement('div')),
    )
  },
  strictPolicy() {
    const policy = { httpEquiv: 'Content-Security-Policy', content: "style-src 'self'" }
    document.head.append(Object.assign(document.createElement('meta'), policy))
    addEventListener('securitypolicyviolation', ({ violatedDirective }) => reportError(new Error(violatedDirective)))
    show(game())
  },
}

Object.assign(document.body.style, { margin: '8px', font: '16px sans-serif' }, JSON.parse(query.get('body')))
if (query.get('scene') !== 'shadow') await link(gameStyles)
await scenes[query.get('scene')]()
