/** The people of her life, as the persona's lore names them, and whom the user has not heard of yet. */
import { hash } from '../../base/random.js'
import { fold } from '../../text/fold.js'
import { mentions } from '../../text/search/words.js'
import { herWords, type Scene } from '../scene.js'
import type { Heard } from '../schedule/stories.js'
import { authored, clauses } from '../turn/frame.js'

const MOST_INTRODUCED = 3
/** A key of one character, or an English one in lower case, is a subject and not a name. */
const NAME = /^[^a-z]./

export function namedIn(text: string, { persona }: Scene): { key: number; name: string }[] {
  const folded = fold(text)
  return persona.lore.flatMap(({ keys }) => {
    const name = keys.find((key) => NAME.test(key) && mentions(folded, fold(key)))
    return name ? { key: hash('named', keys[0] ?? ''), name } : []
  })
}

/** For the model: whom these words of a cue name that she has never mentioned. */
export function introductions(words: string, heard: Heard, scene: Scene): string | false {
  const names = namedIn(words, scene).flatMap(({ key, name }) => (heard.has(key) ? [] : authored(name, scene)))
  return names.length > 0 && herWords(scene).share.strangers(clauses(names.slice(0, MOST_INTRODUCED), scene))
}
