/** The book of what she owes each chat: entering a message in it, drafting its cue, and listing what falls due. */
import { dice as resume } from '../../base/random.js'
import { elapsed, HOUR, MINUTE } from '../../base/time.js'
import type { Reading } from '../../text/signals.js'
import type { Composition, Message, Outcome, Receipt } from '../events.js'
import { hasExpired, hindrance } from '../modules/agenda/outreach.js'
import { attentionAt } from '../modules/attention/index.js'
import { inCare } from '../modules/care/index.js'
import { livedSlot, mayWait } from '../modules/leave.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { briefing, needsBriefing } from '../words/briefing.js'
import { cue, workCue } from '../words/cue.js'
import { joined } from '../words/frame.js'
import { personaSection, standingSection } from '../words/sections.js'
import { type Chat, chatOf, gather, type Owed, type Plan, putChat, withReturn } from './records.js'
import { timing } from './timing.js'

/** A host may compose this early, to make up for the model's own time. */
const EARLY = MINUTE
/** "I'm back" makes no sense later than this. */
const RETURN_KEEPS = 12 * HOUR

/** Enters a message that she has heard. It replaces whatever that chat was owed, and takes over its messages. */
export function owe(
  state: State,
  event: Message,
  reading: Reading,
  work: boolean,
  scene: Scene,
): Outcome<Pick<Receipt, 'id' | 'action' | 'dueAt'>> {
  const dice = resume(state.dice)
  const chat = chatOf(state.chats, event.chat, event.worked)
  const earlier = chat.owed?.kind === 'reply' && !chat.owed.redo && !chat.owed.work ? chat.owed : undefined
  const burst = gather(earlier, reading)
  const caring = inCare(state.care, scene)
  const urgent = work || caring || event.oneShot === true
  const when = timing(
    state,
    { burst, earlier, urgent, pushed: attentionAt(state.attention, scene).pushed },
    scene,
    dice,
  )

  const id = String(state.serial + 1)
  const owed: Owed | undefined = when && {
    id,
    kind: 'reply',
    ...burst,
    ...when,
    since: earlier && !earlier.draft ? Math.min(earlier.since, scene.at) : scene.at,
    text: work ? '' : burst.text,
    image: event.image === true || earlier?.image === true,
    oneShot: event.oneShot === true,
    work,
    failures: 0,
    redo: false,
    draft: undefined,
  }
  // She does not come back into someone's work, after their goodbye, or from an errand that care has called off.
  const released = work || caring || reading.signals.includes('goodbye')
  const entered = { ...chat, work, worked: chat.worked || work, owed, promised: released ? undefined : chat.promised }
  const others = state.chats.map((other) => (other.owed?.kind === 'reach' ? { ...other, owed: undefined } : other))
  return {
    state: {
      ...state,
      dice: dice.position,
      serial: state.serial + 1,
      chats: putChat(others, withReturn(entered, `${id}r`, scene.at)),
      away: caring ? undefined : state.away,
      last: undefined,
      outreach: work
        ? state.outreach
        : { ...state.outreach, chat: event.oneShot ? state.outreach.chat : chat.id, unanswered: 0 },
    },
    effects: { id, action: owed ? 'reply' : 'silent', dueAt: owed?.dueAt ?? scene.at },
  }
}

/** A message of her own is checked again at the moment of sending. */
export const isCalledOff = (state: State, owed: Owed, scene: Scene): boolean =>
  !owed.redo &&
  ((owed.kind === 'reach' && (hasExpired(owed, scene) || hindrance(state, scene) !== undefined)) ||
    (owed.kind === 'return' && elapsed(owed.dueAt, scene.at) > RETURN_KEEPS))

/** How she comes back, if this reply is her first since leaving. */
export function backWords(state: State, { owed, promised }: Chat, scene: Scene): string | undefined {
  if (promised && (owed?.kind === 'return' || promised.at <= scene.at + EARLY)) {
    return elapsed(promised.at, scene.at) > RETURN_KEEPS ? undefined : promised.back
  }
  return owed?.held === 'away' ? state.away?.back : undefined
}

/** Writes the cue for a plan, and keeps it so that asking again gives the same. */
export function drafted(
  state: State,
  { chat, owed, plan, care }: { chat: Chat; owed: Owed; plan?: Plan; care: readonly string[] },
  scene: Scene,
): Outcome<Composition> {
  // An earlier draft may never have reached the model, and neither may what it told.
  const briefs = plan !== undefined && (needsBriefing(state, chat, scene) || owed.draft !== undefined)
  const slot = livedSlot(state, scene)
  const { text, cued } = plan
    ? cue(state, { owed, plan, slot, careWords: care, cued: briefs ? undefined : chat.cued }, scene)
    : { text: workCue(care, scene), cued: chat.cued }
  const ready = {
    ...owed,
    draft: { at: scene.at, briefing: briefs ? briefing(state, owed.text, scene) : '', cue: text, plan },
  }
  return {
    state: { ...state, chats: putChat(state.chats, { ...chat, cued, owed: ready }) },
    effects: composed(state, ready, scene),
  }
}

export const sections = (state: State, scene: Scene): Pick<Composition, 'persona' | 'standing'> => ({
  persona: personaSection(state, scene),
  standing: standingSection(state, scene),
})

export const composed = (state: State, owed: Owed | undefined, scene: Scene): Composition => ({
  ...sections(state, scene),
  cue: joined([owed?.draft?.briefing, owed?.draft?.cue], '\n'),
  stale: !owed,
  work: owed?.work ?? false,
})

export type Debt = Pick<Owed, 'id' | 'kind' | 'dueAt' | 'held'> & {
  readonly chat: string
}

/** What a host must deliver, and when. Work is not listed: the host answers it in its own turn. */
export function debts(state: State, scene: Scene): Debt[] {
  const waitsAreOff = !mayWait(scene) || inCare(state.care, scene)
  return state.chats.flatMap(({ id: chat, owed }) => {
    if (!owed || owed.work) return []
    const clockWentBack = scene.at < owed.since - MINUTE
    const atOnce = clockWentBack || (waitsAreOff && owed.kind === 'reply' && owed.failures === 0)
    return [
      {
        chat,
        id: owed.id,
        kind: owed.kind,
        held: owed.held,
        dueAt: atOnce ? Math.min(owed.dueAt, scene.at) : owed.dueAt,
      },
    ]
  })
}
