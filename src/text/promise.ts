/** What her own reply commits her to: a return, a call at some hour, or something that the two will do together. */

import { DAY_MINUTES } from '../base/time.js'
import { regex } from '../language/notation.js'
import { anyLanguage, PATTERNS } from '../language/patterns.js'
import { MASKS, type PromiseGrammar, type TimeGrammar } from '../language/times.js'
import { fold } from './fold.js'
import { clip } from './quote.js'
import { clausesOf, SAYS, trimmed } from './requests/request.js'
import { minuteOn } from './time/moment.js'
import { masked, scan, withoutLiterals } from './time/scan.js'

/**
 * A wait, or a time by her clock as the minute of the day. An hour with no word for the part of the day (八点) is
 * given as written, so the caller takes whichever of the morning and the evening comes next.
 */
export type Promised = { readonly minutes: number } | { readonly minute: number; readonly tomorrow?: boolean }

/** In minutes. */
const LONGEST_WAIT = 12 * 60
/** How many characters of a reply are read: a leave-taking stands at its end. */
const READ = { leaving: 600, pledge: 400 }

const LEAVING = anyLanguage(({ promises }) => promises.leaving)
const PLEDGE = regex()`^${SAYS.beforePledge}*(?:${SAYS.pledge}|(?<together>${SAYS.together}))`

/** Whether she says that she is off for a moment, with or without a time. */
export const mentionsLeaving = (text: string): boolean => LEAVING.test(fold(text.slice(-READ.leaving)))

function promiseIn(reply: string, grammar: PromiseGrammar, times: TimeGrammar): Promised | undefined {
  const said = grammar.normalise(reply)
  const phrases = scan(said, [times])
  const only = (key: keyof typeof MASKS) => phrases.filter((phrase) => phrase[key] !== undefined)
  const text = masked(masked(said, only('length'), MASKS.length), only('clock'), MASKS.clock)
  // Of several in the same frame the last one stands: she may have corrected herself.
  const matches = grammar.frames.flatMap((frame) => [...text.matchAll(frame)].reverse())
  for (const { 0: match, index, groups } of matches) {
    const end = index + match.length
    const frame = said.slice(index, end)
    if (!grammar.isHers(said.slice(0, index), frame, said.slice(end))) continue
    const within = phrases.filter(({ from }) => index <= from && from < end)
    const { clock, length, from = index } = within.find((each) => each.clock ?? each.length !== undefined) ?? {}
    // An hour on another day is a date or a reminder, and no return.
    const clauseFrom = said.slice(0, index).search(/[^,.?\n]*$/)
    const inClause = phrases.filter((each) => clauseFrom <= each.from && each.from < end)
    if (clock && inClause.some(({ day, repeat }) => repeat ?? (day && day.kind !== 'near'))) continue
    const tomorrow = grammar.tomorrow.test(said.slice(0, from))
    const { part } = within.find((each) => each.part) ?? {}
    if (groups?.nextDay) return part && { minute: part.hour * 60, tomorrow: true }
    const minute = clock && minuteOn(clock, 0, part?.period)
    if (minute !== undefined) return { minute: minute % DAY_MINUTES, ...(tomorrow && { tomorrow }) }
    if (length && length <= LONGEST_WAIT) return { minutes: length }
    if (!clock && length === undefined && !tomorrow) return { minutes: grammar.vagueMinutes(frame) }
  }
  return undefined
}

/** A return that she promises: 十分钟后找你, 八点找你, brb. */
export function readPromise(reply: string): Promised | undefined {
  const ending = fold(reply.slice(-READ.leaving))
  return Object.values(PATTERNS)
    .filter(({ promises, times }) => promises.mayPromise.test(ending) && !times.foreign.test(reply))
    .map(({ promises, times }) => promiseIn(ending, promises, times))
    .find(Boolean)
}

/** A call from her (三点我喊你) or, with `together`, something that the two will do (八点一起看). */
export function readPledge(reply: string): { when: string; what: string; together: boolean } | undefined {
  const text = clip(reply, READ.pledge).replace(/\n/g, ';')
  // Most replies have neither verb, and need not be taken apart.
  if (![SAYS.pledge, SAYS.together].some((verb) => verb.test(withoutLiterals(text)))) return undefined
  for (const { when, rest } of clausesOf(text).reverse()) {
    const found = when ? PLEDGE.exec(withoutLiterals(rest)) : null
    const what = rest.slice(found?.[0].length)
    if (!found || SAYS.notPledged.test(withoutLiterals(what))) continue
    const together = found.groups?.together
    return { when, what: (together ?? '') + trimmed(what), together: together !== undefined }
  }
  return undefined
}

/** Whether she says yes to an invitation. */
export function agrees(reply: string): boolean {
  const plain = withoutLiterals(clip(reply, READ.pledge))
  return SAYS.yes.test(plain) && !SAYS.but.test(plain)
}
