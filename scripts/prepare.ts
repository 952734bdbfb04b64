// Builds the root package, hangman-kit. npm and pnpm run this when they install the repository from a git URL.
import { build } from './packaging/build.js'
import { assembleKit } from './packaging/kit.js'
import { browserPackages } from './packaging/packages.js'

build(browserPackages)
assembleKit()
