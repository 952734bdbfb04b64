import { DIST, PORT, staticHost } from './site.js'

staticHost(DIST).listen(PORT, 'localhost')
