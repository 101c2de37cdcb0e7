/** A reply falls due: its plan and its cue are kept as a draft, so that asking again gives the same. */
import { dice } from '../../base/random.js'
import { MINUTE } from '../../base/time.js'
import { wellFormed } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import type { Composition, Due } from '../events.js'
import { livedSlot } from '../leave/rules.js'
import { readByRules } from '../reading/rules.js'
import type { Scene } from '../scene.js'
import type { Outcome, State } from '../state.js'
import { type Chat, findOwed, type Owed, putChat, withChat } from './chats.js'
import { clearDebt } from './debts.js'
import { joined } from './frame.js'
import type { Module, Turn } from './module.js'
import type { Plan } from './plan.js'
import { bareCue, briefingOf, cueOf, sectionsOf } from './prompt.js'
import { roomOf } from './room.js'
import { isCalledOff } from './text-first.js'

/** A cue older than this tells the wrong time, so it is planned again. */
const DRAFT_KEEPS = 10 * MINUTE

const isTalk = ({ kind, work }: Owed): boolean => kind === 'reply' && !work

/** A chat gets a briefing before its first cue of a conversation or a day, and again after compaction. */
const needsBriefing = (state: State, { cued, owed }: Chat, scene: Scene): boolean =>
  // With `plain` delivery the last cue is replaced rather than kept, so each must stand alone.
  scene.settings.delivery === 'plain' ||
  cued?.conversation !== state.conversation.number ||
  cued.date !== scene.date ||
  // An earlier draft may never have reached the model, and neither may what it told.
  owed?.draft !== undefined

export function draft(modules: readonly Module[], before: State, event: Due, scene: Scene): Outcome<Composition> {
  const waiting = findOwed(before.chats, event.id)
  // If the reading has not come by now, the rules stand in for it.
  const read = waiting && isTalk(waiting.owed) ? readByRules(modules, before, waiting.chat.id, scene) : before
  const state = withDraft(modules, read, event.id, scene)
  const { chat, owed } = findOwed(state.chats, event.id) ?? {}
  const { persona, standing } = sectionsOf(modules, state, scene, chat)
  const cue = wellFormed(joined([owed?.draft?.briefing, owed?.draft?.cue], '\n'))
  const work = owed?.work ?? false
  return {
    state,
    effects: { persona, standing, cue, stale: !owed, work, kind: work ? 'work' : (owed?.kind ?? 'reply') },
  }
}

function withDraft(modules: readonly Module[], state: State, id: string, scene: Scene): State {
  const found = findOwed(state.chats, id)
  if (!found) return state
  const { owed } = found
  const { at } = scene
  if (isCalledOff(state, owed, scene)) return clearDebt(state, found.chat, scene)
  if (owed.draft && (owed.redo || Math.abs(at - owed.draft.at) < DRAFT_KEEPS)) return state
  const chat = isTalk(owed) && !found.chat.talked ? { ...found.chat, talked: true } : found.chat
  if (owed.work)
    return withChat(state, chat.id, {
      owed: { ...owed, draft: { at, briefing: '', cue: bareCue(state, owed, scene) } },
    })

  const briefs = needsBriefing(state, chat, scene)
  const slot = livedSlot(state, scene)
  const has = (signal: Signal): boolean => owed.signals.includes(signal)
  const room = roomOf(state, owed, slot, scene)
  const turn: Turn = { state, chat, owed, slot, room, has, cued: briefs ? undefined : chat.cued }
  const chance = dice(state.dice)
  const parts: Partial<Plan> = {}
  for (const module of modules) if (module.plan) Object.assign(parts, module.plan(parts, turn, scene, chance))
  // Every field that a plan must have is some module's part.
  const plan = parts as Plan
  const { cue, cued } = cueOf(modules, plan, turn, scene)
  const draft = { at, briefing: briefs ? briefingOf(modules, turn, scene) : '', cue, plan }
  return { ...state, dice: chance.position, chats: putChat(state.chats, { ...chat, cued, owed: { ...owed, draft } }) }
}
