/**
 * The reading: one side call for each burst of talk, made before she replies. It says whether the lines can wait, what
 * kind of moment it is, and what was asked for, so that her cue is true. Its purpose is called `glance`.
 */
import { cited, type ModelJson } from '../../text/model-json.js'
import { readMessage } from '../../text/read/index.js'
import { isBare } from '../../text/read/turn.js'
import { asksForReminder } from '../../text/requests/index.js'
import { fold } from '../../text/script.js'
import { withoutCodes } from '../../text/secrets.js'
import { FEELINGS, type Signal } from '../../text/signals.js'
import { unconfirmed } from '../agenda/index.js'
import { raiseAlarm } from '../care/turn.js'
import { awaiting, awaitsWord, receipts, request } from '../changes/requests.js'
import type { Glanced, Message, Read } from '../events.js'
import type { Line } from '../memory/archive.js'
import { amend, linesWith } from '../memory/journal.js'
import { glances, later, type Scene } from '../scene.js'
import type { Outcome, State } from '../state.js'
import { atWork, type Chat, chatOf, type Owed, withChat } from '../turn/chats.js'
import { interrupt } from '../turn/interruptions.js'
import type { Felt, Module } from '../turn/module.js'
import { answerIn, signalsIn, type Urgency } from './answer.js'
import { askedShape, type Shown, wantedBy } from './asked.js'
import { slipped } from './call-counts.js'
import { feel, standIn, takeRequests, unlessBarred } from './rules.js'
import { isLeftWaiting, linesToRead, MOST_UNREAD } from './unread.js'

const MOST_ASKED = 20
/** With no reading to go by, these are not left waiting. */
const UNSAFE_TO_LEAVE: readonly Signal[] = ['low', 'doubtful']
/** How they treat her. Where the rules have misread that, the character's own rules on words would too. */
const STANCES: readonly Signal[] = ['praise', 'affection', 'scold', 'slight', 'insult']

const FORGETS = /忘|删|别记|\b(?:forget|delete|erase)\b/
const askingToForget = (burst: readonly Line[]): Line[] =>
  burst.filter(({ text }) => burst.length === 1 || FORGETS.test(fold(text))).slice(-1)

/** A cry for help is answered without waiting for one. A bare 嗯 gets one only if it may confirm a reminder. */
export const awaitsGlance = (
  { agenda }: State,
  { reading: { text, signals }, byRule }: Message,
  scene: Scene,
): boolean =>
  glances(scene) &&
  !byRule &&
  (!isBare(text) || agenda.items.some((item) => unconfirmed(agenda, item, scene))) &&
  !['distress', 'anchor', 'status'].some((signal) => signals.includes(signal as Signal))

/** Nothing that is asked for beside a cry for help is carried out. A reminder would be relied on, so that is said. */
const heldBack = (state: State, chat: string, lines: readonly Line[], scene: Scene, json?: ModelJson): State =>
  lines.some(({ text }) => asksForReminder(text)) ||
  json?.items('do', askedShape, MOST_ASKED).some(({ op }) => op === 'remind')
    ? request(state, chat, { op: 'miss', why: 'held' }, 'rule', scene)
    : state

/** Leaves the line just heard for the reading, or has the rules take it now. */
export function entered(
  modules: readonly Module[],
  state: State,
  message: Message,
  line: Line | undefined,
  scene: Scene,
): State {
  const { chat, reading } = message
  if (line && awaitsGlance(state, message, scene)) {
    const known = chatOf(state.chats, chat)
    const lines = [...linesToRead(known, scene), { id: line.id, at: line.at }].slice(-MOST_UNREAD)
    return withChat(state, chat, { unread: { ...known.unread, lines } })
  }
  const felt = feel(modules, state, chat, { ...reading, at: scene.at }, scene)
  if (!line) return felt
  return reading.signals.includes('distress')
    ? heldBack(felt, chat, [line], scene)
    : takeRequests(felt, chat, line, reading, scene)
}

