/** English for her emotions, and for what is wrong with a definition of one. */
import type { emotion as zh } from '../zh/emotion.js'

export const emotion: typeof zh = {
  feeling: (cause, glad) => `${glad ? 'cheerful' : 'out of sorts'}${cause && ` because of “${cause}”`}`,
  degrees: ['', 'a bit ', 'very ', 'extremely '],
  showing: (feeling, signs) => `${feeling} (${signs})`,

  faults: {
    twice: (name) => `“${name}” is given twice`,
    text: 'text',
    badKey: (key) =>
      `“${key}” cannot name an emotion: start with a letter or digit, use only those, _ and -, and avoid reserved words`,
    floorAboveCeil: (key, floor, ceil) => `the floor of “${key}” (${floor}) cannot be above its ceil (${ceil})`,
    restOutside: (key, value, floor, ceil) =>
      `the resting value of “${key}” (${value}) must lie between its floor ${floor} and its ceiling ${ceil}`,
    noMove: 'give axis and delta, or deltas',
    pair: 'should be ["axis", number]',
    noSuchAxis: (name, known) =>
      `there is no emotion “${name}”. ${known.length > 0 ? `There are: ${known.join(', ')}` : 'There are none yet'}`,
    rulesTooLong: (pattern) => `“${pattern}” cannot be used: all the rules together are too long`,
    selfLink: 'from and to cannot be the same emotion',
    nothingGiven: 'Give at least one of rules, links, events and combos',
    isObject: 'Emotion definitions should be an object',
    isList: 'should be a list',
    tooMany: (part, most) => `${part}: at most ${most}; the rest were not imported`,
    nudgedEnough: (name, by, most) => `“${name}” has already moved by ${by} this turn, and the limit is ${most}`,
  },
}
