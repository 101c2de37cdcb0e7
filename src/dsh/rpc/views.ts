/** What the settings page shows, arranged for it: how she is, what she knows, and the settings. */
import { clockText, localTime } from '../../base/time.js'
import type { Companion } from '../../companion/companion.js'
import type { Home } from '../../companion/home.js'
import { operations } from '../../companion/operations/index.js'
import type { Caller } from '../../companion/operations/operation.js'
import { SETTING_KEYS, type SettingKey } from '../../companion/operations/settings.js'
import { wordsOf } from '../../companion/report.js'
import type { Entry } from '../../engine/index.js'
import {
  chartOf,
  emotionsAt,
  expand,
  markOf,
  pinsLeftOut,
  searchEntries,
  settingsShape,
  timeline,
} from '../../engine/index.js'
import { fold } from '../../text/fold.js'

/** How many are shown of each group at first, and of the lines that an entry came from. */
const SHOWN = { entries: 8, sources: 6 }

export function nowView({ companion: her, problems }: Home) {
  const scene = her.scene()
  const { emotions, history, why } = her.state
  return {
    at: scene.at,
    status: her.status(),
    day: timeline(scene).map(({ id, doing, startsAt, endsAt }) => ({
      id,
      doing: expand(doing, scene, wordsOf(her).reports.you),
      /** On her clock. */
      time: clockText(localTime(startsAt, scene.settings.timeZone).minute),
      startsAt,
      endsAt,
    })),
    emotions: emotionsAt(emotions, scene).map(({ key, zh, polarity, value }) => ({ key, zh, polarity, value })),
    history: chartOf(history, scene),
    /** The cue of her last reply, less the mark that tells a real cue from a typed one. */
    why: why.replace(`〔${markOf(scene)} `, '').replace(/〕$/, ''),
    problems,
  }
}

const GROUPS = ['wish', 'you', 'people', 'coming', 'us', 'own', 'past'] as const
type Group = (typeof GROUPS)[number]

function groupOf({ section, closed, date }: Entry, today: string): Group {
  if (section === 'us' || section === 'bond') return 'us'
  if (section === 'own') return 'own'
  if (closed) return 'past'
  return section !== 'event' ? section : date && date < today ? 'past' : 'coming'
}

/** The order within a group, where it is not simply pinned first and then newest. */
const ORDERS: Partial<Record<Group, (a: Entry, b: Entry) => number>> = {
  people: (a, b) => +!a.who - +!b.who || (a.who ?? '').localeCompare(b.who ?? ''),
  coming: (a, b) => (a.date ?? '9').localeCompare(b.date ?? '9'),
  us: (a, b) => +(b.section === 'bond') - +(a.section === 'bond'),
}

/** `leftOut`: it is pinned, but the request has no room for it. */
function withSources(her: Companion, shown: readonly Entry[]) {
  const leftOut = new Set(pinsLeftOut(her.state))
  return shown.map((entry) => ({
    ...entry,
    leftOut: leftOut.has(entry.id),
    sources: her.sourcesOf(entry.id).slice(-SHOWN.sources),
  }))
}

/** The first entries of each group. `most` names the groups of which more are wanted. */
export function knowledgeView({ most }: { most: Readonly<Record<string, number>> }, caller: Caller) {
  const { her } = caller
  const { at, userZone } = her.scene()
  const today = localTime(at, userZone).date
  const all = operations.memories.run({}, caller)
  const groups = GROUPS.map((group) => {
    const members = all.filter((entry) => groupOf(entry, today) === group).sort(ORDERS[group] ?? (() => 0))
    return { group, total: members.length, entries: withSources(her, members.slice(0, most[group] ?? SHOWN.entries)) }
  })
  return { groups, leftOut: pinsLeftOut(her.state).length }
}

/** Recall goes by whole words and would miss one that is half typed, so plain matches come first. */
export function searchView({ query, most }: { query: string; most: number }, caller: Caller) {
  const plain = operations.memories.run({}, caller).filter(({ text }) => fold(text).includes(fold(query)))
  const recalled = query ? searchEntries(caller.her.state, query, most + 1, caller.her.scene()) : []
  const found = [...new Map([...plain, ...recalled].map((entry) => [entry.id, entry])).values()]
  return { query, entries: withSources(caller.her, found.slice(0, most)), more: found.length > most }
}

const DEFAULTS = settingsShape.parse({})

/** Each setting, and where the value in force comes from. */
export function settingsView({ settings, overrides, configured }: Home) {
  const view = (key: SettingKey) => ({
    value: settings[key] ?? null,
    /** What `settings.json` holds wins over the profile's config, and that over the default. */
    overridden: overrides[key] !== undefined,
    /** What holds without the override, and whether the config says so. */
    beneath: configured[key] ?? null,
    configured: configured[key] !== DEFAULTS[key],
  })
  const views = SETTING_KEYS.map((key) => [key, view(key)])
  return Object.fromEntries(views) as Record<SettingKey, ReturnType<typeof view>>
}
