/** Forgetting, which alone destroys. It follows ids, and never words. */
import { hash } from '../../base/random.js'
import { DAY } from '../../base/time.js'
import { unquoted } from '../affection/index.js'
import { itemWith } from '../agenda/edits/items.js'
import type { Item } from '../agenda/index.js'
import type { Line } from '../memory/archive.js'
import { withEntries } from '../memory/catalogue.js'
import { entryWith } from '../memory/edits.js'
import { amend, linesWith } from '../memory/journal.js'
import { hush, withEchoes } from '../memory/record.js'
import { freshDossier, isFixed, isVital, type Stored } from '../memory/state.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import type { Chat } from '../turn/chats.js'
import { type ChangeOf, type Named, Refusal } from './change.js'
import { logged, withRecords } from './log.js'
import type { Author, Gone, Logged } from './state.js'

/** What is asked for in chat rests on a model's reading, so it is only hidden for this long, and can be undone. */
const UNDONE_WITHIN = 7 * DAY

export interface Doomed {
  readonly entries: readonly Stored[]
  readonly items: readonly Item[]
  /** With her answers to them, and the summaries of their conversations. */
  readonly lines: readonly Line[]
}

export const restsOn = ({ lines = [] }: { readonly lines?: readonly number[] }, ids: readonly number[]): boolean =>
  lines.length > 0 && lines.every((id) => ids.includes(id))

/**
 * What goes with the things named: the lines behind them, and the entries that rest on a named line alone, unless vital. Other
 * entries and reminders stay, even from the same line. `request`: the lines that ask for this in chat, which tell it again.
 */
export function doomed(state: State, named: Named, scene: Scene, request?: readonly Line[]): Doomed {
  const { memory, agenda } = state
  const { lines: spoken = [] } = named
  if (linesWith(memory.journal, scene.archive, [...new Set(spoken)]).length < new Set(spoken).size)
    throw new Refusal('unclear', (words) => words.memory.noSuchLine)
  const asked = (named.entries ?? []).map((id) => entryWith(memory, id))
  // A line that is named as the source of a named entry may hold other things too.
  const alone = spoken.filter((id) => !asked.some(({ lines }) => lines?.includes(id)))
  // A chat has no preview, so what they have asked her to keep goes only by its own id.
  const isSpared = request ? isFixed : isVital
  const entries = [
    ...new Set([...asked, ...memory.entries.filter((entry) => restsOn(entry, alone) && !isSpared(entry))]),
  ]
  // An older state kept a big day as an entry, and its upgrade copied that to the agenda.
  const copies = agenda.items.filter(
    ({ kind, text }) => kind === 'day' && entries.flatMap(versionsOf).some((entry) => entry.text === text),
  )
  const items = [...new Set([...(named.items ?? []).map((id) => itemWith(agenda, id)), ...copies])]
  if (entries.length + items.length + spoken.length === 0) throw new Refusal('unclear')
  // A correction that has been undone is no longer among an entry's own lines.
  const history = state.changes.records.filter(
    ({ undone, after }) => undone && after.entries?.some(({ id }) => entries.some((entry) => entry.id === id)),
  )
  const sources = [...entries, ...items, ...history].flatMap(({ lines = [] }) => lines)
  const lines = withEchoes(memory, [...spoken, ...sources, ...(request ?? []).map(({ id }) => id)], scene)
  // Where the two stand is a summary too.
  const bonds = memory.entries.filter(
    (entry) => entry.section === 'bond' && lines.some(({ id }) => entry.lines?.includes(id)),
  )
  return { entries: [...new Set([...entries, ...bonds])], items, lines }
}

export const wordingOf = (text: string): number => hash(text)

type Thing = Pick<Stored, 'id' | 'text' | 'at' | 'lines' | 'earlier'>
const versionsOf = (thing: Thing) => [thing, ...(thing.earlier ?? [])]

/** What came of these lines and has since been cancelled or undone, so that only the log still holds it. */
function onlyInLog({ memory, agenda, changes }: State, kind: 'entries' | 'items', lines: readonly number[]): Thing[] {
  const hidden = changes.records.flatMap(({ pending, before }): readonly Thing[] => (pending && before[kind]) || [])
  const held = [...(kind === 'entries' ? memory.entries : agenda.items), ...hidden]
  const ids = new Set(held.flatMap(versionsOf).map(({ id }) => id))
  return changes.records
    .flatMap(({ before, after }): Thing[] => [...(before[kind] ?? []), ...(after[kind] ?? [])])
    .filter((thing) => !ids.has(thing.id) && thing.lines?.some((id) => lines.includes(id)))
}

export function goneOf(state: State, goes: Doomed): Gone {
  const lines = goes.lines.map(({ id }) => id)
  const versions = [...goes.entries, ...onlyInLog(state, 'entries', lines)].flatMap(versionsOf)
  const items = [...goes.items, ...onlyInLog(state, 'items', lines)]
  return {
    entries: versions.flatMap(({ id }) => id ?? []),
    items: items.map(({ id }) => id),
    lines,
    wordings: [...versions, ...items].map(({ text }) => wordingOf(text)),
    times: [...versions, ...goes.lines].map(({ at }) => at),
  }
}

