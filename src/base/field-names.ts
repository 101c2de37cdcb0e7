/** Rewords a shape's error for someone who filled in a form and sees no JSON. */
import { joined, phrase } from '../language/index.js'
import type { Phrase } from '../language/phrase.js'
import { type InputError, ShapeError } from './shape.js'

/** `rules[9].pattern` is 规则第 10 条的触发词, or "Rules, no. 10, words". */
const fieldName = (path: string): Phrase =>
  phrase(({ fieldNames: { outer, item, inner, names } }) => {
    const steps = [...path.matchAll(/\[(\d+)\]|([^.[\]]+)/g)].map(([, index, key = ''], position) => {
      if (index) return item(Number(index) + 1)
      const name = (Object.hasOwn(names, key) && names[key]) || key
      return position === 0 ? outer(name) : inner(name)
    })
    return steps.join('')
  })

export const inPlainWords = (error: InputError): Phrase =>
  error instanceof ShapeError && error.path ? joined([fieldName(error.path), error.problem], 'colon') : error.phrase
