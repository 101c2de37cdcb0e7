/** The `state.json` of mianmian 0.1 and 0.2, made into a state of ours. */
import { clamp, round } from '../../base/math.js'
import { isRecord } from '../../base/shape.js'
import { addDays, localTime } from '../../base/time.js'
import {
  CAPACITY,
  type Draft,
  isCrisis,
  LIMITS,
  type State,
  sceneOf,
  startAffection,
  submit,
  type World,
} from '../../engine/index.js'
import { joined, phrasesOf } from '../../language/index.js'
import type { Phrase } from '../../language/phrase.js'
import { LEGACY_PREFIXES } from '../../language/zh/transfer.js'
import { clip, quote } from '../../text/quote.js'
import { readMessage } from '../../text/read/index.js'
import { linesOf, REPORT, type Report } from '../report.js'
import { type Fields, fieldsOf, flagOf, itemsOf, numberOf, textOf, timeOf } from './json.js'

const LEGACY = phrasesOf((words) => words.transfer.legacy)

/** 0.2 counts closeness in tiers. Its `first` maps to the persona's starting affection, and each is `worth` points. */
const TIER = { first: 2, worth: 15 }

/** What both versions keep, on our scales. */
interface LegacyState {
  /** When it was last saved. */
  readonly at: number
  readonly heardAt?: number
  readonly createdAt?: number
  readonly turn?: number
  readonly base?: number
  readonly energy?: number
  readonly patience?: number
  readonly cycle: { readonly day?: number; readonly length?: number }
  readonly memories: readonly { readonly draft: Draft; readonly at: number }[]
  readonly exchange?: { readonly theirs: string; readonly hers: string }
}

export function legacyFormat(json: unknown): 'mianmian-0.1' | 'mianmian-0.2' | undefined {
  const fields = fieldsOf(json)
  const version = fields.has('format') ? undefined : numberOf(fields.get('version'))
  if (version === 1 && ['cycleday', 'affection', 'patience'].some((key) => fields.has(key))) return 'mianmian-0.1'
  if (version === 3 && ['body', 'ledger'].some((key) => isRecord(fields.get(key)))) return 'mianmian-0.2'
  return undefined
}

/** A reader of numeric fields. It adds to `dropped` any that is not a number within its range. */
function numbersIn(fields: Fields, dropped: Phrase[]): (key: string, low: number, high: number) => number | undefined {
  return (key, low, high) => {
    const written = fields.get(key.toLowerCase()) ?? undefined
    const value = numberOf(written)
    if (value !== undefined && value >= low && value <= high) return value
    if (written !== undefined) dropped.push(REPORT.outOfRange(key, low, high))
    return undefined
  }
}

const scaled = (value: number | undefined, factor: number): number | undefined => value && round(value * factor, 3)

function readV01(fields: Fields, now: number, dropped: Phrase[]): LegacyState {
  const read = numbersIn(fields, dropped)
  const heardAt = timeOf(fields.get('lastuserat'), now)
  const channel = textOf(fields.get('channel'))
  if (textOf(fields.get('pendingdirective'))) dropped.push(LEGACY.directive)
  if (channel && channel !== 'text') dropped.push(LEGACY.channel(quote(channel, 20)))
  dropped.push(LEGACY.counters)
  return {
    at: timeOf(fields.get('updatedat'), now) ?? heardAt ?? now,
    heardAt,
    turn: read('turn', 0, 1e9),
    base: scaled(read('affection', 0, 1), 100),
    energy: read('energy', 0, 1),
    patience: read('patience', 0, 1),
    // `cycleAnchor` moves without `cycleDay` following, so only the day is trusted.
    cycle: { day: read('cycleDay', 1, 35), length: read('cycleLength', 21, 35) },
    memories: [],
  }
}

function memoriesIn(ledger: Fields, grudges: unknown, saved: number, dropped: Phrase[]): LegacyState['memories'] {
  const entries = (list: unknown): Fields[] =>
    itemsOf(list).map((item) => fieldsOf(typeof item === 'string' ? { text: item } : item))
  const facts = entries(ledger.get('facts'))
  const replaced = new Set<unknown>(facts.flatMap((fact) => fact.get('supersedes') ?? []))
  const isOver = (entry: Fields): boolean =>
    replaced.has(entry.get('id')) ||
    flagOf(entry.get('resolved')) === true ||
    (timeOf(entry.get('validuntil'), Infinity) ?? Infinity) <= saved
  const kinds = [
    { name: 'facts', list: facts, salience: 3 },
    { name: 'hisPrefs', list: entries(ledger.get('hisprefs')), salience: 4 },
    { name: 'openItems', list: entries(ledger.get('openitems')), salience: 3, prefix: LEGACY_PREFIXES.openItems },
    { name: 'grudge', list: entries(grudges), salience: 3, prefix: LEGACY_PREFIXES.grudge },
    { name: 'episodes', list: entries(ledger.get('episodes')), salience: 2, prefix: LEGACY_PREFIXES.episodes },
  ]
  const memories = kinds.flatMap(({ name, list, salience, prefix = '' }) => {
    const current = list.filter((entry) => !isOver(entry))
    const read = current.flatMap((entry) => {
      const words = textOf(entry.get('text') ?? entry.get('what') ?? entry.get('summary'))
      const importance = numberOf(entry.get('importance'))
      const draft: Draft = {
        text: clip(prefix + words, LIMITS.text),
        salience: importance === undefined ? salience : Math.round(1 + 4 * clamp(importance, 0, 1)),
        own: textOf(entry.get('speaker')).toLowerCase() === 'her',
      }
      return words ? [{ draft, at: timeOf(entry.get('at'), saved) ?? saved }] : []
    })
    if (current.length < list.length) dropped.push(LEGACY.over(name, list.length - current.length))
    if (read.length < current.length) dropped.push(LEGACY.wordless(name, current.length - read.length))
    return read
  })
  if (memories.length > CAPACITY) dropped.push(LEGACY.tooMany(memories.length - CAPACITY, CAPACITY))
  return memories.slice(0, CAPACITY).sort((a, b) => a.at - b.at)
}

