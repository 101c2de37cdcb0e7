/** Texting first: only with `proactive` on, only for a reason, and less with every message left unanswered. */
import { hash } from '../../base/random.js'
import { elapsed, HOUR, localTime, MINUTE } from '../../base/time.js'
import type { Words } from '../../language/index.js'
import { checkInWord, silenceWord, wasLeftHeavy } from '../agenda/check-in.js'
import { dueItems, isSpent, quietAt } from '../agenda/items.js'
import {
  bigDays,
  goodnightWord,
  isBusy,
  isNearBigDay,
  markOffered,
  weeklyWord,
  wordForTheirDay,
  worryWord,
} from '../agenda/occasions.js'
import { hasFailed, inQuietHours, limitReached, mayWrite, sinceFirstText, sinceLast } from '../agenda/outreach.js'
import type { Remark } from '../agenda/state.js'
import { isPushed } from '../attention/state.js'
import { inCare } from '../care/state.js'
import { isTroubled } from '../conversation/state.js'
import { absence } from '../leave/rules.js'
import { reflects, type Scene, userWords } from '../scene.js'
import { slotAt } from '../schedule/clock.js'
import { occasionsOf } from '../schedule/words.js'
import { unfinishedStory } from '../share/rules.js'
import type { State } from '../state.js'
import { chatOf, type Owed, unprompted, withChat } from './chats.js'
import type { Reason } from './plan.js'

/** "I'm back" makes no sense later than this. */
export const RETURN_KEEPS = 12 * HOUR
/** A first text that could not go out in this time is dropped, as its moment has passed. */
const KEEPS_FOR = 30 * MINUTE
/** A story or a date can wait longer than the outcome of something that the user cared about. */
const IDLE_FOR_SMALL_TALK = 2 * HOUR
/** They may have told her already how a big day went, so a reflection gets this long to find that out. */
const IDLE_FOR_REFLECTION = HOUR
/** A goodnight follows an evening on which the two have talked. */
const THIS_EVENING = 5 * HOUR

type Hindrance = keyof Words['agenda']['hindrances'] | 'quietHours'

/** Without a `word`, it is asked of small talk. */
function hindrance(state: State, word: Remark | undefined, scene: Scene): Hindrance | undefined {
  const { outreach, agenda } = state
  if (!scene.settings.proactive || scene.settings.delivery === 'plain') return 'off'
  if (outreach.chat === undefined) return 'stranger'
  if (chatOf(state.chats, outreach.chat).work) return 'work'
  const limit = limitReached(outreach, word, scene)
  if (limit === 'ignored') return limit
  if (hasFailed(outreach, scene)) return 'failing'
  if (quietAt(agenda, scene.at)) return 'hushed'
  if (inQuietHours(scene)) return 'quietHours'
  // The user's evening may be her night.
  if (!word?.eve && (slotAt(scene).id === 'sleep' || absence(state.away, scene))) return 'away'
  return isBusy(bigDays(agenda, scene), scene) ? 'busy' : limit
}

/** What keeps her from texting first right now, for the user to read. */
export function whyNotTextingFirst(state: State, scene: Scene): string | undefined {
  const why = hindrance(state, undefined, scene)
  const { hindrances, inQuietHours: duringHours } = userWords(scene).agenda
  return why === 'quietHours' ? duringHours(scene.settings.quietHours) : why && hindrances[why]
}

const hasExpired = (owed: Owed, scene: Scene): boolean =>
  owed.kind === 'reach' && Math.abs(scene.at - owed.since) > KEEPS_FOR

/** Names a reason among the agenda's `marks`. */
const keyOf = ({ word, occasion, share }: Reason, scene: Scene): string =>
  word?.key ?? (occasion ? `occasion ${scene.date}` : `story ${hash(share?.says ?? '')}`)

function smallTalk(state: State, idle: number, scene: Scene): Reason | undefined {
  const { agenda, outreach } = state
  const ritual = weeklyWord(agenda, scene) ?? (idle < THIS_EVENING ? goodnightWord(agenda, scene) : undefined)
  if (ritual) return { word: ritual }
  if (Math.min(idle, sinceFirstText(outreach, scene)) < IDLE_FOR_SMALL_TALK) return undefined
  const talkedToday = localTime(state.conversation.activeAt, scene.settings.timeZone).date === scene.date
  const [occasion] = outreach.greetedOn === scene.date || talkedToday ? [] : occasionsOf(state, scene)
  // One question is enough to leave unanswered. The next keeps until they write.
  const word = outreach.unanswered === 0 ? worryWord(agenda, scene) : undefined
  const share = unfinishedStory(state.told, scene)
  const reasons: (Reason | undefined)[] = [occasion ? { occasion } : undefined, word && { word }, share && { share }]
  return reasons.find((reason) => reason && !isSpent(agenda, keyOf(reason, scene)))
}

function reasonFor(state: State, idle: number, scene: Scene): Reason | undefined {
  const { agenda } = state
  const big = wordForTheirDay(agenda, scene) ?? silenceWord(state, scene)
  if (big) return big.about === 'after' && reflects(scene) && idle < IDLE_FOR_REFLECTION ? undefined : { word: big }
  if (inCare(state.care, scene) || hindrance(state, undefined, scene)) return undefined
  const word = checkInWord(state, scene)
  if (word) return { word }
  const isGrave = isTroubled(state.gravity, scene) || wasLeftHeavy(state) || isNearBigDay(agenda, scene)
  return isGrave ? undefined : smallTalk(state, idle, scene)
}

function reasonToReach(state: State, scene: Scene): { chat: string; reason: Reason } | undefined {
  const { outreach } = state
  const { chat } = outreach
  if (chat === undefined || !scene.settings.proactive || isPushed(state.attention, scene)) return undefined
  const { owed } = chatOf(state.chats, chat)
  if ((owed && !hasExpired(owed, scene)) || dueItems(state.agenda, scene).length > 0) return undefined
  const idle = sinceLast([state.heardAt ?? 0, state.conversation.activeAt], scene)
  const reason = reasonFor(state, idle, scene)
  const isFree = reason && !hindrance(state, reason.word, scene) && mayWrite(outreach, reason.word, idle, scene)
  return isFree ? { chat, reason } : undefined
}

/** For a first text that ends without its plan. Its reason does not come again, and no text counts as unanswered. */
export function letPass(state: State, owed: Owed | undefined, scene: Scene): State {
  if (owed?.kind !== 'reach') return state
  const agenda = markOffered(state.agenda, keyOf(owed.reason ?? {}, scene), true)
  return { ...state, agenda, outreach: { ...state.outreach, passedAt: scene.at } }
}

/** Gives the same state when she has no reason to write. Hosts ask twice a second, so that case must be cheap. */
export function reach(state: State, scene: Scene): State {
  const found = reasonToReach(state, scene)
  if (!found) return state
  const serial = state.serial + 1
  const owed = { ...unprompted(String(serial), 'reach', scene.at, scene.at), reason: found.reason }
  return withChat({ ...state, serial }, found.chat, { owed })
}

/** A message of her own is checked again at the moment of sending. */
export function isCalledOff(state: State, owed: Owed, scene: Scene): boolean {
  if (owed.redo || owed.kind === 'reply') return false
  if (owed.kind === 'reminder') return dueItems(state.agenda, scene).length === 0
  if (owed.kind === 'return')
    return elapsed(owed.dueAt, scene.at) > RETURN_KEEPS || quietAt(state.agenda, scene.at) !== undefined
  return hasExpired(owed, scene) || hindrance(state, owed.reason?.word, scene) !== undefined
}
