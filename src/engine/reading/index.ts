/**
 * The reading: one side call for each burst of talk, made before she replies. It says whether the lines can wait, what
 * kind of moment it is, and what was asked for, so that her cue is true. Its purpose and its setting are called `glance`.
 */

import { verbatim } from '../../base/shape.js'
import { fold } from '../../text/fold.js'
import { cited, type ModelJson, validItems, wordShape } from '../../text/model-json.js'
import { isOnlyFiller } from '../../text/read/dialogue.js'
import { readMessage } from '../../text/read/index.js'
import { asksForReminder } from '../../text/requests/index.js'
import { withoutCodes } from '../../text/secrets.js'
import { FEELINGS, type Signal } from '../../text/signals.js'
import { mayAnswerOffer } from '../agenda/check-in.js'
import { unconfirmed } from '../agenda/items.js'
import { raiseAlarm } from '../care/turn.js'
import { carryOut, decline, hasResultToTell, takeReceipts, withPending } from '../changes/turn.js'
import type { Glance, Glanced, Message, Read } from '../events.js'
import { FORMS } from '../memory/forms.js'
import { linesById, markLines } from '../memory/journal.js'
import { type Line, saidAt } from '../memory/line.js'
import { lookupIn, wantsAnything } from '../memory/lookup.js'
import { describePictures } from '../memory/pictures.js'
import { glances, later, type Scene } from '../scene.js'
import type { Outcome, State } from '../state.js'
import { moveShape, takeMove } from '../together/reading.js'
import { atWork, chatOf, withChat } from '../turn/chats.js'
import { interrupt } from '../turn/interruptions.js'
import type { Felt, Module } from '../turn/module.js'
import { askForSearch, withCity } from '../web/turn.js'
import { askedIn, parseReading, requestFor, shownId, signalsIn, type Urgency } from './answer.js'
import { countBadAnswer } from './call-counts.js'
import { feel, hasOwnWords, isBarred, readByRules, takeRequests, unlessBarred, unlessForeign } from './rules.js'
import { isLeftWaiting, linesToRead, MOST_UNREAD } from './unread.js'

const MOST_MOVES = 4
const NEEDS_NO_READING: readonly Signal[] = ['distress', 'anchor', 'status']
/** With no reading to go by, these are not left waiting. */
const UNSAFE_TO_LEAVE: readonly Signal[] = ['low', 'doubtful']
/** How the user treats her. Where the rules have misjudged that, the character's own rules on words would too. */
const STANCES: readonly Signal[] = ['praise', 'affection', 'scold', 'slight', 'insult']

/** A cry for help is answered without waiting for a reading. A bare 嗯 gets one only if it may confirm a reminder, or pause one. */
export const needsReading = (
  state: State,
  { reading: { text, signals }, byRule, pictures }: Message,
  scene: Scene,
): boolean =>
  glances(scene) &&
  !byRule &&
  (!isOnlyFiller(text) ||
    pictures !== undefined ||
    mayAnswerOffer(state) ||
    state.agenda.items.some((item) => unconfirmed(state.agenda, item, scene))) &&
  !NEEDS_NO_READING.some((signal) => signals.includes(signal))

/** Nothing that is asked for beside a cry for help is carried out. A reminder would be relied on, so that is said. */
function declineReminder(state: State, chat: string, lines: readonly Line[], json?: ModelJson): State {
  const asks =
    lines.some(({ text }) => asksForReminder(text)) || (json && askedIn(json).some(({ op }) => op === 'remind'))
  return asks ? decline(state, chat, 'held') : state
}

/** Queues the line just heard for the reading, or has the rules take it now. */
export function queueForReading(
  modules: readonly Module[],
  state: State,
  message: Message,
  line: Line | undefined,
  scene: Scene,
): State {
  const { chat, reading: analysis } = message
  if (line && needsReading(state, message, scene)) {
    const known = chatOf(state.chats, chat)
    const lines = [...linesToRead(known, scene), { id: line.id, at: line.at }].slice(-MOST_UNREAD)
    return withChat(state, chat, { unread: { ...known.unread, lines } })
  }
  const felt = feel(modules, state, chat, { at: scene.at, lines: line ? [line.id] : [], ...analysis }, scene)
  if (!line) return felt
  return analysis.signals.includes('distress')
    ? declineReminder(felt, chat, [line])
    : takeRequests(felt, chat, line, analysis, scene)
}

/** A reading that finds no request is overruled if the whole burst is one reminder that the rules understand. */
function takeOverlooked(state: State, chat: string, [line, other]: readonly Line[], scene: Scene): State {
  if (!line || other) return state
  const analysis = readMessage(line.text)
  const requests = analysis.requests.filter(({ kind, when }) => kind === 'remind' && when)
  const isTaken = requests.length === 0 || state.changes.records.some(({ lines }) => lines.includes(line.id))
  return isTaken ? state : takeRequests(state, chat, line, { ...analysis, requests }, scene)
}

