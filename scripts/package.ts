// Writes the packages' tarballs to dist/.
import { build } from './packaging/build.js'
import { pack } from './packaging/tarballs.js'

build()
pack()
