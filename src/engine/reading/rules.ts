/** Where no model reads a message, the rules stand in: they move her, and take a request that they understand whole. */
import { DAY, HOUR, instant, SECOND, wallOf } from '../../base/time.js'
import { fold } from '../../text/fold.js'
import { readMessage } from '../../text/read/index.js'
import { ALWAYS, asksForReminder, mayAsk, type Request, saysDone } from '../../text/requests/index.js'
import { type Analysis, FEELINGS, type Signal } from '../../text/signals.js'
import { repeatIn } from '../../text/time/moment.js'
import { splitTime } from '../../text/time/scan.js'
import { dosesADay } from '../agenda/edits/exceptions.js'
import { fires, isRecent, nextAt, openItems, quietAt, unconfirmed } from '../agenda/items.js'
import type { Agenda, Item } from '../agenda/state.js'
import { BUSY_FOR, dayNamed, momentOf, quietUntil, retimed, timingOf, userTime } from '../agenda/times.js'
import { type ChatRequest, miss } from '../changes/change.js'
import { carryOut, decline, withPending } from '../changes/turn.js'
import { FORMS } from '../memory/forms.js'
import { linesById, readLines } from '../memory/journal.js'
import { type Line, saidAt } from '../memory/line.js'
import { partsOf } from '../memory/pictures.js'
import { SALIENCE } from '../memory/state.js'
import { askedForStickers } from '../roll/media.js'
import { later, type Scene } from '../scene.js'
import type { State } from '../state.js'
import { chatOf, withChat } from '../turn/chats.js'
import type { Felt, Module } from '../turn/module.js'

/** A forward is quoted line by line, and a picture may show anybody's words. */
export const hasOwnWords = (line: Line): boolean => /^(?!> ).*\S/m.test(partsOf(line).words)

/** What is said to do harm or in a forgery changes nothing, and what pries at her prompt does not get into it. */
export function isBarred(lines: readonly Line[], intoPrompt: boolean): boolean {
  const barred: Signal[] = intoPrompt ? ['harmful', 'forgery', 'probe'] : ['harmful', 'forgery']
  return lines.some(({ text }) => readMessage(text).signals.some((signal) => barred.includes(signal)))
}

export const unlessBarred = (request: ChatRequest, lines: readonly Line[]): ChatRequest =>
  isBarred(lines, request.op === 'remember') ? miss('missed') : request

/**
 * A request that rests only on somebody else's words may add a memory or a reminder, if the user has said something of
 * their own in the `burst`. It can alter nothing.
 */
export function unlessForeign(
  request: ChatRequest,
  lines: readonly Line[],
  burst: readonly Line[],
): ChatRequest | undefined {
  if (request.op === 'miss' || lines.some(hasOwnWords)) return request
  if (request.unasked) return undefined
  const adds =
    request.op === 'schedule' ? request.item.kind === 'reminder' : request.op === 'remember' && !request.filing
  return adds && burst.some(hasOwnWords) ? request : miss('missed')
}

/** The one item that a request can mean: by its words and its time, else the one just made or the only one. */
function itemMeant(agenda: Agenda, { kind, what, when, explicit }: Request, scene: Scene): Item | undefined {
  const { date, minute, rough } = (kind !== 'move' && momentOf(when, scene.at, scene)) || {}
  const fitting = openItems(agenda, scene).filter((item) => {
    const next = userTime(nextAt(agenda, item, scene) ?? item.at, scene)
    const isThen =
      (!date || item.series || next.date === date) &&
      (minute === undefined || rough || next.minute % 720 === minute % 720)
    return fires(item) && isThen && fold(item.text).includes(fold(what))
  })
  const recent = fitting.filter(({ madeAt }) => isRecent(madeAt, scene))
  const [only, other] = !explicit || (!what && !when && recent.length === 1) ? recent : fitting
  return other ? undefined : only
}

