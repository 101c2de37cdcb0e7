/** The book of what she owes each chat: entering a message in it, clearing a debt, and listing what falls due. */
import { dice as resume } from '../../base/random.js'
import { DAY, MINUTE } from '../../base/time.js'
import { FEELINGS } from '../../text/signals.js'
import { withReminder } from '../agenda/due.js'
import { attentionAt } from '../attention/rules.js'
import { inCare } from '../care/index.js'
import { awaitsWord } from '../changes/requests.js'
import type { DebtKind, Message, Receipt } from '../events.js'
import { mayWait } from '../leave/rules.js'
import type { Scene } from '../scene.js'
import type { Outcome, State } from '../state.js'
import { atWork, type Chat, chatOf, gather, isHostsOwn, type Owed, putChat, withReturn } from './chats.js'
import { timing } from './timing.js'

/** Nothing is put off for this long, so a later time was set by a clock that has since been corrected. */
const LONGEST_WAIT = 2 * DAY

const KEYS_KEPT = 20

/** The receipt for a message that a host delivers again, as it may after a crash. */
export function heardBefore(state: State, { chat, key }: Message, scene: Scene): Receipt | undefined {
  if (key === undefined) return undefined
  const { keys, owed, work } = chatOf(state.chats, chat)
  if (!keys?.includes(key)) return undefined
  if (owed?.kind !== 'reply') return { id: '', action: 'silent', dueAt: scene.at, notices: [], work }
  return { id: owed.id, action: 'reply', dueAt: owed.dueAt, notices: [], work: owed.work }
}

/**
 * Enters a message that she has heard. It replaces whatever that chat was owed, and takes over its messages.
 * `checkedIn`: she had asked whether they meant something grave, and so is waiting for this message.
 * `isUnread`: the reading will say what kind of moment it is, so the rules' guess at that counts for its timing alone.
 */
export function owe(
  state: State,
  event: Message,
  { work, checkedIn, isUnread }: Readonly<Record<'work' | 'checkedIn' | 'isUnread', boolean>>,
  scene: Scene,
): Outcome<Pick<Receipt, 'id' | 'action' | 'dueAt'>> {
  const { reading } = event
  const dice = resume(state.dice)
  const chat = chatOf(state.chats, event.chat, event.worked)
  const earlier = chat.owed?.kind === 'reply' && !chat.owed.redo && !chat.owed.work ? chat.owed : undefined
  const burst = gather(earlier, reading)
  const caring = inCare(state.care, scene)
  const urgent = work || caring || checkedIn || event.oneShot === true || event.awaited === true
  const when = timing(
    state,
    { burst, earlier, urgent, pushed: attentionAt(state.attention, scene).pushed, asked: awaitsWord(state, chat.id) },
    scene,
    dice,
  )

  const id = String(state.serial + 1)
  const owed: Owed | undefined = when && {
    id,
    kind: 'reply',
    ...burst,
    signals: burst.signals.filter((one) => !isUnread || !FEELINGS.includes(one) || earlier?.signals.includes(one)),
    ...when,
    dueAt: Math.max(when.dueAt, scene.at),
    since: earlier && !earlier.draft ? Math.min(earlier.since, scene.at) : scene.at,
    text: work ? '' : burst.text,
    image: event.image === true || earlier?.image === true,
    oneShot: event.oneShot === true,
    awaited: event.awaited,
    work,
    failures: 0,
    redo: false,
    draft: undefined,
  }
  // She does not come back into someone's work, after their goodbye, or from an errand that care has called off.
  const released = work || caring || reading.signals.includes('goodbye')
  const keys = event.key === undefined ? chat.keys : [...(chat.keys ?? []), event.key].slice(-KEYS_KEPT)
  const tools = chat.tools || event.worked || undefined
  const promised = released ? undefined : chat.promised
  const entered = {
    ...(work ? atWork(chat, scene.at) : chat),
    work,
    tools,
    owed,
    keys,
    promised,
    failedWork: undefined,
  }
  const others = state.chats.map((other) => (other.owed?.kind === 'reach' ? { ...other, owed: undefined } : other))
  return {
    state: {
      ...state,
      dice: dice.position,
      serial: state.serial + 1,
      chats: putChat(others, withReturn(entered, `${id}r`, scene.at)),
      away: caring ? undefined : state.away,
      last: undefined,
    },
    effects: { id, action: owed ? 'reply' : 'silent', dueAt: owed?.dueAt ?? scene.at },
  }
}

/** The chat is owed nothing more, but for a return that she has promised it. */
export function cleared(state: State, chat: Chat, scene: Scene): State {
  const promised = chat.owed?.kind === 'return' && chat.promised?.at === chat.owed.dueAt ? undefined : chat.promised
  const serial = state.serial + 1
  const next = withReturn({ ...chat, promised, owed: undefined }, String(serial), scene.at)
  return { ...state, serial, chats: putChat(state.chats, next) }
}

export interface Debt {
  readonly id: string
  readonly kind: DebtKind
  readonly dueAt: number
  /** Why it waits, if for more than a moment. */
  readonly held?: 'away' | 'sleep'
  readonly chat: string
  /** How often the model has failed on it, and why it last did. Missing until it has. */
  readonly failures?: number
  readonly cause?: string
}

/** What a host must deliver, and when. Work is not listed: the host answers it in its own turn. */
export function debts(state: State, scene: Scene): Debt[] {
  const waitsAreOff = !mayWait(scene) || inCare(state.care, scene)
  return withReminder(state, scene).chats.flatMap(({ id: chat, owed }) => {
    if (!owed || isHostsOwn(owed)) return []
    const clockWentBack = scene.at < owed.since - MINUTE || owed.dueAt > scene.at + LONGEST_WAIT
    const atOnce = clockWentBack || (waitsAreOff && owed.kind === 'reply' && owed.failures === 0)
    return [
      {
        chat,
        id: owed.id,
        kind: owed.kind,
        held: owed.held,
        dueAt: atOnce ? Math.min(owed.dueAt, scene.at) : owed.dueAt,
        ...(owed.failures > 0 && { failures: owed.failures, cause: owed.cause }),
      },
    ]
  })
}
