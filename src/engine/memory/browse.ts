/** Reads the journal by time and by chat. Each view is a plain pass over the lines, and needs no index. */
import { addDays, instant, localTime } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { findById, readLines } from './journal.js'
import type { Line } from './line.js'
import type { Memory } from './state.js'

/** Every line, imported and hushed ones too, in the order of their ids. */
export const allLines = ({ journal }: Memory, { archive }: Scene): Line[] =>
  readLines(journal, archive, { imported: true })

/** Somebody said it, and it may be shown. */
export const isSpoken = ({ who, hushed }: Line): boolean => !hushed && who !== 'summary'

export const inSameChat = (a: Line, b: Line): boolean => a.chat === b.chat && a.imported === b.imported

/** An imported line has a new id and an old time. */
export const byTime = (a: Line, b: Line): number => a.at - b.at || a.id - b.id

/**
 * The days with talk in a month such as `2027-02`, on the user's calendar. With no month, in the latest that has any.
 * `earlier` and `later` are the nearest months with talk, and `first` and `last` the ends of the journal.
 */
export function monthOfTalk(memory: Memory, asked: string | undefined, scene: Scene) {
  const dateAt = (at: number): string => localTime(at, scene.userZone).date
  const monthAt = (at: number): string | undefined => (Number.isFinite(at) ? dateAt(at).slice(0, 7) : undefined)
  const lines = allLines(memory, scene)
  let [first, last, earlier, later] = [Infinity, -Infinity, -Infinity, Infinity]
  for (const line of lines) {
    if (!isSpoken(line)) continue
    first = Math.min(first, line.at)
    last = Math.max(last, line.at)
  }
  const today = dateAt(scene.at)
  const month = asked ?? monthAt(last) ?? today.slice(0, 7)
  const dates = Array.from({ length: 31 }, (_, day) => addDays(`${month}-01`, day)).filter((date) =>
    date.startsWith(month),
  )
  const midnights = [...dates.keys(), dates.length].map((day) =>
    instant(addDays(`${month}-01`, day), 0, scene.userZone),
  )
  const [start = 0, end = 0] = [midnights[0], midnights.at(-1)]
  const talked = new Set<number>()
  for (const line of lines) {
    if (!isSpoken(line)) continue
    if (line.at < start) earlier = Math.max(earlier, line.at)
    else if (line.at >= end) later = Math.min(later, line.at)
    else talked.add(midnights.findLastIndex((midnight) => midnight <= line.at))
  }
  return {
    month,
    today,
    days: dates.map((date, day) => ({ date, hasTalk: talked.has(day) })),
    first: monthAt(first),
    last: monthAt(last),
    earlier: monthAt(earlier),
    later: monthAt(later),
  }
}

/**
 * A line among the `before` and `after` that are next to it in its chat. A summary opens at the first line that it sums
 * up, and all of those are `marked`. Nothing if the line is gone or hushed.
 */
export function conversationAround(
  memory: Memory,
  { id, before, after }: { id: number; before: number; after: number },
  scene: Scene,
) {
  const all = allLines(memory, scene)
  const opened = findById(all, id)
  if (!opened || opened.hushed) return undefined
  const { from = id, to = id } = opened
  const isMarked = (line: Line): boolean => line.id >= from && line.id <= to && line.imported === opened.imported
  const chat = all.filter((line) => isSpoken(line) && (inSameChat(line, opened) || isMarked(line))).sort(byTime)
  const marked = chat.findIndex(isMarked)
  const place = marked >= 0 ? marked : chat.findLastIndex(({ at }) => at <= opened.at)
  const lines = chat.slice(Math.max(0, place - before), place + after + 1)
  return {
    opened,
    lines,
    marked: lines.filter(isMarked).map((line) => line.id),
    hasEarlier: place > before,
    hasLater: place + after + 1 < chat.length,
  }
}
