/** Texting first: only with `proactive` on, only for a reason, and less with every message left unanswered. */
import { DAY, elapsed, HOUR, localTime, MINUTE } from '../../base/time.js'
import type { Words } from '../../language/index.js'
import { dueItems, quietAt } from '../agenda/items.js'
import { bigDays, checkInWord, goodnightWord, isBusy, weeklyWord, wordForTheirDay } from '../agenda/occasions.js'
import { hasFailed, inQuietHours, limitReached, mayWrite, sinceLast } from '../agenda/outreach.js'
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

/** `big`: for a message about a big day, which small talk's limits do not bind. */
function hindrance(state: State, big: boolean, scene: Scene): Hindrance | undefined {
  const { outreach, agenda } = state
  if (!scene.settings.proactive || scene.settings.delivery === 'plain') return 'off'
  if (outreach.chat === undefined) return 'stranger'
  if (chatOf(state.chats, outreach.chat).work) return 'work'
  const limit = limitReached(outreach, big, scene)
  if (limit === 'ignored') return limit
  if (hasFailed(outreach, scene)) return 'failing'
  if (quietAt(agenda, scene.at)) return 'hushed'
  if (inQuietHours(scene)) return 'quietHours'
  if (slotAt(scene).id === 'sleep' || absence(state.away, scene)) return 'away'
  return isBusy(bigDays(agenda, scene), scene) ? 'busy' : limit
}

/** What keeps her from texting first right now, for the user to read. */
export function whyNotTextingFirst(state: State, scene: Scene): string | undefined {
  const why = hindrance(state, false, scene)
  const { hindrances, inQuietHours: duringHours } = userWords(scene).agenda
  return why === 'quietHours' ? duringHours(scene.settings.quietHours) : why && hindrances[why]
}

const hasExpired = (owed: Owed, scene: Scene): boolean =>
  owed.kind === 'reach' && Math.abs(scene.at - owed.since) > KEEPS_FOR

function reasonFor(state: State, idle: number, scene: Scene): Reason | undefined {
  const { agenda, outreach } = state
  const word = wordForTheirDay(agenda, scene)
  if (word) {
    const mayKnow = word.about === 'after' && reflects(scene) && idle < IDLE_FOR_REFLECTION
    const allowed = !mayKnow && mayWrite(outreach, word.big === true, idle, scene)
    return allowed ? { word } : undefined
  }
  if (inCare(state.care, scene) || !mayWrite(outreach, false, idle, scene)) return undefined
  // After a talk that ended badly, and within a day of something big, her own stories wait.
  if (isTroubled(state.gravity, scene)) {
    const checkIn = checkInWord(agenda, state.gravity.troubledAt ?? 0, state.heardAt ?? 0, scene)
    return checkIn && { word: checkIn }
  }
  if (bigDays(agenda, scene).some(({ until }) => until > scene.at && until - scene.at < DAY)) return undefined
  const ritual = weeklyWord(agenda, scene) ?? (idle < THIS_EVENING ? goodnightWord(agenda, scene) : undefined)
  if (ritual) return { word: ritual }
  if (Math.min(idle, sinceLast([...outreach.sentAt, ...outreach.bigDays.sentAt], scene)) < IDLE_FOR_SMALL_TALK)
    return undefined
  const talkedToday = localTime(state.conversation.activeAt, scene.settings.timeZone).date === scene.date
  const [occasion] = outreach.greetedOn === scene.date || talkedToday ? [] : occasionsOf(state, scene)
  if (occasion) return { occasion }
  const share = unfinishedStory(state.told, scene)
  return share && { share }
}

function reasonToReach(state: State, scene: Scene): { chat: string; reason: Reason } | undefined {
  const { chat } = state.outreach
  if (chat === undefined || hindrance(state, true, scene) || isPushed(state.attention, scene)) return undefined
  const { owed } = chatOf(state.chats, chat)
  if ((owed && !hasExpired(owed, scene)) || dueItems(state.agenda, scene).length > 0) return undefined
  const reason = reasonFor(state, sinceLast([state.heardAt ?? 0, state.conversation.activeAt], scene), scene)
  return reason && { chat, reason }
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
  return hasExpired(owed, scene) || hindrance(state, owed.reason?.word?.big === true, scene) !== undefined
}
