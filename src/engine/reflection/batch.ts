/** Which lines are thought over next, and when. These limits are what bounds the cost of reflection. */
import { DAY, elapsed, HOUR, MINUTE } from '../../base/time.js'
import { searchable, topics } from '../../text/search/words.js'
import type { Line } from '../memory/archive.js'
import { linesOf } from '../memory/journal.js'
import { fitting, tokensIn } from '../memory/room.js'
import type { Memory } from '../memory/state.js'
import type { Scene } from '../scene.js'

/** A conversation has ended after this much quiet. A long one is thought over every so many messages. */
const QUIET = 30 * MINUTE
const EVERY = 40
/** Of a backlog, as when reflection has been off, only the latest lines are read: about three months of daily talk. */
const BACKLOG = 10_000
const BATCH = { lines: 160, fewest: 10, tokens: 4000 }
/** Characters of one line that the model is shown. */
export const LINE_SHOWN = 600
/** After `free` calls in a day, a short conversation waits `spacing` for company. There are never more than `most`. */
const CALLS = { free: 3, spacing: 4 * HOUR, short: 15, most: 10 }
/** The waits after each attempt that came to nothing. The first outlasts a call, so two processes do not both ask. */
const RETRY_AFTER = [5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR]
/** Lines about which the model has answered nothing of use this often are passed over. An outage does not count. */
const GIVES_UP_AFTER = 5

const pending = ({ journal, reflection }: Memory, scene: Scene): Line[] =>
  linesOf(journal, scene.archive, { after: reflection.upTo, most: BACKLOG }).filter(
    ({ who, hushed }) => who !== 'summary' && !hushed,
  )

const theirs = (lines: readonly Line[]): Line[] => lines.filter(({ who }) => who === 'user')

/** Empty unless the user has said something new. It shrinks with each failure, in case its length was the cause. */
export function nextBatch(memory: Memory, scene: Scene): Line[] {
  const lines = pending(memory, scene)
  const first = lines.findIndex(({ who }) => who === 'user')
  if (first < 0) return []
  const most = Math.max(BATCH.fewest, BATCH.lines >> Math.min(8, Math.max(0, memory.reflection.attempts - 1)))
  const front = lines.slice(0, first + most)
  const fit = fitting(front, BATCH.tokens, ({ text }) => tokensIn(text.slice(0, LINE_SHOWN)) + 4)
  const end = front.findIndex((line, place) => line !== fit[place])
  return end < 0 ? front : front.slice(0, end)
}

/** The batch that ends at the line `to`. */
export const batchUpTo = (memory: Memory, to: number, scene: Scene): Line[] =>
  pending(memory, scene).filter(({ id }) => id <= to)

const callsToday = ({ reflection }: Memory, now: number): number[] =>
  reflection.calls.filter((at) => at <= now && now - at < DAY)

/** The earliest time for another call, whoever asks for it. */
export function allowedAt(memory: Memory, { at: now }: Scene): number {
  const calls = callsToday(memory, now)
  const { attempts } = memory.reflection
  const wait = attempts > 0 ? (RETRY_AFTER[Math.min(attempts, RETRY_AFTER.length) - 1] ?? 0) : undefined
  const retry = wait === undefined || calls.length === 0 ? 0 : (calls.at(-1) ?? 0) + wait
  return Math.max(retry, calls.length >= CALLS.most ? (calls[0] ?? 0) + DAY : 0)
}

/** Nothing while there is nothing new. A bare greeting waits for the next conversation. */
export function dueAt(memory: Memory, scene: Scene): number | undefined {
  const lines = pending(memory, scene)
  const said = theirs(lines)
  if (!said.some(({ text }) => text.length > 6 || topics(searchable(text)).trim().length > 1)) return undefined
  const lastAt = lines.at(-1)?.at ?? 0
  // After the clock has gone back, the quiet would never be seen to pass.
  const ended = said.length >= EVERY || elapsed(scene.at, lastAt) > QUIET ? Math.min(lastAt, scene.at) : lastAt + QUIET
  const calls = callsToday(memory, scene.at)
  const spaced = calls.length >= CALLS.free && said.length < CALLS.short ? (calls.at(-1) ?? 0) + CALLS.spacing : 0
  return Math.max(ended, spaced, allowedAt(memory, scene))
}

/** Counts an attempt before it is made, so that one whose process dies counts too. */
export function attempted(memory: Memory, scene: Scene): Memory {
  const calls = [...callsToday(memory, scene.at), scene.at].slice(-2 * CALLS.most)
  return { ...memory, reflection: { ...memory.reflection, attempts: memory.reflection.attempts + 1, calls } }
}

/** The model was reached, and its answer to the next batch was of no use. */
export function answeredUselessly(memory: Memory, scene: Scene): Memory {
  const { reflection } = memory
  const skipped = reflection.useless + 1 >= GIVES_UP_AFTER ? nextBatch(memory, scene).at(-1)?.id : undefined
  const next = skipped ? { upTo: skipped, attempts: 0, useless: 0 } : { useless: reflection.useless + 1 }
  return { ...memory, reflection: { ...reflection, ...next } }
}