/** A reading that finds no request is overruled if the whole burst is one reminder that the rules understand. */
function overlooked(state: State, chat: string, [line, other]: readonly Line[], scene: Scene): State {
  if (!line || other) return state
  const reading = readMessage(line.text)
  const requests = reading.requests.filter(({ kind, when }) => kind === 'remind' && when)
  const isTaken = state.changes.records.some(({ lines }) => lines.includes(line.id))
  return isTaken || requests.length === 0 ? state : takeRequests(state, chat, line, { ...reading, requests }, scene)
}

function withAsked(state: State, { glance }: Read, json: ModelJson, lines: readonly Line[], scene: Scene): State {
  const { chat } = glance
  const there = linesWith(state.memory.journal, scene.archive, glance.lines)
  const shown: Shown = { ids: glance.ids, lines: glance.lines.map((id) => there.find((line) => line.id === id)) }
  const milestone = signalsIn(json).includes('milestone')
  const next = json.items('do', askedShape, MOST_ASKED).reduce((now, asked) => {
    const named = there.filter((line) => line.who === 'user' && cited(asked.line, glance.lines).includes(line.id))
    const isNew = named.some(({ id }) => glance.reads.includes(id))
    // A request may have begun in an earlier line, as one that lacked its time does.
    const sources = isNew ? named : [...named, ...lines]
    // A forget takes its own lines along, so it gets no more of the burst than what may have asked for it.
    const own = asked.op === 'forget' && !isNew ? [...named, ...askingToForget(lines)] : sources
    const at = own.at(-1)?.at ?? scene.at
    if (asked.op === 'invite')
      return awaiting(now, {
        kind: 'invite',
        what: asked.text ?? '',
        when: asked.at?.[0] ?? '',
        at,
        lines: own.map(({ id }) => id),
      })
    const wanted = wantedBy(now, { ...asked, milestone }, shown, later(scene, at))
    const isDone = ({ id }: Line): boolean =>
      state.changes.records.some(
        (record) => record.lines.includes(id) && [record.op, 'miss'].includes(wanted?.op ?? ''),
      )
    if (!wanted || (named.length > 0 ? named : lines).every(isDone)) return now
    return request(now, chat, { ...unlessBarred(wanted, sources), lines: own }, 'reading', scene)
  }, state)
  if (json.slips === 0) return json.kept > 0 ? next : overlooked(next, chat, lines, scene)
  const counted = { ...next, sideCalls: slipped(next.sideCalls, 'glance') }
  const lostRequest = json.fields.do !== undefined || lines.some(({ text }) => readMessage(text).asks)
  return lostRequest ? request(counted, chat, { op: 'miss', why: 'missed' }, 'reading', scene) : counted
}

/** The lines move her as one message, which is the fullest of them. */
function feltOf(lines: readonly Line[], signals: readonly Signal[]): Felt | undefined {
  const [fullest] = lines.toSorted((a, b) => b.text.length - a.text.length)
  if (!fullest) return undefined
  const reading = readMessage(fullest.text)
  const own = lines
    .map(({ text }) => readMessage(text))
    .filter((each) => each.signals.every((signal) => !STANCES.includes(signal) || signals.includes(signal)))
    .map((each) => each.own)
  const others = reading.signals.filter((signal) => !FEELINGS.includes(signal))
  return { ...reading, signals: [...others, ...signals], own: own.join('\n'), at: fullest.at }
}

/** Folding changes a length a little, so only a real loss counts. */
const isCut = ({ text, length }: Owed): boolean => text !== '' && length > text.length + 50

