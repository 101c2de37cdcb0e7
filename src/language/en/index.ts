/** Every English sentence of the engine. */
import type { Words } from '../zh/index.js'
import { bond } from './affection.js'
import { agenda } from './agenda.js'
import { care } from './care.js'
import { changes } from './changes.js'
import { edits } from './edits.js'
import { life } from './life.js'
import { memory } from './memory.js'
import { glance } from './reading.js'
import { reflection } from './reflection.js'
import { self } from './self.js'
import { schedule } from './timing.js'
import { turn } from './turn.js'
import { voice } from './voice.js'

export const en: Words = {
  agenda,
  bond,
  care,
  changes,
  edits,
  glance,
  life,
  memory,
  reflection,
  schedule,
  self,
  turn,
  voice,
}
