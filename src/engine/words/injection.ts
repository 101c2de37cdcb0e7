/** The bond in one line, for a model that plays the character from a card of its own and gets no cue. */
import { quote } from '../../text/quote.js'
import { affectionAt } from '../modules/affection/index.js'
import { careWords } from '../modules/care/index.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { expand, joined } from './frame.js'

/** Words only, as in a cue. The weightiest moment has a place when her mood does not already tell of one. */
export function injection({ affection, care }: State, scene: Scene): string {
  const { stage, words, moments } = affectionAt(affection, scene, { minor: care.minor })
  const mood = joined(careWords(care, { signals: [], work: false }, scene), '。') || words
  const [moment] = mood.includes('“') ? [] : moments
  const parts = [
    `你和${scene.them}：${quote(expand(stage, scene))}`,
    care.minor && `${scene.them}未成年，不暧昧`,
    mood && `此刻：${mood}`,
    moment && `记着${moment}`,
  ]
  return joined(parts, '。')
}
