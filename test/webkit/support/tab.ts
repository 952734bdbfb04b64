import { expect } from '@playwright/test'

/** WebDriver's codes for keys that type no letter. */
export const KEY = { tab: '\uE004', enter: '\uE007', escape: '\uE00C', right: '\uE014' }

/** A page in WebKit, with real clicks and key presses. A selector is CSS, or XPath if it starts with a slash. */
export class Tab {
  constructor(private send: (method: string, path: string, body?: object) => Promise<unknown>) {}

  open = (url: string) => this.send('POST', '/url', { url })
  reload = () => this.send('POST', '/refresh', {})
  close = () => this.send('DELETE', '')
  resize = (width: number, height: number) => this.send('POST', '/window/rect', { width, height })
  screenshot = async () => Buffer.from(await this.send('GET', '/screenshot'), 'base64')

  /** Runs a function in the page, and gives its result. */
  evaluate = (run: (...args: never[]) => unknown, ...args: unknown[]) =>
    this.send('POST', '/execute/sync', { script: `return (${run.toString()})(...arguments)`, args })

  /** Waits for an element, and gives the path of its commands. */
  async find(selector: string) {
    const using = selector.startsWith('/') ? 'xpath' : 'css selector'
    const found = await this.send('POST', '/element', { using, value: selector }).catch((cause) => {
      throw new Error(`Nothing matches ${selector}.`, { cause })
    })
    return `/element/${Object.values(found).join()}`
  }

  click = async (selector: string) => this.send('POST', `${await this.find(selector)}/click`, {})
  fill = async (selector: string, text: string) => this.send('POST', `${await this.find(selector)}/value`, { text })
  property = async (selector: string, name: string) => this.send('GET', `${await this.find(selector)}/property/${name}`)

  /** Presses the button with this name. */
  press = (name: string) => this.click(`//button[normalize-space() = "${name}" or @aria-label = "${name}"]`)

  /** Types wherever the focus is. */
  async type(text: string) {
    const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })))
    await this.send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] })
  }

  expectText = (selector: string, text: RegExp) =>
    expect.poll(() => this.property(selector, 'textContent')).toMatch(text)

  expectStatus = (status: string) =>
    expect.poll(() => this.evaluate(() => document.querySelector('.hangman')?.dataset.status)).toBe(status)

  /** Goes into a frame of a phone's width, since the window cannot be that narrow. */
  async openNarrow(url: string) {
    await this.open(url)
    // The page's script may still be loading, and would throw if its root were gone.
    await this.find('main *')
    await this.evaluate((src) => {
      const frame = Object.assign(document.createElement('iframe'), { src, width: 320, height: 640 })
      frame.style.border = '0'
      // A browser refuses a frame with the address of the page around it.
      history.replaceState(null, '', '?outer')
      document.body.replaceChildren(frame)
    }, url)
    await this.send('POST', '/frame', { id: 0 })
    await this.find('main *')
  }

  /** The pixels by which the page scrolls sideways. */
  overflow = () => this.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)
}