/** Carries out what the model says was asked for in the `burst`. */
function takeAsked(state: State, call: Glance, json: ModelJson, burst: readonly Line[], scene: Scene): State {
  const { chat, ids } = call
  const shown = linesById(state.memory.journal, scene.archive, call.lines)
  const lines = call.lines.map((id) => shown.find((line) => line.id === id)?.id)
  const milestone = signalsIn(json).includes('milestone')
  const next = askedIn(json).reduce((now, asked) => {
    const named = shown.filter((line) => line.who === 'user' && cited(asked.line, call.lines).includes(line.id))
    // A request may have begun in an earlier line, as one that lacked its time does. The burst then completes it.
    const rest = named.some(({ id }) => call.reads.includes(id)) ? [] : burst
    // A forget destroys the lines that it rests on, so it gets only the one that may have asked for it.
    const asking = rest.filter(({ text }) => rest.length === 1 || FORMS.asksToForget.test(fold(text))).slice(-1)
    const sources = [...named, ...(asked.op === 'forget' ? asking : rest)]
    const at = sources.map(saidAt).at(-1) ?? scene.at
    if (asked.op === 'invite') {
      const lines = sources.map(({ id }) => id)
      return withPending(now, { kind: 'invite', what: asked.text ?? '', when: asked.at?.[0] ?? '', at, lines })
    }
    const meant = requestFor(asked, { ids, lines, agenda: now.agenda, milestone }, later(scene, at))
    const request = meant && unlessForeign(meant, rest.length > 0 ? rest : named, burst)
    if (!request) return now
    // A line that is read again, after the rules stood in for it, must not be carried out twice.
    const isDone = ({ id }: Line): boolean =>
      state.changes.records.some(({ op, lines }) => [op, 'miss'].includes(request.op) && lines.includes(id))
    if ((named.length > 0 ? named : burst).every(isDone)) return now
    return carryOut(now, chat, { ...unlessBarred(request, [...named, ...rest]), lines: sources }, 'reading', scene)
  }, state)
  if (json.slips === 0) return json.kept > 0 ? next : takeOverlooked(next, chat, burst, scene)
  const counted = { ...next, sideCalls: countBadAnswer(next.sideCalls, 'glance') }
  const lostRequest = json.fields.do !== undefined || burst.some(({ text }) => readMessage(text).asks)
  return lostRequest ? decline(counted, chat, 'missed') : counted
}

/** Moves in what the two do together rest on the whole burst. Somebody else's words, or harmful ones, make none. */
function takeMoves(state: State, call: Glance, { fields }: ModelJson, burst: readonly Line[], scene: Scene): State {
  if (!burst.some(hasOwnWords) || isBarred(burst, true)) return state
  return validItems(fields.play, moveShape, MOST_MOVES).reduce(
    (now, move) => takeMove(now, move, shownId(move.id, 'm', call), burst, scene),
    state,
  )
}

/** The lines move her as one message, which is the fullest of them, with the feelings that the reading gave. */
function feltOf(lines: readonly Line[], moods: readonly Signal[], isUrgent: boolean): Felt | undefined {
  const onlyUrgent = isUrgent && !moods.includes('serious')
  const signals: readonly Signal[] = onlyUrgent ? [...moods, 'serious'] : moods
  const [fullest] = lines.toSorted((a, b) => b.text.length - a.text.length)
  if (!fullest) return undefined
  const analysis = readMessage(fullest.text)
  const own = lines
    .map(({ text }) => readMessage(text))
    .filter((each) => each.signals.every((signal) => !STANCES.includes(signal) || signals.includes(signal)))
    .map((each) => each.own)
  const others = analysis.signals.filter((signal) => !FEELINGS.includes(signal))
  const said = { at: fullest.at, lines: lines.map(({ id }) => id), own: own.join('\n') }
  return { ...analysis, ...said, signals: [...others, ...signals], onlyUrgent }
}

/** Brings the reply forward if it cannot wait. That holds for any messages that have come meanwhile too. */
function retimeReply(state: State, id: string, found: Urgency | undefined, scene: Scene): State {
  const chat = chatOf(state.chats, id)
  const { owed } = chat
  if (owed?.kind !== 'reply' || owed.work || owed.draft) return state
  const atOnce = { ...owed, dueAt: Math.min(owed.dueAt, scene.at), held: undefined }
  if (found === 'danger') {
    const signals = [...new Set<Signal>(['distress', 'low', ...owed.signals.filter((signal) => signal !== 'doubtful')])]
    return withChat(state, id, { promised: undefined, owed: { ...atOnce, signals, found } })
  }
  if (found === 'task') {
    const work = { ...atOnce, work: true, text: '', found }
    return withChat(state, id, { ...atWork(chat, scene.at), promised: undefined, owed: work })
  }
  if (!isLeftWaiting(chat, scene)) return state
  // A message too long for her cue does not wait on the reading's word. Folding alone changes a length a little.
  const isCut = owed.text !== '' && owed.length > owed.text.length + 50
  if (found === 'answer' || (found ? isCut : UNSAFE_TO_LEAVE.some((signal) => owed.signals.includes(signal)))) {
    const due = withChat(state, id, { owed: { ...atOnce, found: found === 'answer' ? found : undefined } })
    return interrupt(due, { type: 'wake', at: scene.at }, scene)
  }
  // Somebody who has asked for a reminder is waiting to hear that it is set.
  return hasResultToTell(state, id) ? withChat(state, id, { owed: atOnce }) : state
}

