/** A reply falls due: its plan and its cue are kept as a draft, so that asking again gives the same. */
import { dice as resume } from '../../base/random.js'
import { MINUTE } from '../../base/time.js'
import { wellFormed } from '../../text/quote.js'
import type { Composition, Due } from '../events.js'
import { livedSlot } from '../leave/rules.js'
import { standIn } from '../reading/rules.js'
import type { Scene } from '../scene.js'
import type { Outcome, State } from '../state.js'
import { type Chat, findOwed, type Owed, putChat } from './chats.js'
import { cleared } from './debts.js'
import { joined } from './frame.js'
import type { Module, Turn } from './module.js'
import type { Plan } from './plan.js'
import { bareCue, briefingOf, cueOf, modulesFor, needsBriefing, sectionsOf } from './prompt.js'
import { roomOf } from './room.js'
import { isCalledOff } from './text-first.js'

/** A cue older than this tells the wrong time, so it is planned again. */
const DRAFT_KEEPS = 10 * MINUTE

export function draft(modules: readonly Module[], state: State, event: Due, scene: Scene): Outcome<Composition> {
  const waiting = findOwed(state.chats, event.id)
  // The reply waits for no reading that has not come by now.
  const read =
    waiting?.owed.kind === 'reply' && !waiting.owed.work ? standIn(modules, state, waiting.chat.id, scene) : state
  const next = drafted(modules, read, event, scene)
  const { chat, owed } = findOwed(next.chats, event.id) ?? {}
  const effects = {
    ...sectionsOf(modulesFor(modules, chat), next, scene),
    cue: wellFormed(joined([owed?.draft?.briefing, owed?.draft?.cue], '\n')),
    stale: !owed,
    work: owed?.work ?? false,
    kind: owed?.work ? ('work' as const) : (owed?.kind ?? 'reply'),
  }
  return { state: next, effects }
}

function drafted(modules: readonly Module[], state: State, event: Due, scene: Scene): State {
  const found = findOwed(state.chats, event.id)
  if (!found) return state
  const { owed } = found
  const chat = owed.kind === 'reply' && !owed.work ? { ...found.chat, talked: true } : found.chat
  if (isCalledOff(state, owed, scene)) return cleared(state, chat, scene)
  if (owed.draft && (owed.redo || Math.abs(scene.at - owed.draft.at) < DRAFT_KEEPS)) return state
  const keep = (draft: Owed['draft'], cued: Chat['cued']): readonly Chat[] =>
    putChat(state.chats, { ...chat, cued, owed: { ...owed, draft } })
  if (owed.work)
    return { ...state, chats: keep({ at: scene.at, briefing: '', cue: bareCue(state, owed, scene) }, chat.cued) }

  const briefs = needsBriefing(state, chat, scene)
  const slot = livedSlot(state, scene)
  const turn: Turn = {
    state,
    chat,
    owed,
    event,
    slot,
    room: roomOf(state, owed, slot, scene),
    has: (signal) => owed.signals.includes(signal),
    cued: briefs ? undefined : chat.cued,
  }
  const dice = resume(state.dice)
  const parts: Partial<Plan> = {}
  for (const module of modules) Object.assign(parts, module.plan?.(parts, turn, scene, dice))
  // Every field that a plan must have is some module's part.
  const plan = parts as Plan
  const { cue, cued } = cueOf(modules, plan, turn, scene)
  const briefing = briefs ? briefingOf(modulesFor(modules, chat), turn, scene) : ''
  return { ...state, dice: dice.position, chats: keep({ at: scene.at, briefing, cue, plan }, cued) }
}
