import { words } from 'virtual:dictionary'
import { serve } from './serve.js'

serve(words)
