/** The app's own hints: that she is an AI, that her memory is full, that she can text first. A reply gets one at most. */
import { elapsed, HOUR, localTime, MINUTE } from '../../base/time.js'
import { mayAsk } from '../../text/requests/index.js'
import type { Analysis, Signal } from '../../text/signals.js'
import { hasLapsed, isTender, isWeighty } from '../conversation/state.js'
import { CAPACITY } from '../memory/state.js'
import { type Scene, userWords } from '../scene.js'
import type { State } from '../state.js'
import { type Care, inCare, lastHeavyAt } from './state.js'

/** A sitting is use with no pause of this length. */
const PAUSE = 30 * MINUTE
const LONG_USE = 2 * HOUR
const HEAVY_FOR = 20 * MINUTE
const HEAVY: readonly Signal[] = ['distress', 'doubtful', 'low', 'serious']

/** Whether her last words in this conversation may have been comfort. */
const hasComforted = ({ care, conversation }: State, scene: Scene): boolean =>
  !hasLapsed(conversation, scene) &&
  (inCare(care, scene) || isTender(conversation) || elapsed(lastHeavyAt(care), scene.at) < HEAVY_FOR)

/** `state` is as it was before the message, and `heard` is her care after it. */
export function countUse(
  heard: Care,
  state: State,
  reading: Analysis,
  scene: Scene,
): { care: Care; notices: string[] } {
  const { settings, persona, at } = scene
  const words = userWords(scene)
  const today = localTime(at, scene.userZone).date
  const opens = Math.abs(at - heard.usedAt) >= PAUSE
  // Whoever has switched it on needs no hint, then or later.
  const offered = heard.offered || settings.proactive
  const care = { ...heard, offered, stretchFrom: opens ? at : heard.stretchFrom, usedAt: at }
  const none = { care, notices: [] }
  const show = (notice: string, shown: Partial<Care>) => ({ care: { ...care, ...shown }, notices: [notice] })
  const noticed = { noticedOn: today, days: care.days + Number(today !== care.noticedOn) }

  if (hasComforted(state, scene)) return none
  if (settings.notices && opens && today !== care.noticedOn) return show(words.care.notices.isAi(persona.name), noticed)
  // A burst gets one reply, and its first message may have brought a hint.
  const joinsBurst = !opens && state.chats.some(({ owed }) => owed?.kind === 'reply')
  if (joinsBurst || HEAVY.some((signal) => reading.signals.includes(signal))) return none
  if (settings.notices && elapsed(care.stretchFrom, at) >= LONG_USE)
    return show(words.care.notices.longUse(persona.name), { ...noticed, stretchFrom: at })
  // A reflection that finds no room tells nobody, so this is said once a day.
  if (state.memory.entries.length >= CAPACITY && care.fullOn !== today)
    return show(words.memory.full(CAPACITY), { fullOn: today })

  // A request would bring its receipt.
  const isLight = !inCare(care, scene) && !isWeighty(state, scene) && !mayAsk(reading.text)
  const isOffered = settings.notices && settings.registerCommands && settings.delivery === 'live'
  return isOffered && isLight && care.days >= 2 && !care.offered
    ? show(words.care.notices.canTextFirst(persona.name), { offered: true })
    : none
}
