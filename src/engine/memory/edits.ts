/** What a change makes of the entries. */
import { memoOn } from '../../base/memo.js'
import { searchable } from '../../text/search/words.js'
import type { When } from '../../text/time/days.js'
import { type Change, type ChangeOf, draftShape, Refusal, revisionShape } from '../changes/change.js'
import type { Diff } from '../changes/state.js'
import type { Scene } from '../scene.js'
import { findById } from './journal.js'
import { readDays } from './record.js'
import { CAPACITY, entryShape, LIMITS, type Memory, SALIENCE, type StoredEntry, salienceOf } from './state.js'

export function requireEntry(memory: Memory, id: number): StoredEntry {
  const entry = findById(memory.entries, id)
  if (!entry) throw new Refusal('unclear', (words) => words.memory.noSuchEntry(String(id)))
  return entry
}

/** Leaves out each field that has its usual value, and gives the rest in one order. */
function compact({ id, text, at, ...rest }: StoredEntry): StoredEntry {
  const fields: Record<string, unknown> = {
    ...rest,
    salience: rest.salience === SALIENCE.usual ? undefined : rest.salience,
    lines: [...new Set(rest.lines)].slice(-LIMITS.lines),
    earlier: rest.earlier?.slice(-LIMITS.earlier),
  }
  const isSet = (value: unknown): unknown => (Array.isArray(value) ? value.length : value)
  const kept = Object.keys(entryShape.fields).flatMap((name) => (isSet(fields[name]) ? [[name, fields[name]]] : []))
  return { id, text, at, ...Object.fromEntries(kept) }
}

const union = (...lists: (readonly string[] | undefined)[]): string[] =>
  [...new Set(lists.flatMap((list) => list ?? []))].filter(Boolean).slice(-LIMITS.labels)

const sourcesOf = (entries: readonly StoredEntry[], { lines = [] }: Change): number[] =>
  [...entries.flatMap((entry) => entry.lines ?? []), ...lines.map(({ id }) => id)].sort((a, b) => a - b)

/** The text without its script, letter case and closing stop. */
const wordingOf = memoOn(({ text }: { text: string }) =>
  searchable(text)
    .replace(/[\s.。!~]+$/, '')
    .trim(),
)

/** A reflection gives an entry's date apart from its text, in which a date may be only "the week before" another. */
const daysOf = (text: string, asked: boolean, scene: Scene): When =>
  asked ? readDays(text, scene) : { text: readDays(text, scene, true).text }

/** The very same words about the same day are the same entry. Words that are only alike make a new one. */
export function addEntry(memory: Memory, change: ChangeOf<'remember'>, asked: boolean, scene: Scene): Diff {
  const draft = draftShape.parse(change.draft)
  const told = daysOf(draft.text, asked, scene)
  const wording = wordingOf(told)
  const { date = told.date, who } = change.filing ?? {}
  const old = memory.entries.find(
    (entry) =>
      entry.date === date &&
      !entry.own === !draft.own &&
      entry.who === (who ?? entry.who) &&
      wordingOf(entry) === wording,
  )
  if (!old && memory.entries.length >= CAPACITY) throw new Refusal('full', (words) => words.memory.full(CAPACITY))
  const entry = compact({
    ...old,
    ...draft,
    closed: false,
    hushed: false,
    ...change.filing,
    id: old?.id ?? memory.serial + 1,
    text: old?.text ?? told.text,
    at: old?.milestone ? old.at : scene.at,
    date,
    tags: union(old?.tags, draft.tags),
    aliases: union(old?.aliases, draft.aliases),
    salience: old ? Math.max(salienceOf(old), draft.salience ?? 1) : draft.salience,
    pinned: old?.pinned || draft.pinned,
    milestone: old?.milestone || draft.milestone,
    asked: old?.asked || asked,
    lines: sourcesOf(old ? [old] : [], change),
  })
  return { op: 'remember', before: old ? { entries: [old] } : {}, after: { entries: [entry] } }
}

/** The entry keeps its id, its person and its sources, and its day unless the new words name another. */
export function reviseEntry(
  memory: Memory,
  change: ChangeOf<'revise'>,
  asked: boolean,
  scene: Scene,
): Diff | undefined {
  const old = requireEntry(memory, change.id)
  const merged = [...new Set(change.merges)].filter((id) => id !== old.id).map((id) => requireEntry(memory, id))
  const { text: words = old.text, ...fields } = revisionShape.parse(change.revision)
  const told = words === old.text ? old : daysOf(words, asked, scene)
  const isRedated = told !== old && told.date !== undefined && told.date !== readDays(old.text, scene).date
  const former = [old, ...merged].flatMap(({ earlier = [], text, at, id }) => [
    ...earlier,
    ...(id !== old.id ? [{ text, at, id }] : text === told.text ? [] : [{ text, at }]),
  ])
  // Where the two stand is written anew each time, and rests on its latest lines alone.
  const isBond = old.section === 'bond'
  const entry = compact({
    ...old,
    ...fields,
    ...change.filing,
    text: told.text,
    at: change.lines?.length ? scene.at : old.at,
    date: change.filing?.date ?? (isRedated ? told.date : old.date),
    tags: union(fields.tags ?? old.tags, ...merged.map(({ tags }) => tags)),
    aliases: union(fields.aliases ?? old.aliases),
    asked: old.asked || (asked && told !== old),
    hushed: old.hushed && !asked,
    lines: sourcesOf(isBond && change.lines?.length ? [] : [old, ...merged], change),
    earlier: isBond ? undefined : former,
  })
  if (merged.length === 0 && JSON.stringify(entry) === JSON.stringify(compact(old))) return undefined
  return { op: 'revise', before: { entries: [old, ...merged] }, after: { entries: [entry] } }
}
