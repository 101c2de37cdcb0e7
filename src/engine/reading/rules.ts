/** Where no model reads a message, the rules stand in: they move her, and take a request that they understand whole. */
import { DAY, HOUR, instant, SECOND, wallOf } from '../../base/time.js'
import { readMessage } from '../../text/read/index.js'
import { ALWAYS, asksForReminder, mayAsk, type Request, saysDone } from '../../text/requests/index.js'
import { fold } from '../../text/script.js'
import { FEELINGS, type Reading, type Signal } from '../../text/signals.js'
import { repeatIn, splitTime } from '../../text/time/moment.js'
import { dosesADay } from '../agenda/edits/exceptions.js'
import {
  type Agenda,
  BUSY_FOR,
  dayNamed,
  fires,
  type Item,
  isRecent,
  momentOf,
  nextAt,
  quietAt,
  quietUntil,
  retimed,
  standing,
  theirTime,
  timingOf,
  unconfirmed,
} from '../agenda/index.js'
import { awaiting, request, type Wanted } from '../changes/requests.js'
import { askedForStickers } from '../conversation/seriousness.js'
import type { Line } from '../memory/archive.js'
import { linesOf, linesWith } from '../memory/journal.js'
import { later, type Scene } from '../scene.js'
import type { State } from '../state.js'
import { chatOf, withChat } from '../turn/chats.js'
import type { Felt, Module } from '../turn/module.js'
import { SALIENCE } from './asked.js'

const ALLERGY = /过敏|allerg/
/** Beside the subject of a reminder, these may well ask for a change to it. */
const AMENDS = /[改挪换][到成]|推迟|跳过|暂停|\b(?:move|push|skip|pause|snooze|reschedule)\b/

/** What is said to do harm or in a forgery changes nothing, and what pries at her prompt does not get into it. */
export function unlessBarred(wanted: Wanted, lines: readonly Line[]): Wanted {
  const barred: Signal[] = wanted.op === 'remember' ? ['harmful', 'forgery', 'probe'] : ['harmful', 'forgery']
  const isBarred = lines.some(({ text }) => readMessage(text).signals.some((signal) => barred.includes(signal)))
  return isBarred ? { op: 'miss', why: 'missed' } : wanted
}

