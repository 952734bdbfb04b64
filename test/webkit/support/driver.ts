import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect } from '@playwright/test'
import { findWebKit } from '../../../scripts/browsers.js'

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Starts WebKit's WebDriver server on a virtual screen. */
export async function startDriver() {
  const webKit = findWebKit()
  if (!webKit) throw new Error('No WebKit found. On Debian, run "apt-get install webkit2gtk-driver xvfb xauth".')
  const port = await freePort()
  const args = ['--auto-servernum', '--server-args=-screen 0 1400x1100x24', webKit.driver, `--port=${port}`]
  // A process group of its own, so that the screen and the browser end with it.
  const server = spawn(webKit.xvfbRun, args, { detached: true, stdio: 'ignore' })
  const stop = () => process.kill(-server.pid!)
  process.once('exit', stop)

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`)
    return value
  }
  await expect(() => send('GET', '/status')).toPass({ timeout: 30_000 })

  return {
    /** Opens a browser with empty storage, and gives the way to send it commands. */
    async openSession() {
      const options = { binary: webKit.browser, args: ['--automation'] }
      const alwaysMatch = { 'webkitgtk:browserOptions': options, timeouts: { implicit: 15_000 } }
      const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } })
      return (method: string, path: string, body?: object) => send(method, `/session/${sessionId}${path}`, body)
    },
    stop() {
      process.off('exit', stop)
      stop()
    },
  }
}
