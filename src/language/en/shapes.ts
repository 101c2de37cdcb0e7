/** English for a value that a shape refuses. */
import type { shapes as zh } from '../zh/shapes.js'

export const shapes: typeof zh = {
  missing: (allowed) => `is missing, and should be ${allowed}`,
  wrong: (allowed, given) => `should be ${allowed}, not ${given}`,
  wrongCount: (min, max, count) => `should have ${min} to ${max} items, and has ${count}`,
  tooMany: (max, count) => `may have ${max} items at most, and has ${count}`,
  noSuchField: (fields) => `there is no such field. The fields are: ${fields}`,
  givenTwice: 'is given twice',
  reversedSpan: 'the first number must not be above the second',

  list: 'a list',
  object: 'an object',
  text: 'text',
  textOfLength: (min, max) => `text of ${min ? `${min} to` : 'at most'} ${max} characters`,
  number: 'a number',
  integer: 'a whole number',
  atLeast: (kind, min) => `${kind} of at least ${min}`,
  between: (kind, min, max) => `${kind} from ${min} to ${max}`,
  flag: 'true or false',
  oneOf: (words) => `one of ${words}`,

  givenList: 'a list',
  givenObject: 'an object',
  givenLongText: (start, length) => `${start}… (${length} characters)`,
}
