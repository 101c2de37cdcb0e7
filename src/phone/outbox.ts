/** The queue of messages to send. Where a platform limits sends, it keeps some for urgent messages and merges the rest. */
import { randomUUID } from 'node:crypto'
import { MINUTE } from '../base/time.js'
import { clip } from '../text/quote.js'
import type { Limits } from './platforms/adapter.js'
import type { Link, Queued } from './records.js'

/** Only the help line and reminders may spend the last of the sends. */
const RESERVED = 2
/** With this few left, whatever is waiting goes as one message. */
const LOW = 6
/** A message that a platform will never take must not block those behind it for ever. */
const MOST_REJECTIONS = 4
/** A message that was held up for longer than this says when it was written. */
const LATE = 10 * MINUTE
/** Leaves room for that remark within any platform's limit. */
const LONGEST_PIECE = 3900

export type Draft = Pick<Queued, 'text' | 'picture'>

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
    .flatMap(({ text, picture }) => piecesOf(text).map((piece) => ({ text: piece, picture })))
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

/** In the order of sending. What is urgent is tried until the platform refuses, since its limit is known only roughly. */
export function sendable(link: Link, limits: Limits): Queued[] {
  if (link.closed) return []
  const allowed = link.outbox.filter(({ urgent, tried }) => urgent || tried || sendsLeft(link, limits) > RESERVED)
  return allowed.toSorted((a, b) => Number(b.urgent) - Number(a.urgent) || Number(b.tried) - Number(a.tried))
}

/**
 * Settles the text of the next message and marks it as tried. Save that before sending it: after a crash
 * the same id then goes with the same text. `late` gives the remark for a message written at that time.
 */
export function prepareNext(link: Link, limits: Limits, late: (at: number) => string): Link {
  const [first, ...others] = sendable(link, limits)
  if (!first || first.tried) return link
  const wasHeld = ({ at }: Queued): boolean => limits.sends !== undefined && (link.wroteAt ?? 0) - at > LATE
  const low = sendsLeft(link, limits) <= LOW
  const merged = new Set([first])
  const worded = (item: Queued): string =>
    wasHeld(item) && !item.follows ? `${late(item.at)}\n${item.text}` : item.text
  let text = worded(first)
  for (const other of others) {
    const longer = `${text}\n${worded(other)}`
    if (other.tried || !(low || wasHeld(other)) || longer.length > limits.longestText) break
    merged.add(other)
    text = longer
  }
  const at = wasHeld(first) ? (link.wroteAt ?? first.at) : first.at
  const next = { ...first, text, at, picture: merged.size > 1 ? undefined : first.picture, tried: true }
  return { ...link, outbox: link.outbox.flatMap((item) => (item === first ? next : merged.has(item) ? [] : item)) }
}

const without = (link: Link, id: string): Queued[] => link.outbox.filter((item) => item.id !== id)

export const markSent = (link: Link, id: string): Link => ({
  ...link,
  outbox: without(link, id),
  sends: link.sends + 1,
})

/** For a message that has certainly not arrived. It gets a new id, so that no platform takes the retry for a repeat. */
function requeue(link: Link, id: string, countsAsRejection: boolean): Link {
  const again = (item: Queued): Queued[] => {
    const rejections = item.rejections + Number(countsAsRejection)
    return rejections < MOST_REJECTIONS ? [{ ...item, id: randomUUID(), tried: false, rejections }] : []
  }
  return { ...link, outbox: link.outbox.flatMap((item) => (item.id === id ? again(item) : item)) }
}

export const markRejected = (link: Link, id: string): Link => requeue(link, id, true)

/**
 * Holds everything until the owner writes, unless they have done so since `before`, the link as it was at the try.
 * A refusal of the very first send may be about its content.
 */
export const markClosed = (link: Link, id: string, before: Link): Link => ({
  ...requeue(link, id, before.sends === 0),
  closed: link.seen.at(-1) === before.seen.at(-1),
})