function readV02(fields: Fields, now: number, { persona }: World, dropped: Phrase[]): LegacyState {
  const part = (key: string): Fields => fieldsOf(fields.get(key))
  const [body, bond, runtime] = [part('body'), part('relationship'), part('runtime')]
  const at = timeOf(fields.get('lasttickat'), now) ?? now
  const level = numbersIn(body, dropped)
  const cycle = numbersIn(fieldsOf(body.get('cycle')), dropped)
  const tier = numbersIn(bond, dropped)('tier', 0, 10)
  const memories = memoriesIn(part('ledger'), bond.get('grudge'), at, dropped)
  dropped.push(LEGACY.body)
  return {
    at,
    heardAt: at,
    createdAt: timeOf(fields.get('createdat'), at),
    turn: numbersIn(fields, dropped)('turn', 0, 1e9),
    base: tier === undefined ? undefined : clamp(persona.relationship.base + (tier - TIER.first) * TIER.worth, 0, 100),
    energy: scaled(level('energy', 0, 100), 0.01),
    patience: scaled(level('patience', 0, 100), 0.01),
    cycle: { day: cycle('day', 1, 35), length: cycle('length', 21, 35) },
    memories,
    exchange: { theirs: textOf(runtime.get('lastusertext')), hers: textOf(runtime.get('lastassistanttext')) },
  }
}

function recapOf({ exchange, at }: LegacyState): State['recap'] {
  if (!exchange?.theirs || !exchange.hers || isCrisis(readMessage(exchange.theirs).signals)) return undefined
  return { at, theirs: quote(exchange.theirs), hers: quote(exchange.hers) }
}

/** `json` is of one of the legacy formats. What it does not say stays as in `fresh`. */
export function fromLegacy(json: unknown, fresh: State, now: number, world: World): Report & { state: State } {
  const dropped: Phrase[] = []
  const fields = fieldsOf(json)
  const old =
    legacyFormat(json) === 'mianmian-0.1' ? readV01(fields, now, dropped) : readV02(fields, now, world, dropped)
  const dateAt = (at: number): string => localTime(at, world.settings.timeZone).date
  const { day, length = 28 } = old.cycle
  const turn = Math.round(old.turn ?? 0)
  const recap = recapOf(old)
  // Each is kept as of the day it was told, so that 明天 means the day after that one.
  const { memory, changes } = old.memories.reduce(
    (kept, { draft, at }) => submit(kept, { op: 'remember', draft }, 'import', sceneOf(fresh, at, world)).state,
    fresh,
  )
  const state: State = {
    ...fresh,
    bornOn: dateAt(old.createdAt ?? old.at),
    ...(old.createdAt && { metOn: dateAt(old.createdAt) }),
    ...(day && { cycle: { firstDay: addDays(dateAt(old.at), 1 - Math.round(day)), length: Math.round(length) } }),
    ...(old.heardAt && { heardAt: old.heardAt }),
    ...(recap && { recap }),
    turn,
    attention: {
      ...fresh.attention,
      energy: old.energy ?? fresh.attention.energy,
      patience: old.patience ?? fresh.attention.patience,
      at: old.at,
    },
    affection: { ...startAffection(sceneOf(fresh, old.at, world), { base: old.base }), at: old.heardAt ?? old.at },
    habits: { ...fresh.habits, interactions: turn },
    memory,
    changes,
  }
  const taken = linesOf(
    LEGACY.turns(turn),
    old.base !== undefined && LEGACY.affection(round(old.base, 0)),
    (old.energy ?? old.patience) !== undefined && LEGACY.attention,
    day !== undefined && LEGACY.cycle,
    memory.entries.length > 0 && REPORT.memories(memory.entries.length),
  )
  return { state, taken, dropped }
}

/** For the first start, when such a file lies where ours would be. Gives nothing for any other format. */
export function adoptLegacy(json: unknown, fresh: State, now: number, world: World) {
  if (!legacyFormat(json)) return undefined
  const { state, taken, dropped } = fromLegacy(json, fresh, now, world)
  return { value: state, notice: LEGACY.adopted(joined(taken), joined(dropped, 'semicolon')) }
}
