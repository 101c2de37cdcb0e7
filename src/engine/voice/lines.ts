/** The situations that the offline voice has lines for, and the shape of a persona's own lines. */
import { about, list, refine, ShapeError, table, text } from '../../base/shape.js'
import { WORDS } from '../../language/index.js'

export const PLAIN_LINES = WORDS.zh.voice.lines

export type Situation = Exclude<keyof typeof PLAIN_LINES, `${string}.${string}`>

const lineKey = (written: string): string => written.trim().toLowerCase()
const KEYS = new Map(
  Object.keys(PLAIN_LINES)
    .filter((key) => !key.includes('.'))
    .flatMap((key) => [key, `${key}.glad`, `${key}.cross`])
    .map((key) => [lineKey(key), key]),
)

export const linesShape = about(
  'Lines for the offline voice, by situation. Add .glad or .cross to a situation for the lines of that mood',
  refine(table(list(text(120, 1), 200, 1)), (lines, path): Readonly<Record<string, readonly string[]>> => {
    const known = (written: string): string => {
      const key = KEYS.get(lineKey(written))
      if (key) return key
      const situations = [...KEYS.values()].filter((name) => !name.includes('.'))
      throw new ShapeError(`${path}.${written.slice(0, 40)}`, {
        zh: `没有这种情形，可用：${situations.join('、')}`,
        en: `no such situation; use one of ${situations.join(', ')}`,
      })
    }
    return Object.fromEntries(Object.entries(lines).map(([written, some]) => [known(written), some]))
  }),
)
