/** English for refusals of a direct change. */
import type { edits as zh } from '../zh/edits.js'

export const edits: typeof zh = {
  tooManyChats: (most) => `${most} chats are already waiting for a reply, which is the limit`,
  twice: (name) => `“${name}” is given twice`,
  noActs: 'This character has no acts',
  noSuchAct: (name, known) => `There is no act “${name}”. There are: ${known.join(', ')}`,

  settings: {
    isObject: 'The config should be an object, so every setting has its default',
    ignored: (problem) => `Config ${problem}. That setting has its default`,
    seed: 'a number or text',
    token: 'should be text with no spaces',
    id: 'should be a number',
    address: 'should be an address that starts with http:// or https://',
  },

  emotion: {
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

  score: {
    held: (line, value, wanted, why) => `${line} reached ${value}, not ${wanted}: ${why}`,
    lowest: 'that is its lowest',
    highest: 'that is its highest',
    step: (most) => `it moves by at most ${most} a step`,
    day: (most) => `it rises by at most ${most} a day`,
    rise: (most, why, spentDays) =>
      `this step can raise it by at most ${most}; ${spentDays ? `an extreme event counts once in ${spentDays} days; ` : ''}${why}`,
    ceilings: {
      aftermath: 'only small rises follow an extreme event for some days',
      extreme: 'an extreme event has a limit too',
      warm: 'more takes an extreme event',
      friendly: 'more needs dynamics at 15 first',
      new: 'more needs dynamics at 10 or base at 40 first',
    },
    triggers: (most) => `only ${most} trigger words are kept`,
    time: (time, early) =>
      `time is taken as ${time}: it cannot be ${early ? 'before the last change' : 'later than now'}`,
    display: (given) => `display ${given} was not used: it is always the sum of base and dynamics`,
  },
}
