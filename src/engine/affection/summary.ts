/** The bond in one line, for a model that plays the character from a card of its own and gets no cue. */

import { WORDS } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import { careWords } from '../care/words.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { expand, joined } from '../turn/frame.js'
import { bondInWords } from './words.js'

/** Words only, as in a cue. The weightiest moment has a place when her mood does not already tell of one. */
export function injection({ affection, care }: State, scene: Scene): string {
  const { stage, words, moments } = bondInWords(affection, scene, { minor: care.minor })
  const { affection: bond, turn } = WORDS[scene.persona.language]
  const mood = joined(careWords(care, { signals: [], work: false }, scene), turn.stop) || words
  const [moment] = mood.includes('“') ? [] : moments
  const parts = [
    bond.injection.stage(scene.them, quote(expand(stage, scene), 200)),
    care.minor && bond.injection.minor(scene.them),
    mood && bond.injection.mood(mood),
    moment && bond.injection.moment(moment),
  ]
  return joined(parts, turn.stop)
}