/** Its next reply is planned anew, since any draft may quote what has gone. */
function chatWithout(chat: Chat, gone: Gone): Chat {
  const { owed, unread } = chat
  const isAnswering = owed?.kind === 'reply' && gone.times.some((at) => at >= owed.since)
  const lines = unread?.lines.filter(({ id }) => !gone.lines.includes(id))
  return {
    ...chat,
    cued: undefined,
    unread: unread && lines?.length ? { ...unread, lines } : undefined,
    results: chat.results?.map(({ text, ...result }) => result),
    owed:
      owed?.kind === 'reach'
        ? undefined
        : owed && !owed.work
          ? { ...owed, text: isAnswering ? '' : owed.text, draft: undefined, rejected: undefined }
          : owed,
  }
}

/** Clears the short-lived texts that quote the chat, which can all be done without. How she feels stays. */
function withoutQuotes(state: State, gone: Gone): State {
  const { memory, agenda, care, attention } = state
  const isTold = (at: number): boolean => gone.times.includes(at)
  return {
    ...state,
    memory: freshDossier({ ...memory, veiled: memory.veiled.filter((id) => !gone.lines.includes(id)) }),
    agenda: { ...agenda, pending: undefined },
    care: care.minorBy && isTold(care.minorBy.at) ? { ...care, minorBy: { ...care.minorBy, words: '' } } : care,
    attention: { ...attention, asked: [] },
    affection: unquoted(state.affection, isTold),
    chats: state.chats.map((chat) => chatWithout(chat, gone)),
    said: [],
    recap: undefined,
    why: '',
    last: undefined,
  }
}

/** For a state, or any earlier copy of it. Sealed lines are the caller's to strike. Gives the same state if it holds none. */
export function without(state: State, gone: Gone): State {
  const { memory, agenda, changes } = state
  const lines = new Set(gone.lines)
  const isIt =
    (ids: readonly number[]) =>
    (thing: Thing): boolean =>
      ids.includes(thing.id) &&
      (versionsOf(thing).some(({ text }) => gone.wordings.includes(wordingOf(text))) ||
        Boolean(thing.lines?.some((id) => lines.has(id))))
  const [isEntry, isItem] = [isIt(gone.entries), isIt(gone.items)]
  const tells = (record: Logged): boolean =>
    [record.before, record.after].some(({ entries, items }) => entries?.some(isEntry) || items?.some(isItem)) ||
    (!record.pending && restsOn(record, gone.lines))
  const entries = memory.entries.filter((entry) => !isEntry(entry))
  const items = agenda.items.filter((item) => !isItem(item))
  const past = agenda.past.filter((item) => !isItem(item) && !restsOn(item, gone.lines))
  const records = changes.records.filter((record) => !tells(record))
  const tail = memory.journal.tail.filter(({ id }) => !lines.has(id))
  const sizeOf = (...lists: (readonly unknown[])[]): number => lists.reduce((sum, { length }) => sum + length, 0)
  if (
    sizeOf(entries, items, past, records, tail) ===
    sizeOf(memory.entries, agenda.items, agenda.past, changes.records, memory.journal.tail)
  )
    return state
  return withoutQuotes(
    {
      ...state,
      memory: { ...withEntries(memory, entries), journal: { ...memory.journal, tail } },
      agenda: { ...agenda, items, past },
      changes: { ...changes, records },
    },
    gone,
  )
}

/** Leaves the journal's file, the backup and the exports to the store, which goes by `marks` and `scrubs`. */
function destroyed(state: State, gone: Gone): State {
  const rest = withoutQuotes(without(state, gone), gone)
  const journal = amend(rest.memory.journal, { how: 'strike', ids: gone.lines }, true)
  return {
    ...rest,
    memory: { ...rest.memory, journal: { ...journal, edition: journal.edition + 1 } },
    scrubs: [...rest.scrubs, gone],
  }
}

export function forget(state: State, change: ChangeOf<'forget'>, by: Author, scene: Scene): Edited<Logged> {
  const goes = doomed(state, change.named, scene, change.lines)
  const gone = goneOf(state, goes)
  const noted = { ...state, memory: { ...state.memory, forgotAt: scene.at } }
  const swap = { op: 'forget', by, lines: [], before: {}, after: {} } as const
  if (by !== 'reading') return logged(destroyed(noted, gone), swap, scene)
  const { memory, hushed } = hush(noted.memory, gone.lines, scene)
  const pending = { until: scene.at + UNDONE_WITHIN, gone, hushed }
  const before = { entries: goes.entries, items: goes.items }
  return logged(withoutQuotes({ ...noted, memory }, gone), { ...swap, before, pending }, scene)
}

/** Her answer to a request to forget may well repeat the thing, so it goes with it. */
export function withAnswer(state: State, request: number, answer: number): State {
  const records = state.changes.records.map((record) => {
    const { pending } = record
    if (!pending?.gone.lines.includes(request)) return record
    const gone = { ...pending.gone, lines: [...pending.gone.lines, answer] }
    return { ...record, pending: { ...pending, gone, hushed: [...pending.hushed, answer] } }
  })
  return withRecords(state, records)
}

export const isBeingForgotten = ({ changes }: State, line: number): boolean =>
  changes.records.some(({ pending }) => pending?.gone.lines.includes(line))

/** Destroys what has been hidden for long enough. Gives the same state if there is nothing. */
export function purged(state: State, { at }: Scene): State {
  return state.changes.records.reduce((now, { id, pending }) => {
    if (!pending || pending.until > at) return now
    const records = now.changes.records.map((record) =>
      record.id === id ? { ...record, before: {}, pending: undefined } : record,
    )
    return destroyed(withRecords(now, records), pending.gone)
  }, state)
}
