import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { promisify, stripVTControlCharacters } from 'node:util'
import { test as base } from '@playwright/test'
import { PNPM } from '../../../scripts/pnpm.js'

// An npm script passes on its own settings and tools, which a user's shell does not have.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name))),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NEXT_TELEMETRY_DISABLED: '1',
}

const ADD = {
  npm: ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline'],
  pnpm: ['npx', '--yes', PNPM, 'add', '--prefer-offline'],
}

/** A user's project, in a folder outside the checkout. */
export class App {
  readonly folder = mkdtempSync(join(tmpdir(), 'hangman-app-'))
  private stops: (() => Promise<unknown>)[] = []

  /** Starts the project from one of the folders in `apps/`. */
  copy(name: 'vite' | 'next' | 'node' | 'jest' | 'tailwind' | 'plain' | 'vue' | 'pasted' | 'rooms') {
    cpSync(new URL(`../apps/${name}`, import.meta.url), this.folder, { recursive: true })
  }

  read = (file: string) => readFileSync(join(this.folder, file), 'utf8')
  write = (file: string, text: string) => {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true })
    writeFileSync(join(this.folder, file), text)
  }
  list = (folder: string) => readdirSync(join(this.folder, folder), { recursive: true, encoding: 'utf8' })

  /** Runs a command to its end, and gives what it printed. */
  async run(command: string, ...args: string[]) {
    try {
      return (await promisify(execFile)(command, args, { cwd: this.folder, env, maxBuffer: Infinity })).stdout
    } catch (error) {
      // tsc prints its errors to stdout, which Node's own message leaves out.
      throw new Error(`${error.message}\n${error.stdout}`)
    }
  }

  /** Installs the project, with these packages added. */
  add(manager: keyof typeof ADD, ...packages: string[]) {
    const [command, ...args] = ADD[manager]
    return this.run(command, ...args, ...packages)
  }

  /** Starts an installed tool as a server, and gives the address that it prints. */
  serve(tool: string, ...args: string[]) {
    const server = spawn(join('node_modules/.bin', tool), args, { cwd: this.folder, env })
    const exit = once(server, 'exit')
    this.stops.push(() => (server.kill(), exit))
    return new Promise<string>((resolve, reject) => {
      let output = ''
      server.stderr.on('data', (text) => (output += text))
      server.stdout.on('data', (text) => {
        output += text
        const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(stripVTControlCharacters(output))
        if (address) resolve(address[0])
      })
      exit.then(() => reject(new Error(`${tool} stopped:\n${output}`)), reject)
    })
  }

  async remove() {
    await Promise.all(this.stops.map((stop) => stop()))
    rmSync(this.folder, { recursive: true, maxRetries: 3 })
  }
}

/** Playwright's `test`, with an empty `app` and the `problems` that the page reports. */
export const test = base.extend<{ app: App; problems: string[] }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  app: async ({}, provide) => {
    const app = new App()
    await provide(app)
    await app.remove()
  },
  problems: async ({ page }, provide) => {
    const problems: string[] = []
    page.on('pageerror', (error) => problems.push(error.message))
    page.on('console', (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()))
    await provide(problems)
  },
})