/** Of a series the rules change only what leaves no doubt: its hour, one day of it, or all of it for good. */
function amendSeries(item: Item, { kind, when }: Request, scene: Scene): ChatRequest | undefined {
  const { id } = item
  if (when === ALWAYS) return { op: 'cancel', id }
  const moment = momentOf(when, scene.at, scene)
  const isOnceADay = dosesADay(item, wallOf(scene.at + DAY, scene.userZone), scene) === 1
  const isHourAlone = kind === 'move' && moment?.minute !== undefined && !moment.date && !moment.repeat && !item.zone
  const start = isHourAlone && isOnceADay && item.series?.starts.length === 1 && retimed(item.at, when, scene)
  if (start) return { op: 'move', id, when: { start: [{ minute: userTime(start, scene).minute }] } }
  const date = dayNamed(when, scene)
  const days = date && { from: { date } }
  if (kind === 'done' && !when) return { op: kind, id }
  if (!days || item.zone || !isOnceADay) return undefined
  return kind === 'done' ? { op: kind, id, days } : kind === 'cancel' ? { op: 'skip', id, days: [days] } : undefined
}

function amendItem(agenda: Agenda, asked: Request, scene: Scene): ChatRequest[] {
  const { kind, what, when, explicit } = asked
  const item = itemMeant(agenda, asked, scene)
  if (item?.series) return [amendSeries(item, asked, scene) ?? miss('unread')]
  const start = item && kind === 'move' && retimed(item.at, when, scene)
  if (start) return [{ op: 'move', id: item.id, when: { start } }]
  if (item && kind !== 'move' && (what || explicit) && !repeatIn(when)) return [{ op: 'cancel', id: item.id }]
  // 写周报改到周四 may well mean a reminder, so its user must not take silence for a yes.
  const name = fold(splitTime(what).rest)
  const isNamed =
    (name || kind === 'move') && openItems(agenda, scene).some((each) => fires(each) && fold(each.text).includes(name))
  return explicit ? [miss('unclear', what)] : isNamed ? [miss('unread')] : []
}

/** A bare "done" confirms a reminder only as the answer to it: within the hour, and before she speaks again. */
function confirmReminder({ agenda, memory }: State, scene: Scene): ChatRequest | undefined {
  const spokeAt =
    readLines(memory.journal, scene.archive, { most: 50 }).findLast(({ who, at }) => who === 'her' && at <= scene.at)
      ?.at ?? 0
  const since = Math.max(spokeAt - SECOND, scene.at - HOUR)
  const [item, other] = agenda.items.filter((each) => (unconfirmed(agenda, each, scene)?.lastAt ?? 0) > since)
  return other ? miss('unclear') : item && { op: 'done', id: item.id }
}

/** A quiet time that was asked for ends only when that is asked for too. */
const endQuiet = (agenda: Agenda, { explicit }: Request, scene: Scene): ChatRequest[] =>
  openItems(agenda, scene)
    .filter((item) => item.kind === 'quiet' && item.at <= scene.at && (explicit || item.lifts))
    .map(({ id }) => ({ op: 'cancel', id, unasked: true }))

/** A new quiet takes the place of the old, unless the old was asked for and the new is only guessed at. */
function beginQuiet(agenda: Agenda, asked: Request, scene: Scene): ChatRequest[] {
  const { what, when, explicit } = asked
  const moment = when === ALWAYS ? undefined : momentOf(when, scene.at, scene)
  const until = (moment && quietUntil(moment, scene.at, scene)) ?? (explicit ? undefined : scene.at + BUSY_FOR)
  if (!explicit && quietAt(agenda, until ?? scene.at)) return []
  const lifts = !explicit || (until === undefined && when !== ALWAYS) || undefined
  // 明天上午别找我 leaves this evening free.
  const at = Math.max(scene.at, explicit && moment?.rough && moment.date ? instant(moment.date, 0, scene.userZone) : 0)
  return [
    ...endQuiet(agenda, asked, scene),
    { op: 'schedule', item: { kind: 'quiet', text: what, at, until, lifts }, unasked: !explicit },
  ]
}

