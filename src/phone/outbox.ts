/** The queue of messages to send. Where a platform limits sends, it keeps some for urgent messages and merges the rest. */
import { randomUUID } from 'node:crypto'
import { DAY, MINUTE, SECOND } from '../base/time.js'
import { clip } from '../text/quote.js'
import type { Limits } from './platforms/adapter.js'
import type { Link, Queued } from './records.js'

/** Only the help line and reminders may spend the last of the sends. */
const RESERVED = 2
/** With this few left, whatever is waiting goes as one message. */
const LOW = 6
/** A message that a platform will never take must not block those behind it for ever. */
const MOST_REJECTIONS = 4
/** A throttle has been seen to last an hour, and trying often may prolong it. */
const THROTTLE_WAITS = { first: 5 * SECOND, times: 3, most: 15 * MINUTE }
/** A message that was held up for longer than this says when it was written. */
const LATE = 10 * MINUTE
/** Leaves room for that remark within any platform's limit. */
const LONGEST_PIECE = 3900

export type Draft = Pick<Queued, 'text' | 'picture' | 'source' | 'quotes' | 'reactsTo' | 'isOnDesk' | 'isPassedOn'>

/** Cut at a line's end where there is one. */
function piecesOf(text: string): string[] {
  const pieces: string[] = []
  let rest = text
  while (rest.length > LONGEST_PIECE) {
    const most = clip(rest, LONGEST_PIECE)
    const end = [most.lastIndexOf('\n'), most.lastIndexOf(' ')].find((at) => at > LONGEST_PIECE / 2) ?? most.length
    pieces.push(rest.slice(0, end))
    rest = rest.slice(end).replace(/^[\n ]/, '')
  }
  return [...pieces, rest].filter((piece) => piece.trim())
}

/** Adds the bubbles of one reply, or one notice. */
export function enqueue(link: Link, drafts: readonly Draft[], urgent: boolean, at: number): Link {
  const added = drafts
    .flatMap((draft) => piecesOf(draft.text).map((text) => ({ ...draft, text })))
    .map((draft, index) => ({
      ...draft,
      id: randomUUID(),
      at,
      urgent,
      follows: index > 0,
      tried: false,
      rejections: 0,
    }))
  return { ...link, outbox: [...link.outbox, ...added] }
}

const sendsLeft = (link: Link, { sends = Number.POSITIVE_INFINITY }: Limits): number => sends - link.sends

/** It has been refused so often that its words may be the cause. */
const isSuspect = ({ rejections }: Queued): boolean => rejections >= MOST_REJECTIONS - 1

/** In the order of sending. What is urgent is tried until the platform refuses, since its limit is known only roughly. */
export function sendable(link: Link, limits: Limits): Queued[] {
  if (link.closed) return []
  const allowed = link.outbox.filter(({ urgent, tried }) => urgent || tried || sendsLeft(link, limits) > RESERVED)
  const rank = (message: Queued): number =>
    4 * Number(isSuspect(message)) + 2 * Number(!message.urgent) + Number(!message.tried)
  return allowed.toSorted((a, b) => rank(a) - rank(b))
}

/**
 * Settles the text of the next message and marks it as tried. Save that before sending it: after a crash
 * the same id then goes with the same text. `late` gives the remark for a message written at that time.
 */
export function prepareNext(link: Link, limits: Limits, late: (at: number) => string): Link {
  const [first, ...others] = sendable(link, limits)
  if (!first || first.tried) return link
  const reopenedAt = link.retryAt ?? link.wroteAt ?? 0
  const wasHeld = ({ at }: Queued): boolean => limits.sends !== undefined && reopenedAt - at > LATE
  const low = sendsLeft(link, limits) <= LOW
  const merged = new Set([first])
  const worded = (item: Queued): string =>
    wasHeld(item) && !item.follows ? `${late(item.at)}\n${item.text}` : item.text
  let text = worded(first)
  for (const other of others) {
    const longer = `${text}\n${worded(other)}`
    // Merged, it would count as shown wherever `first` has been.
    const lagsBehind = (first.isPassedOn && !other.isPassedOn) || (first.isOnDesk && !other.isOnDesk)
    const staysApart = other.tried || isSuspect(other) || (other.urgent && lagsBehind)
    if (staysApart || !(low || wasHeld(other)) || longer.length > limits.longestText) break
    merged.add(other)
    text = longer
  }
  const at = wasHeld(first) ? reopenedAt : first.at
  const asOne = merged.size > 1 && {
    picture: undefined,
    quotes: undefined,
    source: first.source && { line: first.source.line },
  }
  const next = { ...first, text, at, ...asOne, tried: true }
  return { ...link, outbox: link.outbox.flatMap((item) => (item === first ? next : merged.has(item) ? [] : item)) }
}

const without = (link: Link, id: string): Queued[] => link.outbox.filter((item) => item.id !== id)

export const markSent = (link: Link, id: string): Link => ({
  ...link,
  outbox: without(link, id),
  sends: link.sends + 1,
  refusals: undefined,
  retryAt: undefined,
})

/** For a message that has certainly not arrived. It gets a new id, so that no platform takes the retry for a repeat. */
function requeue(link: Link, id: string, counts: boolean, mayDrop: boolean): Link {
  const again = (item: Queued): Queued[] => {
    const rejections = item.rejections + Number(counts)
    return mayDrop && isSuspect(item) ? [] : [{ ...item, id: randomUUID(), tried: false, rejections }]
  }
  return { ...link, outbox: link.outbox.flatMap((item) => (item.id === id ? again(item) : item)) }
}

export const markRejected = (link: Link, id: string): Link => requeue(link, id, true, true)

/** Holds everything until the owner writes, unless they have done so since `before`, the link as it was at the try. */
export const markClosed = (link: Link, id: string, before: Link): Link => ({
  ...requeue(link, id, false, false),
  closed: link.seen.at(-1) === before.seen.at(-1),
})

/**
 * For a refusal that names no cause. While the window after the owner's message should be open, it is taken for a
 * throttle. A message that is refused whenever it goes first is moved to the end, and dropped only if others get through.
 */
export function markRefused(link: Link, id: string, before: Link, limits: Limits, now: number): Link {
  if (sendsLeft(before, limits) <= 0 || now - (before.wroteAt ?? 0) >= DAY) return markClosed(link, id, before)
  const { refusals = 0, sends } = before
  const wait = Math.min(THROTTLE_WAITS.first * THROTTLE_WAITS.times ** refusals, THROTTLE_WAITS.most)
  return { ...requeue(link, id, sends + refusals === 0, sends > 0), refusals: refusals + 1, retryAt: now + wait }
}

/** A time further off than any wait was set by a clock that has since been corrected. */
export const isThrottled = ({ retryAt = 0 }: Link, now: number): boolean =>
  now < retryAt && retryAt - now <= THROTTLE_WAITS.most
