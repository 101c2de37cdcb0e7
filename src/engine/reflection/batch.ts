/** Which lines are reflected on next, and when. These limits are what bounds the cost of reflection. */
import { clamp } from '../../base/math.js'
import { DAY, elapsed, HOUR, MINUTE } from '../../base/time.js'
import { searchable, topics } from '../../text/search/words.js'
import { tokensIn, withinBudget } from '../memory/budget.js'
import { readLines } from '../memory/journal.js'
import type { Line } from '../memory/line.js'
import type { Memory } from '../memory/state.js'
import { herWords, type Scene } from '../scene.js'

/** A conversation has ended after this much quiet. A long one is reflected on every so many messages. */
const QUIET = 30 * MINUTE
const EVERY = 40
/** Of a backlog, as when reflection has been off, only the latest lines are read: about three months of daily talk. */
const BACKLOG = 10_000
const BATCH = { lines: 160, fewest: 10, tokens: 4000 }
/** Characters of one line that the model is shown. */
export const LINE_SHOWN = 600
/** After `free` calls in a day, a `short` conversation waits `spacing` for another. `most` is the daily limit. */
const CALLS = { free: 3, spacing: 4 * HOUR, short: 15, most: 10 }
/** The waits after each attempt that came to nothing. The first outlasts a call, so two processes do not both ask. */
export const RETRY_AFTER = [5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR]

export const pendingLines = ({ journal, reflection }: Memory, scene: Scene): Line[] =>
  readLines(journal, scene.archive, { after: reflection.upTo, most: BACKLOG })
    .filter(({ who, hushed }) => who !== 'summary' && !hushed)
    .map((line) => (line.fromWeb ? { ...line, text: herWords(scene).conversation.answeredFromWeb } : line))

/** Empty unless the user has said something new. It shrinks with each failure, in case its length was the cause. */
export function nextBatch(memory: Memory, scene: Scene): Line[] {
  const lines = pendingLines(memory, scene)
  const first = lines.findIndex(({ who }) => who === 'user')
  if (first < 0) return []
  const front = lines.slice(
    0,
    first + Math.max(BATCH.fewest, BATCH.lines >> clamp(memory.reflection.attempts - 1, 0, 8)),
  )
  const fit = withinBudget(front, BATCH.tokens, ({ text }) => tokensIn(text.slice(0, LINE_SHOWN)) + 4)
  // The batch ends before the first line that was passed over.
  return fit.filter((line, place) => line === front[place])
}

const callsToday = ({ reflection }: Memory, now: number): number[] =>
  reflection.calls.filter((at) => at <= now && now - at < DAY)

/** The earliest time for another call, whoever asks for it. */
export function allowedAt(memory: Memory, scene: Scene): number {
  const calls = callsToday(memory, scene.at)
  const last = calls.at(-1)
  const wait = RETRY_AFTER[Math.min(memory.reflection.attempts, RETRY_AFTER.length) - 1]
  return Math.max(wait && last !== undefined ? last + wait : 0, calls.length >= CALLS.most ? (calls[0] ?? 0) + DAY : 0)
}

/** When she would next reflect by herself, if there is anything new. A bare greeting waits for the next conversation. */
export function reflectionDueAt({ memory }: { readonly memory: Memory }, scene: Scene): number | undefined {
  const lines = pendingLines(memory, scene)
  const said = lines.filter(({ who }) => who === 'user')
  if (!said.some(({ text }) => text.length > 6 || topics(searchable(text)).trim().length > 1)) return undefined
  const lastAt = lines.at(-1)?.at ?? 0
  // After the clock has gone back, the quiet would never be seen to pass.
  const ended = said.length >= EVERY || elapsed(scene.at, lastAt) > QUIET ? Math.min(lastAt, scene.at) : lastAt + QUIET
  const calls = callsToday(memory, scene.at)
  const spaced = calls.length >= CALLS.free && said.length < CALLS.short ? (calls.at(-1) ?? 0) + CALLS.spacing : 0
  return Math.max(ended, spaced, allowedAt(memory, scene))
}

/** The times of the last day's calls, with one more now. */
export const withCall = (memory: Memory, { at }: Scene): number[] =>
  [...callsToday(memory, at), at].slice(-2 * CALLS.most)
