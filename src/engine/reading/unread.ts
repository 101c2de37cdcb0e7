/** The lines of a chat that await their reading, and when the model is asked about them. */
import { clamp } from '../../base/math.js'
import { flag, type Infer, list, number, object, optional } from '../../base/shape.js'
import { HOUR, MINUTE, SECOND } from '../../base/time.js'
import type { Care } from '../care/state.js'
import { glances, type Scene } from '../scene.js'

export const MOST_UNREAD = 1000
/** A reply that is further off than this is being left to wait. */
const WAITS_OVER = MINUTE
/** The rest of a burst gets `most` to arrive, unless the reading would then end after the reply is due. */
const DEBOUNCE = { least: SECOND, most: 3 * SECOND, readingTakes: 4 * SECOND }
/** While she is away, two readings may follow each other at once, and then there is one a minute. */
const RATE = { every: MINUTE, ahead: MINUTE }
/** A reading with no outcome by now died with its process. */
const GIVEN_UP_AFTER = 30 * SECOND
/** A failed reading is retried after four times as long as the message has waited: at 1, 5, 25 minutes and so on. */
const RETRY = { times: 4, least: MINUTE, most: 20 * MINUTE, requestFor: HOUR }

export const unreadShape = object({
  lines: list(
    object({
      id: number(),
      at: number(),
      /** The rules have stood in for a reading that failed, and may have left a request `open`. */
      ruled: optional(flag),
      open: optional(flag),
    }),
    MOST_UNREAD,
  ),
  begunAt: optional(number()),
  failedAt: optional(number()),
})

type Unread = Infer<typeof unreadShape>

/** The parts of a chat that decide when it is read. */
interface ChatTiming {
  readonly unread?: Unread
  readonly owed?: { readonly kind: string; readonly dueAt: number; readonly work: boolean; readonly failures: number }
}

export const isLeftWaiting = ({ owed }: ChatTiming, scene: Scene): boolean =>
  owed?.kind === 'reply' && !owed.work && owed.failures === 0 && owed.dueAt - scene.at > WAITS_OVER

/** After a failure a line is read again while it waits for her, as it may be grave, or if it may hold a request. */
export const linesToRead = (chat: ChatTiming, scene: Scene): Unread['lines'] =>
  chat.unread?.lines.filter(
    ({ ruled, open, at }) =>
      !ruled || isLeftWaiting(chat, scene) || (open && Math.abs(scene.at - at) < RETRY.requestFor),
  ) ?? []

/** Where the rate limit stands. A time further ahead than it can get was set by a clock since corrected. */
const rateLimitAt = ({ glancedUpTo = 0 }: Care, scene: Scene): number =>
  glancedUpTo > scene.at + RATE.ahead + RATE.every ? 0 : glancedUpTo

export const spendRateLimit = (care: Care, scene: Scene): Care => ({
  ...care,
  glancedUpTo: Math.max(rateLimitAt(care, scene), scene.at) + RATE.every,
})

/** The earliest time at which the chat may be read, if it needs to be. */
export function readingAllowedAt(care: Care, chat: ChatTiming, scene: Scene): number | undefined {
  const lines = linesToRead(chat, scene)
  const [first] = lines
  if (!first || !glances(scene)) return undefined
  const { begunAt, failedAt = 0 } = chat.unread ?? {}
  const limit = isLeftWaiting(chat, scene) ? rateLimitAt(care, scene) - RATE.ahead : 0
  if (begunAt !== undefined && begunAt <= scene.at) return Math.max(limit, begunAt + GIVEN_UP_AFTER)
  if (lines.some(({ ruled }) => !ruled)) return limit
  return Math.max(limit, failedAt + clamp(RETRY.times * (failedAt - first.at), RETRY.least, RETRY.most))
}

/** When a host that can wait for the rest of a burst should have the chat read. */
export function readingDueAt(care: Care, chat: ChatTiming, scene: Scene): number | undefined {
  const allowed = readingAllowedAt(care, chat, scene)
  if (allowed === undefined) return undefined
  const heardAt = Math.min(chat.unread?.lines.at(-1)?.at ?? 0, scene.at)
  const spare = (chat.owed?.dueAt ?? 0) - DEBOUNCE.readingTakes - heardAt
  return Math.max(allowed, heardAt + clamp(spare, DEBOUNCE.least, DEBOUNCE.most))
}