/** Work is not remembered, but only the user destroys a line. The task is the last line, unless others are named. */
function hushWork(state: State, call: Glance, json: ModelJson | undefined, burst: readonly Line[]): State {
  const named = cited(json?.fields.work, call.lines).filter((id) => burst.some((line) => line.id === id))
  const ids = named.length > 0 ? named : burst.slice(-1).map(({ id }) => id)
  const journal = markLines(state.memory.journal, { how: 'hush', ids })
  const tail = journal.tail.map((line) => (ids.includes(line.id) ? { ...line, text: withoutCodes(line.text) } : line))
  return { ...state, memory: { ...state.memory, journal: { ...journal, tail } } }
}

/** Notes what is to be looked up for the reply. If the reading has not said, the rules must be free to search. */
function withLookup(state: State, chat: string, json: ModelJson | undefined, burst: readonly Line[]): State {
  const { owed } = chatOf(state.chats, chat)
  // A line that is read again may have been answered long ago.
  if (owed?.kind !== 'reply' || owed.work || !burst.some(({ at }) => at >= owed.since)) return state
  const wanted = owed.lookup && wantsAnything(owed.lookup) ? owed.lookup : undefined
  return withChat(state, chat, { owed: { ...owed, lookup: json ? lookupIn(json, wanted) : wanted } })
}

/** Writes what the pictures show into their lines, and enters the web search that the reading asks for. */
function withSeenAndSought(state: State, event: Read, { fields }: ModelJson, burst: readonly Line[], scene: Scene) {
  const { pictures = [], glance } = event
  const seen = validItems(fields.seen, verbatim, pictures.length)
  const memory = seen.length > 0 ? describePictures(state.memory, pictures, seen, scene) : state.memory
  const [city] = validItems(fields.city, wordShape, 1)
  const next = city && burst.some(hasOwnWords) ? withCity({ ...state, memory }, city, scene) : { ...state, memory }
  const { since = Infinity } = chatOf(state.chats, glance.chat).owed ?? {}
  const talk = burst.map(({ text }) => text).join('\n')
  return burst.some(({ at }) => at >= since) ? askForSearch(next, glance.chat, fields, talk, scene) : next
}

/** Takes in the model's answer, or that there was none. */
export function finishReading(modules: readonly Module[], before: State, event: Read, scene: Scene): Outcome<Glanced> {
  const { glance: call } = event
  const { chat: id, reads } = call
  // Lines that the provider refuses are not left waiting.
  const { urgency, json } = parseReading(event.refused ? 'answer' : (event.text ?? '')) ?? {}
  const { unread, owed } = chatOf(before.chats, id)
  const queued = (line: Line) => unread?.lines.find((each) => each.id === line.id)
  const burst = linesById(before.memory.journal, scene.archive, reads).filter(queued)
  const isTask = urgency === 'task' && owed?.kind === 'reply' && !owed.draft
  const isUseless = event.text !== undefined && !urgency
  let state = isUseless ? { ...before, sideCalls: countBadAnswer(before.sideCalls, 'glance') } : before
  if (!isTask) state = withLookup(state, id, json, burst)
  let help: string[] = []
  if (urgency === 'danger') {
    const since = Math.min(burst[0]?.at ?? scene.at, scene.at)
    const alarmed = modules.reduce((now, module) => module.alarm?.(now, since, scene) ?? now, state)
    const alarm = raiseAlarm(alarmed, scene)
    state = declineReminder(alarm.state, id, burst, json)
    help = alarm.result
  } else if (json && burst.length > 0) {
    const fresh = burst.filter((line) => !queued(line)?.ruled)
    const felt = !isTask && feltOf(fresh, signalsIn(json), urgency === 'answer')
    state = takeAsked(felt ? feel(modules, state, id, felt, scene) : state, call, json, burst, scene)
    if (!isTask) state = takeMoves(state, call, json, burst, scene)
  } else state = readByRules(modules, state, id, scene, reads)
  if (json) state = withSeenAndSought(state, event, json, burst, scene)
  if (isTask) state = hushWork(state, call, json, burst)

  const rest = chatOf(state.chats, id).unread?.lines.filter((line) => !urgency || !reads.includes(line.id)) ?? []
  const failedAt = urgency ? unread?.failedAt : scene.at
  state = withChat(state, id, { unread: rest.length > 0 ? { lines: rest, failedAt } : undefined })
  const { state: next, result } = takeReceipts(retimeReply(state, id, urgency, scene), id, scene)
  const { dueAt = scene.at, work = false } = chatOf(next.chats, id).owed ?? {}
  return { state: next, effects: { dueAt, work, notices: [...help, ...result] } }
}
