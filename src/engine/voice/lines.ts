/** The situations that the offline voice has lines for, and the shape of a persona's own lines. */
import { about, list, loosely, refine, table, text } from '../../base/shape.js'
import { WORDS } from '../../language/index.js'
import { DEFAULT_LANGUAGE } from '../../language/phrase.js'
import { invalid } from '../invalid.js'

export const PLAIN_LINES = WORDS[DEFAULT_LANGUAGE].voice.lines

export type Situation = Exclude<keyof typeof PLAIN_LINES, `${string}.${string}`>
export type Lines = Readonly<Record<string, readonly string[]>>

const SITUATIONS = Object.keys(PLAIN_LINES).filter((key) => !key.includes('.'))
const KEYS = SITUATIONS.flatMap((key) => [key, `${key}.glad`, `${key}.cross`])

function keyOf(written: string, path: string): string {
  const key = KEYS.find((known) => loosely(known) === loosely(written))
  if (key) return key
  throw invalid(`${path}.${written.slice(0, 40)}`, ({ voice }) => voice.noSuchSituation(SITUATIONS))
}

export const linesShape = about(
  'Lines for the offline voice, by situation. Add .glad or .cross to a situation for the lines of that mood',
  refine(
    table(list(text(120, 1), 200, 1)),
    (lines, path): Lines =>
      Object.fromEntries(Object.entries(lines).map(([written, some]) => [keyOf(written, path), some])),
  ),
)
