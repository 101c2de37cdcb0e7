/** Where a message goes: to the phone that the owner last wrote from, and what must be seen also somewhere else. */
import { DAY, SECOND } from '../base/time.js'
import { type Draft, enqueue } from './outbox.js'
import { PLATFORM_NAMES, type Platform } from './platforms/index.js'
import { changeLink, changeLinks, type Link, type Queued, type Records } from './records.js'

/** Tells the app's words from hers. */
export const NOTICE_MARK = 'ℹ️ '
/** An urgent message that has not gone out in this time is passed on. */
const STUCK_AFTER = 20 * SECOND
const MOST_FOR_DESK = 20

export const postTo = (
  records: Records,
  to: Platform,
  drafts: readonly Draft[],
  urgent: boolean,
  now: number,
): Records => changeLink(records, to, (link) => (link.owner ? enqueue(link, drafts, urgent, now) : link))

export function post(records: Records, drafts: readonly Draft[], urgent: boolean, now: number): Records {
  const linked = PLATFORM_NAMES.filter((platform) => records.links[platform]?.owner)
  const usual = linked.find((platform) => platform === records.platform) ?? linked[0]
  return usual ? postTo(records, usual, drafts, urgent, now) : records
}

/** Leaves words for DSH to show on the computer. */
export const forDesk = (records: Records, texts: readonly string[], at: number): Records =>
  texts.length > 0
    ? { ...records, desk: [...records.desk, { text: texts.join('\n'), at }].slice(-MOST_FOR_DESK) }
    : records

const postToOthers = (records: Records, not: Platform, drafts: readonly Draft[], urgent: boolean, now: number) =>
  PLATFORM_NAMES.filter((platform) => platform !== not).reduce(
    (next, platform) => postTo(next, platform, drafts, urgent, now),
    records,
  )

/** For messages that `from` may never deliver. An urgent one goes once to the computer, and to the other platform as soon as there is one. */
export function passOn(records: Records, from: Platform, messages: readonly Queued[], now: number): Records {
  const hasOther = PLATFORM_NAMES.some((platform) => platform !== from && records.links[platform]?.owner)
  const urgent = messages.filter((message) => message.urgent && !message.isPassedOn && (hasOther || !message.isOnDesk))
  if (urgent.length === 0) return records
  const marked = changeLink(records, from, (link) => ({
    ...link,
    outbox: link.outbox.map((message) =>
      urgent.includes(message) ? { ...message, isOnDesk: true, isPassedOn: hasOther } : message,
    ),
  }))
  const copies = urgent.map(({ text, picture, source }) => ({ text, picture, source, isPassedOn: true }))
  const unseen = urgent.flatMap(({ text, isOnDesk }) => (isOnDesk ? [] : text.replace(NOTICE_MARK, '')))
  return postToOthers(forDesk(marked, unseen, now), from, copies, true, now)
}

/** Once a message that was passed on has arrived, its twin on the other platform need not follow. */
export const withoutTwinOf = (records: Records, arrived: Queued | undefined): Records =>
  arrived?.isPassedOn
    ? changeLinks(records, (link) => ({
        ...link,
        outbox: link.outbox.filter(({ isPassedOn, text }) => !isPassedOn || !arrived.text.includes(text)),
      }))
    : records

/** Tells of one platform's trouble on the computer and on the other platform. */
export const withAlert = (records: Records, about: Platform, text: string, now: number): Records =>
  postToOthers(forDesk(records, [text], now), about, [{ text: NOTICE_MARK + text }], false, now)

function stuckIn(link: Link | undefined, now: number): Queued[] {
  const isHeld = link?.closed || link?.problem === 'expired' || link?.retryAt !== undefined
  return link?.outbox.filter(({ urgent, at }) => urgent && (isHeld || now - at > STUCK_AFTER)) ?? []
}

export const isStuck = ({ links }: Records, words: string, now: number): boolean =>
  Object.values(links).some((link) => stuckIn(link, now).some(({ text }) => text.includes(words)))

/** Passes on what is stuck, and drops from the desk what is stale or older than a forget. Usually changes nothing. */
export function withStuckPassedOn(records: Records, forgotAt: number, now: number): Records {
  const desk = records.desk.filter(({ at }) => at > forgotAt && now - at < DAY)
  return PLATFORM_NAMES.reduce(
    (next, platform) => passOn(next, platform, stuckIn(next.links[platform], now), now),
    desk.length === records.desk.length ? records : { ...records, desk },
  )
}
