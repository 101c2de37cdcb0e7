/** A PASM persona: a name, a role, a tone and three traits. */

import { personaDataShape } from '../../engine/index.js'
import { fill } from '../../language/phrase.js'
import { filesOf } from '../../persona/files.js'
import { partsOf } from '../../persona/load.js'
import { fromSketch } from '../../persona/sketch.js'
import { quote } from '../../text/quote.js'
import { type Draft, nameOf, nameOfFile } from './draft.js'
import { type Fields, othersIn, someOf, wordsOf } from './json.js'
import { LINES } from './words.js'

/** Any two of these make it one. */
const MARKS = ['name', 'role', 'tone', 'temper', 'energy', 'play']
/** The fields of a persona's own JSON are welcome beside them. */
const KEPT = [...Object.keys(personaDataShape.fields), 'role', 'tone', 'actions', 'prose']

const CALLS_SELF = { zh: '自称“%s”。', en: ' You call yourself "%s".' }

export const isPasm = (fields: Fields): boolean => MARKS.filter((key) => fields.has(key)).length >= 2

export function readPasm(fields: Fields, fileName: string): Draft {
  const name = nameOf(fields.get('name')) || nameOfFile(fileName)
  const sketch = fromSketch({ ...Object.fromEntries([...fields].filter(([key]) => KEPT.includes(key))), name })
  const { prose: _, acts, ...data } = sketch
  const self = quote(wordsOf(fields.get('self_ref')), 20)
  const { body, language } = partsOf(sketch).parts.prose
  const prose = body + (self && fill(CALLS_SELF, self)[language])
  const others = othersIn(fields, [...KEPT, 'self_ref'])
  return {
    name,
    // A sketch's usual acts are a game's. With none named, those of a chat suit better.
    files: filesOf(prose, fields.has('actions') || fields.has('acts') ? { ...data, acts } : data),
    loreEntries: Array.isArray(data.lore) ? data.lore.length : 0,
    taken: [fill(LINES.traits, someOf([...fields.keys()].filter((key) => KEPT.includes(key))))],
    dropped: others.length > 0 ? [fill(LINES.unusedFields, someOf(others))] : [],
    notes: nameOf(fields.get('name')) ? [] : [LINES.nameOfFile],
  }
}
