/** Turns the fields of a state of format 1 or 2 into those of format 3. They have not been checked yet. */
import { hash } from '../base/random.js'
import { isRecord } from '../base/shape.js'
import { DAY, DAY_MINUTES } from '../base/time.js'
import { weeklyRule } from '../engine/index.js'
import type { JsonObject as Fields } from './document.js'

const MOST_ITEMS = 100
const MOST_LINES = 20
/** A plan with no known start counts from this long before its end. */
const PLAN_LENGTH = 2 * 60 * 60_000

const recordsIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : [])

/** Edits an object. Anything else is left for the state's shape to refuse. */
const ifRecord = (value: unknown, edit: (fields: Fields) => Fields): unknown => (isRecord(value) ? edit(value) : value)

const omit = (value: unknown, ...keys: string[]): unknown =>
  ifRecord(value, (fields) => Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key))))

/** Format 2's plans to ask how something went become agenda items of kind `day`, unless one has the same source line. */
function withPlans(agenda: Fields, { plans, entries }: Fields): Fields {
  const items = recordsIn(agenda.items)
  const known = items.flatMap(({ kind, lines }) => (kind === 'day' ? lines : []))
  let serial = Number(agenda.serial) || 0
  const days = recordsIn(plans)
    .flatMap(({ id, from, until }) => {
      const { text, at, lines } = recordsIn(entries).find((entry) => entry.id === id) ?? {}
      const sources = Array.isArray(lines) ? lines.slice(-MOST_LINES) : []
      if (typeof text !== 'string' || typeof until !== 'number' || sources.some((line) => known.includes(line)))
        return []
      const start = from === undefined ? { at: until - PLAN_LENGTH, allDay: true } : { at: from }
      return { kind: 'day', text, ...start, until, madeAt: at, lines: sources }
    })
    .slice(0, Math.max(0, MOST_ITEMS - items.length))
    .map((day) => ({ id: ++serial, ...day }))
  return days.length > 0 ? { ...agenda, serial, items: [...items, ...days] } : agenda
}

/** A repeat becomes a rule with the same firings. Day 31 stood for the last day of any month. */
function withSeries({ repeat, ...item }: Fields): Fields {
  if (!isRecord(repeat)) return item
  const { every, minute, since, skip } = repeat
  const on: number[] = Array.isArray(repeat.on) ? repeat.on : []
  const rules: Fields = {
    daily: 'FREQ=DAILY',
    weekdays: 'FREQ=DAILY;X-DAYS=WORK',
    weekly: weeklyRule(on),
    monthly: `FREQ=MONTHLY;BYMONTHDAY=${on.map((day) => (day === 31 ? -1 : day))};SKIP=BACKWARD`,
  }
  // A day earlier than any zone's date at the time, so that the start holds back no firing.
  const day = Math.floor(Math.min(Number(since), Number(item.madeAt)) / DAY) - 1
  const skipped = (Date.parse(String(skip)) / DAY) * DAY_MINUTES
  const exceptions = skipped ? [{ from: skipped, to: skipped + DAY_MINUTES - 1 }] : []
  return {
    ...item,
    series: { starts: [day * DAY_MINUTES + Number(minute)], rrule: rules[String(every)] ?? '', exceptions, since },
  }
}

/** Switching character used to copy reminders. The copies share id, chat and first line, so they get the same key. */
const withKey = (item: Fields): Fields => ({
  ...item,
  key: hash(JSON.stringify([item.id, item.chat, (Array.isArray(item.lines) && item.lines[0]) || item.madeAt])),
})

function upgradeAgenda(agenda: Fields): Fields {
  const each = (items: unknown): unknown =>
    Array.isArray(items) ? items.map((item) => ifRecord(item, (fields) => withSeries(withKey(fields)))) : items
  const past = each(agenda.past)
  const keys = (kept: boolean): unknown[] => recordsIn(past).flatMap((item) => (item.kept === kept ? item.key : []))
  return {
    ...agenda,
    items: each(agenda.items),
    past,
    finished: keys(true),
    cancelled: keys(false),
    upgradedUpTo: agenda.serial,
  }
}

/** Drops the draft of a reply that was being written, so that the reply is planned again. */
function upgradeChat({ owed, ...chat }: Fields): Fields {
  const upgraded = ifRecord(owed, ({ glance, draft, reason, ...rest }) => ({
    ...rest,
    ...(isRecord(glance) &&
      ['danger', 'task', 'answer'].some((word) => word === glance.found) && { found: glance.found }),
    ...(isRecord(reason) && { reason: { ...(omit(reason, 'followUp') as Fields), word: omit(reason.word, 'id') } }),
  }))
  const isDrafted = isRecord(owed) && owed.draft !== undefined
  return {
    ...chat,
    owed: upgraded,
    ...(isDrafted && { cued: undefined }),
    ...((chat.cued || !chat.worked) && { talked: true }),
  }
}

/** The fields that are dropped held only hashes or the workings of the last turn. */
export function toFormat3({ last, ...state }: Fields): Fields {
  const memory = isRecord(state.memory) ? state.memory : {}
  return {
    ...state,
    nameAsks: omit(state.nameAsks, 'chosen'),
    care: omit(state.care, 'hurtNotedAt'),
    affection: omit(state.affection, 'guard'),
    days: omit(state.days, 'discussed'),
    agenda: ifRecord(omit(state.agenda ?? {}, 'changes'), (agenda) => withPlans(upgradeAgenda(agenda), memory)),
    chats: Array.isArray(state.chats) ? state.chats.map((chat) => ifRecord(chat, upgradeChat)) : state.chats,
    memory: ifRecord(omit(state.memory, 'plans', 'heard', 'forgotten'), (rest) => ({
      ...rest,
      journal: omit(rest.journal, 'scrub'),
    })),
  }
}
