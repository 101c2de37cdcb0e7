/** The agenda in a turn: what falls due, a word on their big days, her promises, and the count of her first texts. */
import { countShared } from '../../text/overlap.js'
import { agrees, readPledge } from '../../text/promise.js'
import { splitTime } from '../../text/time/scan.js'
import { attentionAt } from '../attention/state.js'
import { isCrisis } from '../care/state.js'
import { carryOut, withPending } from '../changes/turn.js'
import { linesById } from '../memory/journal.js'
import type { Scene } from '../scene.js'
import { herWords } from '../scene.js'
import type { State } from '../state.js'
import { drawsOnWeb } from '../turn/chats.js'
import { authored } from '../turn/frame.js'
import type { Module, Sent, Turn } from '../turn/module.js'
import { answersRequest } from '../turn/plan.js'
import { routineOf, silenceWord } from './check-in.js'
import { dueItems, firesAround, liftOpenQuiets, markSent, quietAt } from './items.js'
import { markOffered, markOutcomeKnown, recordGoodnight, weeklyWord, wordForTheirDay, worryWord } from './occasions.js'
import { recordAnswer, recordFirstText } from './outreach.js'
import type { Due, Remark } from './state.js'
import { momentOf, timingOf } from './times.js'
import { agendaCue } from './words.js'

/** The occasion that this reply may mention. A big day may come up even when the moment allows no small talk. */
function wordFor({ state, room, slot, has }: Turn, scene: Scene): Remark | undefined {
  if (!room.stays || slot.id === 'sleep' || has('insult') || attentionAt(state.attention, scene).pushed)
    return undefined
  const word = wordForTheirDay(state.agenda, scene) ?? weeklyWord(state.agenda, scene) ?? worryWord(state.agenda, scene)
  return word?.big || room.chats ? word : undefined
}

/** She may have no way to text first, so a repeating reminder carries her question after a silence. */
function wordWithReminder({ state, owed }: Turn, due: readonly Due[], scene: Scene): Remark | undefined {
  const repeats = state.agenda.items.some(({ id, series }) => series && due.some((each) => each.id === id))
  return owed.kind === 'reminder' && repeats && !quietAt(state.agenda, scene.at) ? silenceWord(state, scene) : undefined
}

/** Enters what she has agreed to, or has promised in so many words: 行，八点; 明早七点我叫你. */
function withPromise(state: State, { chat, owed, text, note }: Sent, scene: Scene): State {
  const { pending } = state.agenda
  const invited = pending?.kind === 'invite' && (note?.took || agrees(text)) ? pending : undefined
  const pledge = readPledge(text)
  // 晚上一起看电影 may get its hour from her answer.
  const { when, what } = invited ? { ...invited, when: `${invited.when} ${splitTime(text).when}` } : (pledge ?? {})
  const since = owed.kind === 'reply' ? Math.min(state.heardAt ?? scene.at, scene.at) : scene.at
  const moment = when === undefined ? undefined : momentOf(when, since, scene)
  const timing =
    moment && (moment.after || (moment.minute !== undefined && !moment.rough)) && timingOf(moment, since, scene)
  if (!timing || timing.start <= scene.at || firesAround(state.agenda, timing.start, scene)) return state
  const kind = invited || pledge?.together ? 'promise' : 'reminder'
  const { journal } = state.memory
  const lines = linesById(journal, scene.archive, [...(invited?.lines ?? []), journal.last])
  const item = { kind, text: what || splitTime(owed.text).rest } as const
  return carryOut(state, chat.id, { op: 'schedule', item, when: timing, lines }, 'reply', scene)
}

export const agenda: Module = {
  hear(state, { message, reading: { signals, text } }, scene) {
    const known = markOutcomeKnown(
      liftOpenQuiets(state.agenda, scene),
      (day) => (day.from ?? day.until) <= scene.at && countShared(day.text, text) > 0,
      scene,
    )
    const chat = message.oneShot ? state.outreach.chat : message.chat
    return {
      ...state,
      agenda: signals.includes('goodnight') ? recordGoodnight(known, scene) : known,
      outreach: recordAnswer(state.outreach, chat),
      // A reminder that has not gone out yet follows them to this chat.
      chats: state.chats.map((each) => (each.owed?.kind === 'reminder' ? { ...each, owed: undefined } : each)),
    }
  },

  plan(plan, turn, scene) {
    const { state, owed } = turn
    const isSentElsewhere = state.chats.some(
      (chat) =>
        chat.id !== turn.chat.id && (chat.owed?.kind === 'reminder' || chat.owed?.draft?.plan?.agenda?.due.length),
    )
    const due = isSentElsewhere ? [] : dueItems(state.agenda, scene)
    const busy = plan.memories?.length || due.length > 0 || answersRequest(plan)
    const word = owed.reason?.word ?? (busy ? wordWithReminder(turn, due, scene) : wordFor(turn, scene))
    return { agenda: due.length > 0 || word ? { due, word } : undefined }
  },

  commit(state, { owed, plan, text, note }, scene) {
    const { due = [], word } = plan.agenda ?? {}
    const first = owed.kind === 'reach'
    const taken =
      owed.kind !== 'reply' || note?.took === true || (word !== undefined && countShared(word.text, text) > 0)
    const greets = owed.reason?.occasion !== undefined
    const outreach = first ? recordFirstText(state.outreach, word?.big === true, greets, scene) : state.outreach
    const offers = word?.about === 'silence' && routineOf(state, scene).length > 0
    return {
      ...state,
      agenda: markSent(word ? markOffered(state.agenda, word.key, taken) : state.agenda, due, scene),
      outreach: offers ? { ...outreach, offeredOn: state.turn } : outreach,
    }
  },

  record(state, sent, scene) {
    const { owed, plan, text } = sent
    if (!text) return state
    // Nothing that is said in a crisis, or to do harm, is put on the agenda. Nor is her mention of an item that is there.
    const refused = isCrisis(owed.signals) || owed.signals.includes('harmful') || owed.signals.includes('forgery')
    const invited = state.agenda.pending?.kind === 'invite'
    const repeats = !invited && (plan?.agenda?.due.length || (plan && answersRequest(plan)))
    const next = refused || repeats || drawsOnWeb(owed) ? state : withPromise(state, sent, scene)
    return invited ? withPending(next, undefined) : next
  },

  cue({ agenda }, { state, owed, room }, scene) {
    const words = herWords(scene).agenda
    return [
      owed.kind === 'reach' && words.reach(scene.them),
      room.answers && state.agenda.pending?.kind === 'invite' && words.invited(scene.them),
      ...(agenda ? agendaCue(state, agenda, owed.kind === 'reply', scene) : []),
      owed.reason?.occasion && words.occasion(authored(owed.reason.occasion, scene)),
      owed.kind === 'reach' && !agenda?.due.length && words.maySkip,
    ]
  },
}