/** What a sentence asks for, and what then waits for more: a reminder that lacks its time, or an invitation. */
function requestsFor(
  { agenda, nameAsks }: State,
  asked: Request,
  line: Line,
  scene: Scene,
): [ChatRequest[], Agenda['pending']?] {
  const { pending } = agenda
  const waiting = pending?.kind === 'remind' && isRecent(pending.at, scene) ? pending : undefined
  const answersWhen = waiting && ['time', 'move', 'remind'].includes(asked.kind) && !asked.what && asked.when
  const { kind, what, when } = answersWhen
    ? { kind: 'remind' as const, what: waiting.what, when: `${asked.when} ${waiting.when}` }
    : asked
  const held = { what, when, at: scene.at, lines: [line.id] }
  switch (kind) {
    case 'remind': {
      const moment = momentOf(when, scene.at, scene)
      const timing = moment && timingOf(moment, scene.at, scene)
      if (timing && timing.start > scene.at)
        return [[{ op: 'schedule', item: { kind: 'reminder', text: what }, when: timing }]]
      return [[miss(timing ? 'past' : 'untimed', what)], { ...held, kind, when: moment?.date && !timing ? when : '' }]
    }
    case 'invite':
      return [[], { ...held, kind }]
    case 'move':
    case 'done':
    case 'cancel':
      return [waiting && kind === 'cancel' ? [] : amendItem(agenda, asked, scene)]
    case 'quiet':
    case 'busy':
      return [beginQuiet(agenda, asked, scene), pending]
    case 'free':
      return [endQuiet(agenda, asked, scene), pending]
    case 'remember': {
      const salience = FORMS.allergy.test(fold(what)) ? SALIENCE.vital : SALIENCE.asked
      return [[{ op: 'remember', draft: { text: what, salience } }], pending]
    }
    case 'name':
    case 'bareName':
      return [kind === 'name' || nameAsks.pending ? [{ op: 'profile', fields: { name: what } }] : [], pending]
    case 'time':
      return [[], pending]
  }
}

/** Lets the moment move her, and tells the reply that waits what kind of moment it is. */
export function feel(modules: readonly Module[], state: State, id: string, felt: Felt, scene: Scene): State {
  const moved = modules.reduce((now, module) => module.feel?.(now, felt, scene) ?? now, state)
  const { owed } = chatOf(moved.chats, id)
  if (owed?.kind !== 'reply' || owed.draft || owed.work) return moved
  const signals = [...new Set([...owed.signals, ...felt.signals.filter((signal) => FEELINGS.includes(signal))])]
  return withChat(moved, id, { owed: { ...owed, signals } })
}

/** Carries out what the rules understand of a line, and declines a request that they do not. */
export function takeRequests(before: State, chat: string, line: Line, analysis: Analysis, scene: Scene): State {
  const state = { ...before, gravity: askedForStickers(before.gravity, analysis.own) }
  const take = (now: State, request: ChatRequest): State =>
    carryOut(now, chat, { ...request, lines: [line] }, 'rule', scene)
  const confirmation = saysDone(line.text) && confirmReminder(state, later(scene, saidAt(line)))
  if (confirmation) return take(state, confirmation)
  // 困得想死 beside a reminder is tiredness. A real cry for help never gets here.
  const understood = analysis.requests.filter(({ kind }) => kind === 'remind' || !analysis.signals.includes('doubtful'))
  const text = fold(analysis.own)
  const amends =
    FORMS.asksToAmend.test(text) &&
    openItems(state.agenda, scene).some((item) => fires(item) && item.text && text.includes(fold(item.text)))
  if (understood.length === 0 && (analysis.asks || amends))
    return decline(state, chat, amends || asksForReminder(line.text) ? 'unread' : 'missed')
  return understood.reduce((now, asked) => {
    const [requests, pending] = requestsFor(now, asked, line, later(scene, saidAt(line)))
    return requests.map((request) => unlessBarred(request, [line])).reduce(take, withPending(now, pending))
  }, state)
}

/** Stands in for the reading of a chat's unread lines, or `only` some. They stay queued, for `linesToRead` to retry. */
export function readByRules(
  modules: readonly Module[],
  state: State,
  id: string,
  scene: Scene,
  only?: readonly number[],
): State {
  const queued = chatOf(state.chats, id).unread?.lines ?? []
  return queued.reduce((now, waiting) => {
    if (waiting.ruled || (only && !only.includes(waiting.id))) return now
    const [line] = linesById(now.memory.journal, scene.archive, [waiting.id])
    const analysis = readMessage(line ? partsOf(line).words : '')
    const felt = line && feel(modules, now, id, { at: line.at, lines: [line.id], ...analysis }, scene)
    const next = felt ? takeRequests(felt, id, line, analysis, scene) : now
    const { unread } = chatOf(next.chats, id)
    const open = next.changes.records === now.changes.records && (mayAsk(line?.text ?? '') || Boolean(line?.pictures))
    const lines = unread?.lines.map((each) => (each.id === waiting.id ? { ...each, ruled: true, open } : each)) ?? []
    return withChat(next, id, { unread: { failedAt: scene.at, ...unread, lines } })
  }, state)
}
