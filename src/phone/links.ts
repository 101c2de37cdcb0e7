/** Which accounts are linked, by the config and the records together, and what linking and unlinking change. */
import { newPairing } from './pairing.js'
import type { Credentials, PhoneSettings } from './platforms/adapter.js'
import { PLATFORM_NAMES, PLATFORMS, type Platform } from './platforms/index.js'
import { passOn } from './post.js'
import { hasOwner, type Link, linkShape, type Records, withLink, withoutChat } from './records.js'

export interface Access extends Credentials {
  readonly platform: Platform
}

/** One for each linked platform. */
export const accesses = ({ links }: Records, settings: PhoneSettings): Access[] =>
  PLATFORM_NAMES.flatMap((platform) => {
    const credentials = PLATFORMS[platform].credentials(settings, links[platform])
    return credentials ? { platform, ...credentials } : []
  })

/** What a login, a token or the config says of a bot. */
export type Account = Pick<Link, 'account' | 'token' | 'name' | 'server' | 'owner'>

const withoutMessagesFrom = (records: Records, platform: Platform): Records => ({
  ...records,
  inbox: records.inbox.filter((message) => message.platform !== platform),
})

/**
 * A new token for the same bot keeps its place in the messages. What is still to be sent is kept only for the same
 * owner, and waits until they write to the new bot.
 */
export function addLink(records: Records, platform: Platform, details: Account, now: number): Records {
  const old = records.links[platform]
  const sameBot = old?.account === details.account
  const owner = details.owner ?? (sameBot ? old.owner : undefined)
  const sameOwner = owner !== undefined && old?.owner === owner
  const outbox = sameOwner ? old.outbox : []
  const fresh = { ...linkShape.parse({ account: details.account }), outbox, closed: true }
  const kept = sameBot ? (sameOwner ? old : { ...fresh, cursor: old.cursor }) : fresh
  // Another owner must get no answer to the last one's messages, nor find their conversation going on.
  const isNewOwner = !sameOwner && (old?.owner !== undefined || records.endsAtNextLink)
  const rest = isNewOwner ? withoutChat(withoutMessagesFrom(records, platform)) : records
  const problem = kept.problem === 'expired' ? undefined : kept.problem
  return withLink(rest, platform, { ...kept, ...details, owner, problem, pairing: owner ? undefined : newPairing(now) })
}

/** Brings the records in line with a bot or an owner that the config names. The config's token is not copied. */
export const followConfig = (records: Records, settings: PhoneSettings, now: number): Records =>
  accesses(records, settings).reduce((next, { platform, account }) => {
    const link = next.links[platform]
    const { token, owner } = PLATFORMS[platform].configured(settings)
    if (link?.account === account && (owner ?? link.owner) === link.owner) return next
    return addLink(next, platform, { account, token: token ? undefined : link?.token, owner }, now)
  }, records)

/** Forgets the token, the owner and whatever was on its way. A reminder among that is passed on. */
export function removeLink(records: Records, platform: Platform, now: number): Records {
  const { owner, outbox = [] } = records.links[platform] ?? {}
  const rest = passOn(withLink(withoutMessagesFrom(records, platform), platform, undefined), platform, outbox, now)
  if (!owner) return rest
  return hasOwner(rest) ? { ...rest, endsAtNextLink: true } : withoutChat(rest)
}
