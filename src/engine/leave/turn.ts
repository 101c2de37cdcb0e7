/** Leaving in a turn: going off, coming back, and what her words commit her to. */
import { elapsed, MINUTE } from '../../base/time.js'
import { readPledge } from '../../text/promise.js'
import { firesAround } from '../agenda/items.js'
import { herWords, type Scene } from '../scene.js'
import { outlastsGoodbye, withChat } from '../turn/chats.js'
import { authored, clauses, type Part } from '../turn/frame.js'
import type { Module, Turn } from '../turn/module.js'
import { isCaring, type Plan, speaksOfAgenda } from '../turn/plan.js'
import { isHeavy, talksAtNight } from '../turn/room.js'
import { RETURN_KEEPS } from '../turn/text-first.js'
import { commitmentOf, OWN_RETURN, planLeave } from './rules.js'

/** Having woken to talk, she stays awake for this long. */
const SITS_UP = 10 * MINUTE
/** A host may compose this early, to make up for the model's own time. */
const EARLY = MINUTE
const LATE = 20 * MINUTE

/** How she comes back, if this reply is her first since leaving. */
function backWords({ state, owed, chat: { promised } }: Turn, scene: Scene): string | undefined {
  if (promised && (owed.kind === 'return' || promised.at <= scene.at + EARLY)) {
    return elapsed(promised.at, scene.at) > RETURN_KEEPS ? undefined : promised.back
  }
  return owed.held === 'away' ? state.away?.back : undefined
}

/** Why she writes now, when it is not simply her turn. */
function timingWords({ back }: Plan, { owed, slot }: Turn, scene: Scene): Part[] {
  const words = herWords(scene).leave
  const late = elapsed(owed.kind === 'return' ? owed.dueAt : owed.since, scene.at) > LATE
  if (owed.kind === 'reach' || (owed.kind === 'reminder' && !back)) return []
  if (back)
    return [
      back === OWN_RETURN ? words.ownReturn : authored(back, scene),
      late && owed.kind === 'return' && words.laterThanPromised,
    ]
  if (owed.held === 'sleep' && slot.id !== 'sleep') return [words.sawOnWaking]
  return [late && words.sawLate]
}

function leaveWords({ leave }: Plan, scene: Scene): Part {
  if (!leave) return undefined
  const words = herWords(scene).leave
  const why = authored(leave.why, scene)
  return leave.back === undefined ? words.bedtime(why) : words.errand(why, Math.ceil(leave.lasts / MINUTE))
}

export const leave: Module = {
  plan(plan, turn, scene, dice) {
    const { state, owed, room, slot } = turn
    const back = backWords(turn, scene)
    const calm = room.stays && !room.tender && !isHeavy(state, scene) && !back && !plan.plays && !speaksOfAgenda(plan)
    // With nobody there for her return, she does not say that she is off.
    const leave = calm && !owed.oneShot && !owed.awaited ? planLeave(state, slot, scene, dice) : undefined
    const sitsUp = (slot.id === 'sleep' && talksAtNight(turn, scene)) || undefined
    // An errand would take the place of a return that she has promised for later.
    return { back, sitsUp, leave: leave?.back !== undefined && turn.chat.promised ? undefined : leave }
  },
  commit(before, { chat, plan }, scene) {
    const state = plan.sitsUp ? { ...before, awakeUntil: scene.at + SITS_UP } : before
    return plan.back === undefined ? state : withChat({ ...state, away: undefined }, chat.id, { promised: undefined })
  },
  record(state, { chat: { id }, owed, plan, text, note }, scene) {
    if (!text || owed.oneShot || (plan && isCaring(plan))) return state
    const { away, promised } = commitmentOf(plan?.leave, { text, backInMinutes: note?.backInMinutes }, scene)
    if (owed.signals.includes('goodbye') && !outlastsGoodbye(promised, scene.at)) return state
    // 三点叫你 is a reminder, which the agenda keeps and which a return would only repeat.
    const isReminder = !plan?.leave && promised && (readPledge(text) || firesAround(state.agenda, promised.at, scene))
    if (!promised || isReminder || plan?.agenda?.due.length) return state
    return withChat({ ...state, away: away ?? state.away }, id, { promised })
  },

  cue: (plan, turn, scene) => [clauses(timingWords(plan, turn, scene), scene), leaveWords(plan, scene)],
}