/** More messages may have come meanwhile, and whatever brings her back holds for them too. */
function timed(state: State, id: string, found: Urgency | undefined, scene: Scene): State {
  const chat = chatOf(state.chats, id)
  const { owed } = chat
  if (owed?.kind !== 'reply' || owed.work || owed.draft) return state
  const atOnce = { ...owed, dueAt: Math.min(owed.dueAt, scene.at), held: undefined }
  const owing = (next: Owed, more?: Partial<Chat>): State => withChat(state, id, { ...more, owed: next })
  if (found === 'danger') {
    const signals = [...new Set<Signal>(['distress', 'low', ...owed.signals.filter((signal) => signal !== 'doubtful')])]
    return owing({ ...atOnce, signals, found }, { promised: undefined })
  }
  if (found === 'task')
    return owing({ ...atOnce, work: true, text: '', found }, { ...atWork(chat, scene.at), promised: undefined })
  if (!isLeftWaiting(chat, scene)) return state
  // A message that is too long for her cue is not left on the reading's word either.
  const mayBeGrave = found ? isCut(owed) : UNSAFE_TO_LEAVE.some((signal) => owed.signals.includes(signal))
  if (found === 'answer' || mayBeGrave)
    return interrupt(
      owing({ ...atOnce, found: found === 'answer' ? found : undefined }),
      { type: 'wake', at: scene.at },
      scene,
    )
  // Somebody who has asked for a reminder is waiting to hear that it is set.
  return awaitsWord(state, id) ? owing(atOnce) : state
}

/** Work is not remembered, but only the user destroys a line. Unless the model says which lines were the task, it is the last. */
function withoutWork(state: State, { glance }: Read, json: ModelJson | undefined, lines: readonly Line[]): State {
  const named = cited(json?.fields.work, glance.lines).filter((id) => lines.some((line) => line.id === id))
  const ids = named.length > 0 ? named : lines.slice(-1).map(({ id }) => id)
  const journal = amend(state.memory.journal, { how: 'hush', ids })
  const tail = journal.tail.map((line) => (ids.includes(line.id) ? { ...line, text: withoutCodes(line.text) } : line))
  return { ...state, memory: { ...state.memory, journal: { ...journal, tail } } }
}

/** Takes in the model's answer, or that there was none. */
export function endGlance(modules: readonly Module[], before: State, event: Read, scene: Scene): Outcome<Glanced> {
  const { chat: id, reads } = event.glance
  // Lines that the provider refuses are not left waiting.
  const answer = answerIn(event.refused ? 'answer' : (event.text ?? ''))
  const { urgency, json } = answer ?? {}
  const { unread, owed } = chatOf(before.chats, id)
  const lines = linesWith(before.memory.journal, scene.archive, reads).filter((line) =>
    unread?.lines.some((each) => each.id === line.id),
  )
  const isTask = urgency === 'task' && owed?.kind === 'reply' && !owed.draft
  let state =
    event.text !== undefined && !answer ? { ...before, sideCalls: slipped(before.sideCalls, 'glance') } : before
  let help: string[] = []
  if (urgency === 'danger') {
    const since = Math.min(lines[0]?.at ?? scene.at, scene.at)
    const alarmed = modules.reduce((now, module) => module.alarm?.(now, since, scene) ?? now, state)
    const alarm = raiseAlarm(alarmed, scene)
    state = heldBack(alarm.state, id, lines, scene, json)
    help = alarm.result
  } else if (json && lines.length > 0) {
    const signals = [...signalsIn(json), ...(urgency === 'answer' ? (['serious'] as const) : [])]
    const fresh = lines.filter((line) => unread?.lines.some((each) => each.id === line.id && !each.ruled))
    const felt = isTask ? undefined : feltOf(fresh, signals)
    state = withAsked(felt ? feel(modules, state, id, felt, scene) : state, event, json, lines, scene)
  } else state = standIn(modules, state, id, scene, reads)
  if (isTask) state = withoutWork(state, event, json, lines)
  const rest = chatOf(state.chats, id).unread?.lines.filter((line) => !answer || !reads.includes(line.id)) ?? []
  const failedAt = answer ? unread?.failedAt : scene.at
  state = withChat(state, id, { unread: rest.length > 0 ? { lines: rest, failedAt } : undefined })
  const { state: told, result } = receipts(timed(state, id, urgency, scene), id, scene)
  const now = chatOf(told.chats, id).owed
  return {
    state: told,
    effects: { dueAt: now?.dueAt ?? scene.at, work: now?.work ?? false, notices: [...help, ...result] },
  }
}
