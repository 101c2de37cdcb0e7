/** Where a message goes: to the phone that the owner last wrote from, and what must be seen also somewhere else. */
import { DAY, SECOND } from '../base/time.js'
import { type Draft, enqueue } from './outbox.js'
import { PLATFORM_NAMES, type Platform } from './platforms/index.js'
import { changeLink, type Link, type Queued, type Records } from './records.js'

/** Tells the app's words from hers. */
export const NOTICE_MARK = 'ℹ️ '
/** An urgent message that has not gone out in this time is shown on the computer too. */
const STUCK_AFTER = 20 * SECOND
const MOST_FOR_DESK = 20

const isInDoubt = (link: Link | undefined): boolean => !link || link.closed || Boolean(link.problem || link.retryAt)

export const postTo = (
  records: Records,
  to: Platform,
  drafts: readonly Draft[],
  urgent: boolean,
  now: number,
): Records => changeLink(records, to, (link) => (link.owner ? enqueue(link, drafts, urgent, now) : link))

/** What is `urgent` goes to the other platform too, if the usual one may not deliver it. */
export function post(records: Records, drafts: readonly Draft[], urgent: boolean, now: number): Records {
  const linked = PLATFORM_NAMES.filter((platform) => records.links[platform]?.owner)
  const usual = linked.find((platform) => platform === records.platform) ?? linked[0]
  const isSecond = (platform: Platform): boolean =>
    urgent && usual !== undefined && isInDoubt(records.links[usual]) && !isInDoubt(records.links[platform])
  const targets = linked.filter((platform) => platform === usual || isSecond(platform))
  return targets.reduce((next, platform) => postTo(next, platform, drafts, urgent, now), records)
}

/** Leaves words for DSH to show on the computer. */
export const forDesk = (records: Records, texts: readonly string[], at: number): Records =>
  texts.length > 0
    ? { ...records, desk: [...records.desk, { text: texts.join('\n'), at }].slice(-MOST_FOR_DESK) }
    : records

/** The texts of those that must be seen, and that the computer has not shown. */
export const unseen = (messages: readonly Queued[]): string[] =>
  messages.filter(({ urgent, isOnDesk }) => urgent && !isOnDesk).map(({ text }) => text.replace(NOTICE_MARK, ''))

/** Tells of one platform's trouble on the computer and on the other platform. */
export const withAlert = (records: Records, about: Platform, text: string, now: number): Records =>
  PLATFORM_NAMES.filter((platform) => platform !== about).reduce(
    (next, platform) => postTo(next, platform, [{ text: NOTICE_MARK + text }], false, now),
    forDesk(records, [text], now),
  )

const stuckIn = (link: Link | undefined, now: number): Queued[] =>
  link?.outbox.filter(({ urgent, at }) => urgent && now - at > STUCK_AFTER) ?? []

export const isStuck = ({ links }: Records, now: number): boolean =>
  Object.values(links).some((link) => stuckIn(link, now).length > 0)

/** Adds what is stuck to the desk, and drops what is stale there or older than a forget. Usually changes nothing. */
export function withDeskUpdated(records: Records, forgotAt: number, now: number): Records {
  const desk = records.desk.filter(({ at }) => at > forgotAt && now - at < DAY)
  return PLATFORM_NAMES.reduce(
    (next, platform) => {
      const stuck = stuckIn(next.links[platform], now)
      if (unseen(stuck).length === 0) return next
      const marked = (message: Queued): Queued => (stuck.includes(message) ? { ...message, isOnDesk: true } : message)
      return changeLink(forDesk(next, unseen(stuck), now), platform, (link) => ({
        ...link,
        outbox: link.outbox.map(marked),
      }))
    },
    desk.length === records.desk.length ? records : { ...records, desk },
  )
}
