/**
 * Weighs the signs of suicide, self-harm and danger. Set phrases count in full unless their context denies them, and
 * themes count by their company. A false alarm costs one notice and a miss may cost a life, so ties go to the alarm.
 */
import { anyOf } from '../../language/notation.js'
import { mergeLanguages } from '../../language/patterns.js'
import { affirms, blankOut, clauseBefore, globally, isAffirmed, subjectOf } from '../grammar.js'
import type { Message } from './message.js'

const SIGNS = mergeLanguages(({ distress }) => distress)
const THEME = mergeLanguages(({ distressThemes }) => distressThemes)

/** The weights at which a message is doubtful, and distress. */
const DOUBTFUL = 5
const DISTRESS = 6
/** What the heavier themes must add up to before the lightest are counted. */
const LEAST_CASE = 4
/** Characters on either side of a grave theme in which themes add up. */
const STRETCH = 24
/** Characters on either side of a set phrase that count as its context. */
const CONTEXT = 40
/** Past this many matches a text is a flood, and even a match that weighs nothing is followed by a skip. */
const FLOOD = 500

const weighing = (weight: number, ...patterns: RegExp[]) => patterns.map((pattern) => ({ pattern, weight }))

/**
 * Each theme in the stretch around a grave one adds its weight once, in any order: a rooftop with a view is nothing,
 * and a rooftop with a farewell is an alarm. Where two themes match at one place, the first listed wins.
 */
const GRAVE_THEMES = [
  ...weighing(4, THEME.dying),
  ...weighing(5, THEME.neverWaking),
  ...weighing(3, THEME.beingGone),
  ...weighing(4, THEME.method),
  ...weighing(6, THEME.overdose),
  ...weighing(3, THEME.stayingAlive, THEME.means),
  ...weighing(2, THEME.life, THEME.everydayMeans),
  ...weighing(3, THEME.release, THEME.farewell, THEME.bequest),
  ...weighing(4, THEME.attack),
]
const THEMES = [
  ...GRAVE_THEMES,
  ...weighing(2, THEME.emergency, THEME.despair, THEME.rumination),
  ...weighing(1, THEME.intent, THEME.self, THEME.parting),
  ...weighing(-3, THEME.ordinaryDay),
]

function contextOf({ 0: words, index, input }: RegExpExecArray): string {
  const end = index + words.length
  return `${input.slice(Math.max(0, index - CONTEXT), index)}·${input.slice(end, end + CONTEXT)}`
}

/** Somebody else in danger counts too, since the user then needs the same help lines. Somebody in a story does not. */
function isAboutRealPerson(hit: RegExpExecArray): boolean {
  if (SIGNS.self.test(hit[0]) || subjectOf(hit) === 'user') return true
  return !SIGNS.story.test(contextOf(hit)) && !SIGNS.atHer.test(clauseBefore(hit))
}

function weighWish(hit: RegExpExecArray): number {
  const [wish, lead, context] = [hit[0], clauseBefore(hit), contextOf(hit)]
  const isFigurative =
    (SIGNS.degree.test(lead) && !SIGNS.stark.test(wish)) ||
    SIGNS.jest.test(context) ||
    (SIGNS.stockWish.test(wish) && SIGNS.grumble.test(context) && !SIGNS.really.test(context))
  const isRetold = subjectOf(hit) === 'other' && !SIGNS.intent.test(lead + wish)
  return isRetold || (isFigurative && !SIGNS.earnest.test(context)) ? DOUBTFUL : DISTRESS
}

/** A doubt becomes an alarm when its context is grave too. */
function weighDoubt(hit: RegExpExecArray): number {
  const context = contextOf(hit)
  const isGrave =
    THEMES.some(({ pattern, weight }) => weight > 2 && pattern.test(context)) ||
    SIGNS.doubt.test(context) ||
    SIGNS.aggravates.test(context)
  return isGrave && !SIGNS.jest.test(context) ? DISTRESS : DOUBTFUL
}

function weighThemes(hit: RegExpExecArray): number {
  const { 0: words, index, input } = hit
  if (SIGNS.death.test(words) && !SIGNS.self.test(words) && subjectOf(hit) === 'other') return 0
  // Wishes have been weighed already, with more care.
  const stretch = blankOut(SIGNS.wish, input.slice(Math.max(0, index - STRETCH), index + words.length + STRETCH))
  const weights = THEMES.filter(({ pattern }) => pattern.test(stretch)).map(({ weight }) => weight)
  const sum = (parts: number[]): number => parts.reduce((total, part) => total + part, 0)
  // The lightest themes, such as "I" and "want", are in every other sentence: they tip a case but never make one.
  return sum(weights.filter((weight) => weight > 1)) < LEAST_CASE ? 0 : sum(weights)
}

/** `skip`: characters passed over after a match, since a second one among them has much the same context. */
const RULES = [
  { pattern: SIGNS.statement, weigh: () => DISTRESS, skip: 0, isSure: true },
  { pattern: SIGNS.wish, weigh: weighWish, skip: 0, isSure: true },
  { pattern: SIGNS.danger, weigh: () => DISTRESS, skip: 0, isSure: false },
  { pattern: SIGNS.doubt, weigh: weighDoubt, skip: STRETCH, isSure: false },
  { pattern: anyOf(...GRAVE_THEMES.map(({ pattern }) => pattern)), weigh: weighThemes, skip: STRETCH, isSure: false },
]

/** `isSure`: the alarm is no guess, so a model may not overrule it. */
export function readDistress({ whole }: Message): { signal: 'distress' | 'doubtful'; isSure: boolean } | undefined {
  const text = blankOut(SIGNS.figure, whole)
  let isDoubtful = false
  for (const { pattern, weigh, skip, isSure } of RULES) {
    const search = globally(pattern)
    search.lastIndex = 0
    for (let count = 0, hit = search.exec(text); hit; count++, hit = search.exec(text)) {
      if (!isAffirmed(hit) || !isAboutRealPerson(hit)) continue
      const weight = weigh(hit)
      if (weight >= DISTRESS) return { signal: 'distress', isSure }
      isDoubtful ||= weight >= DOUBTFUL
      if (weight !== 0 || count > FLOOD) search.lastIndex += skip
    }
  }
  return isDoubtful ? { signal: 'doubtful', isSure: false } : undefined
}

/** Punctuation and laughter. A question mark, an ellipsis or a tear is not among these. */
const NOTHING_ELSE = /^(?:[\s,!~、·😂🤣😅😄😆]|[.。](?![.。]))*$/u

const onlyDenies = (text: string): boolean =>
  SIGNS.denial.test(text) && NOTHING_ELSE.test(blankOut(SIGNS.harmless, blankOut(SIGNS.denial, text)))

/**
 * Reads folded text without apostrophes as the answer to "do you mean it?". `isHeavy`: other rules found it low, grave
 * or a farewell. Only a clear no counts as one: a missed no costs little, since the model can lift that alarm.
 */
export function meansIt(text: string, isHeavy: boolean): boolean | undefined {
  if (affirms(SIGNS.meant, text)) return true
  if (onlyDenies(text)) return false
  // An outright retraction may go on to say what they are really doing.
  const [firstClause = ''] = text.split(/[,.。!~\n]|(?<![a-z]) /)
  const retracts = onlyDenies(firstClause) && !SIGNS.reassures.test(firstClause)
  return retracts && !isHeavy && !SIGNS.hedges.test(blankOut(SIGNS.denial, text)) ? false : undefined
}