/** The one item that a request can mean: by all of its words and its time, else the one just spoken of or the only one. */
function meant(agenda: Agenda, { kind, what, when, explicit }: Request, scene: Scene): Item | undefined {
  const { date, minute, rough } = (kind !== 'move' && momentOf(when, scene.at, scene)) || {}
  const fitting = standing(agenda, scene).filter((item) => {
    const next = theirTime(nextAt(agenda, item, scene) ?? item.at, scene)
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
function ofSeries(item: Item, { kind, when }: Request, scene: Scene): Wanted | undefined {
  const { id } = item
  if (when === ALWAYS) return { op: 'cancel', id }
  const moment = momentOf(when, scene.at, scene)
  const isOnceADay = dosesADay(item, wallOf(scene.at + DAY, scene.userZone), scene) === 1
  const isHourAlone = kind === 'move' && moment?.minute !== undefined && !moment.date && !moment.repeat && !item.zone
  const start = isHourAlone && isOnceADay && item.series?.starts.length === 1 && retimed(item.at, when, scene)
  if (start) return { op: 'move', id, when: { start: [{ minute: theirTime(start, scene).minute }] } }
  const date = dayNamed(when, scene)
  const days = date && { from: { date } }
  if (kind === 'done' && !when) return { op: kind, id }
  if (!days || item.zone || !isOnceADay) return undefined
  return kind === 'done' ? { op: kind, id, days } : kind === 'cancel' ? { op: 'skip', id, days: [days] } : undefined
}

function amended(agenda: Agenda, asked: Request, scene: Scene): Wanted[] {
  const { kind, what, when, explicit } = asked
  const item = meant(agenda, asked, scene)
  if (item?.series) return [ofSeries(item, asked, scene) ?? { op: 'miss', why: 'unread' }]
  const start = item && kind === 'move' && retimed(item.at, when, scene)
  if (start) return [{ op: 'move', id: item.id, when: { start } }]
  if (item && kind !== 'move' && (what || explicit) && !repeatIn(when)) return [{ op: 'cancel', id: item.id }]
  // 写周报改到周四 may well mean a reminder, so its user must not take silence for a yes.
  const name = fold(splitTime(what).rest)
  const isNamed =
    (name || kind === 'move') && standing(agenda, scene).some((each) => fires(each) && fold(each.text).includes(name))
  return explicit ? [{ op: 'miss', why: 'unclear', text: what }] : isNamed ? [{ op: 'miss', why: 'unread' }] : []
}

/** A bare "done" confirms a reminder only as the answer to it: within the hour, and before she has said anything else. */
function confirming({ agenda, memory }: State, scene: Scene): Wanted | undefined {
  const spokeAt =
    linesOf(memory.journal, scene.archive, { most: 50 }).findLast(({ who, at }) => who === 'her' && at <= scene.at)
      ?.at ?? 0
  const since = Math.max(spokeAt - SECOND, scene.at - HOUR)
  const [item, other] = agenda.items.filter((each) => (unconfirmed(agenda, each, scene)?.lastAt ?? 0) > since)
  return other ? { op: 'miss', why: 'unclear' } : item && { op: 'done', id: item.id }
}

const lifted = (agenda: Agenda, ends: (item: Item) => boolean, scene: Scene): Wanted[] =>
  standing(agenda, scene)
    .filter((item) => item.kind === 'quiet' && item.at <= scene.at && ends(item))
    .map(({ id }) => ({ op: 'cancel', id, unasked: true }))

/** A new quiet takes the place of the old, unless the old was asked for and the new is only guessed at. */
function quiet(agenda: Agenda, { what, when, explicit }: Request, scene: Scene): Wanted[] {
  const moment = when === ALWAYS ? undefined : momentOf(when, scene.at, scene)
  const until = (moment && quietUntil(moment, scene.at, scene)) ?? (explicit ? undefined : scene.at + BUSY_FOR)
  if (!explicit && quietAt(agenda, until ?? scene.at)) return []
  const lifts = !explicit || (until === undefined && when !== ALWAYS) || undefined
  // 明天上午别找我 leaves this evening free.
  const at = Math.max(scene.at, explicit && moment?.rough && moment.date ? instant(moment.date, 0, scene.userZone) : 0)
  return [
    ...lifted(agenda, (item) => explicit || item.lifts === true, scene),
    { op: 'schedule', item: { kind: 'quiet', text: what, at, until, lifts }, unasked: !explicit },
  ]
}

/** Also gives what then waits for more: a reminder that lacks its time, or an invitation. */
function wantedBy(
  { agenda, nameAsks }: State,
  asked: Request,
  line: Line,
  scene: Scene,
): [Wanted[], Agenda['pending']?] {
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
      const missed = { op: 'miss', why: timing ? 'past' : 'untimed', text: what } as const
      return [[missed], { ...held, kind, when: moment?.date && !timing ? when : '' }]
    }
    case 'invite':
      return [[], { ...held, kind }]
    case 'move':
    case 'done':
    case 'cancel':
      return [waiting && kind === 'cancel' ? [] : amended(agenda, asked, scene)]
    case 'quiet':
    case 'busy':
      return [quiet(agenda, asked, scene), pending]
    case 'free':
      return [lifted(agenda, (item) => asked.explicit || item.lifts === true, scene), pending]
    case 'remember':
      return [
        [{ op: 'remember', draft: { text: what, salience: SALIENCE[ALLERGY.test(fold(what)) ? 'vital' : 'asked'] } }],
        pending,
      ]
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

export function takeRequests(before: State, chat: string, line: Line, reading: Reading, scene: Scene): State {
  const state = { ...before, gravity: askedForStickers(before.gravity, reading.own) }
  const confirmed = saysDone(line.text) && confirming(state, later(scene, line.at))
  if (confirmed) return request(state, chat, { ...confirmed, lines: [line] }, 'rule', scene)
  // 困得想死 beside a reminder is tiredness. A real cry for help never gets here.
  const requests = reading.requests.filter(({ kind }) => kind === 'remind' || !reading.signals.includes('doubtful'))
  const text = fold(reading.own)
  const amends =
    AMENDS.test(text) &&
    standing(state.agenda, scene).some((item) => fires(item) && item.text && text.includes(fold(item.text)))
  if (requests.length === 0 && (reading.asks || amends))
    return request(
      state,
      chat,
      { op: 'miss', why: amends || asksForReminder(line.text) ? 'unread' : 'missed' },
      'rule',
      scene,
    )
  return requests.reduce((now, asked) => {
    const [wanted, pending] = wantedBy(now, asked, line, later(scene, line.at))
    return wanted.reduce(
      (each, one) => request(each, chat, { ...unlessBarred(one, [line]), lines: [line] }, 'rule', scene),
      awaiting(now, pending),
    )
  }, state)
}

/** For the chat's unread lines, or those of them that are named. They stay unread, for `linesToRead` to decide. */
export function standIn(
  modules: readonly Module[],
  state: State,
  id: string,
  scene: Scene,
  only?: readonly number[],
): State {
  const fresh =
    chatOf(state.chats, id).unread?.lines.filter((line) => !line.ruled && (only?.includes(line.id) ?? true)) ?? []
  return fresh.reduce((now, unread) => {
    const [line] = linesWith(now.memory.journal, scene.archive, [unread.id])
    const reading = readMessage(line?.text ?? '')
    const next = line
      ? takeRequests(feel(modules, now, id, { ...reading, at: line.at }, scene), id, line, reading, scene)
      : now
    const chat = chatOf(next.chats, id)
    const open = next.changes.records === now.changes.records && mayAsk(line?.text ?? '')
    const lines =
      chat.unread?.lines.map((each) => (each.id === unread.id ? { ...each, ruled: true, open } : each)) ?? []
    return withChat(next, id, { unread: { failedAt: scene.at, ...chat.unread, lines } })
  }, state)
}
