import { serve } from './serve.js'

// A worker of its own, so that these languages never download the English dictionary.
serve([])
