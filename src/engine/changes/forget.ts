/** Forgetting, the only change that destroys. It follows ids, and never words. */
import { memoOn } from '../../base/memo.js'
import { hash } from '../../base/random.js'
import { DAY } from '../../base/time.js'
import { dropQuotes } from '../affection/deeds.js'
import { requireItem } from '../agenda/edits/items.js'
import type { Item } from '../agenda/state.js'
import { requireEntry } from '../memory/edits.js'
import { holdsLine, type ImportRecord, traceOf } from '../memory/import-record.js'
import { linesById, markLines, readLines } from '../memory/journal.js'
import type { Line } from '../memory/line.js'
import { hush, withEchoes } from '../memory/record.js'
import {
  isFixed,
  isVital,
  type StoredEntry,
  withoutDossier,
  withoutPeriodsOf,
  withoutPeriodsOn,
} from '../memory/state.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { withoutNotesOn } from '../together/state.js'
import type { Chat } from '../turn/chats.js'
import { type Named, Refusal } from './change.js'
import { applyAndLog, updateRecord } from './log.js'
import type { Author, LogRecord, Tombstone } from './state.js'

/** What is asked for in chat rests on a model's reading, so it is only hidden for this long, and can be undone. */
const UNDONE_WITHIN = 7 * DAY

export interface Things {
  readonly entries: readonly StoredEntry[]
  readonly items: readonly Item[]
  readonly lines: readonly Line[]
}

/** What an entry and an agenda item have in common. */
type Thing = Pick<StoredEntry, 'id' | 'text' | 'at' | 'lines' | 'earlier'>

const versionsOf = (thing: Thing) => [thing, ...(thing.earlier ?? [])]

/** An import that is undone has hundreds of thousands of ids. */
const setOf = memoOn((ids: readonly number[]) => new Set(ids))

export const hashWording = (text: string): number => hash(text)

export const restsOnlyOn = ({ lines = [] }: Pick<Thing, 'lines'>, ids: readonly number[]): boolean =>
  lines.length > 0 && lines.every((id) => setOf(ids).has(id))

export const restsOnAny = ({ lines = [] }: Pick<Thing, 'lines'>, ids: readonly number[]): boolean =>
  lines.some((id) => setOf(ids).has(id))

/**
 * What goes with the things named: the lines behind them with their echoes, and the entries that rest on a named line
 * alone, unless vital. Other entries and reminders stay, even from the same line. `request`: the lines that ask for
 * this in chat, which go too, since they tell it again.
 */
export function thingsToForget(state: State, named: Named, scene: Scene, request?: readonly Line[]): Things {
  const { memory, agenda } = state
  const spoken = [...new Set(named.lines)]
  if (linesById(memory.journal, scene.archive, spoken).length < spoken.length)
    throw new Refusal('unclear', (words) => words.memory.noSuchLine)
  const asked = (named.entries ?? []).map((id) => requireEntry(memory, id))
  // A line that is named as the source of a named entry may hold other things too.
  const alone = spoken.filter((id) => !asked.some(({ lines }) => lines?.includes(id)))
  // A chat has no preview, so what the user has asked her to keep goes only by its own id.
  const isSpared = request ? isFixed : isVital
  const entries = [...asked, ...memory.entries.filter((entry) => restsOnlyOn(entry, alone) && !isSpared(entry))]
  // An older state kept a big day as an entry, and its upgrade copied that to the agenda.
  const wordings = entries.flatMap(versionsOf).map(({ text }) => text)
  const copies = agenda.items.filter(({ kind, text }) => kind === 'day' && wordings.includes(text))
  const items = [...new Set([...(named.items ?? []).map((id) => requireItem(agenda, id)), ...copies])]
  if (entries.length + items.length + spoken.length === 0) throw new Refusal('unclear')
  // A correction that has been undone is no longer among an entry's own lines.
  const history = state.changes.records.filter(
    ({ undone, after }) => undone && after.entries?.some(({ id }) => entries.some((entry) => entry.id === id)),
  )
  const sources = [...entries, ...items, ...history].flatMap(({ lines = [] }) => lines)
  const lines = withEchoes(memory, [...spoken, ...sources, ...(request ?? []).map(({ id }) => id)], scene)
  // The entry on where the two stand is a summary too.
  const bonds = memory.entries.filter(
    (entry) => entry.section === 'bond' && lines.some(({ id }) => entry.lines?.includes(id)),
  )
  // Nobody asked for a worry to be kept, and she would bring the thing up again.
  const worries = agenda.items.filter(
    (item) => item.kind === 'worry' && lines.some(({ id }) => item.lines.includes(id)),
  )
  return { entries: [...new Set([...entries, ...bonds])], items: [...new Set([...items, ...worries])], lines }
}

/** What came of these lines and has since been cancelled or undone, so that only the log still holds it. */
function onlyInLog({ memory, agenda, changes }: State, kind: 'entries' | 'items', lines: readonly number[]): Thing[] {
  const hidden = changes.records.flatMap(({ pending, before }): readonly Thing[] => (pending && before[kind]) || [])
  const held = [...(kind === 'entries' ? memory.entries : agenda.items), ...hidden]
  const ids = new Set(held.flatMap(versionsOf).map(({ id }) => id))
  return changes.records
    .flatMap(({ before, after }): Thing[] => [...(before[kind] ?? []), ...(after[kind] ?? [])])
    .filter((thing) => !ids.has(thing.id) && restsOnAny(thing, lines))
}

export function tombstoneOf(state: State, things: Things): Tombstone {
  const lines = things.lines.map(({ id }) => id)
  const versions = [...things.entries, ...onlyInLog(state, 'entries', lines)].flatMap(versionsOf)
  const items = [...things.items, ...onlyInLog(state, 'items', lines)]
  return {
    entries: versions.flatMap(({ id }) => id ?? []),
    items: items.map(({ id }) => id),
    lines,
    wordings: [...versions, ...items].map(({ text }) => hashWording(text)),
    times: [...versions, ...things.lines].map(({ at }) => at),
  }
}

/** The chat's next reply is planned anew, since any draft may quote what has gone. */
function scrubChat(chat: Chat, gone: Tombstone): Chat {
  const { owed, unread } = chat
  const isAnswering = owed?.kind === 'reply' && gone.times.some((at) => at >= owed.since)
  const replanned =
    owed && !owed.work
      ? {
          ...owed,
          text: isAnswering ? '' : owed.text,
          lookup: undefined,
          web: undefined,
          draft: undefined,
          rejected: undefined,
        }
      : owed
  const lines = unread?.lines.filter(({ id }) => !setOf(gone.lines).has(id))
  return {
    ...chat,
    cued: undefined,
    unread: unread && lines?.length ? { ...unread, lines } : undefined,
    results: chat.results?.map(({ text, ...result }) => result),
    owed: owed?.kind === 'reach' ? undefined : replanned,
  }
}

/** Clears the short-lived texts that quote the chat, which can all be done without. How she feels stays. */
function scrubQuotes(state: State, gone: Tombstone): State {
  const { memory, agenda, care, attention } = state
  const wasToldAt = (at: number): boolean => gone.times.includes(at)
  return {
    ...state,
    memory: withoutDossier({
      ...withoutPeriodsOn(withoutPeriodsOf(memory, gone.entries), gone.lines),
      veiled: memory.veiled.filter((id) => !setOf(gone.lines).has(id)),
    }),
    agenda: { ...agenda, pending: undefined },
    care: care.minorBy && wasToldAt(care.minorBy.at) ? { ...care, minorBy: { ...care.minorBy, words: '' } } : care,
    attention: { ...attention, asked: [] },
    affection: dropQuotes(state.affection, wasToldAt),
    chats: state.chats.map((chat) => scrubChat(chat, gone)),
    searches: { ...state.searches, place: undefined },
    said: [],
    recap: undefined,
    why: '',
    last: undefined,
  }
}

function withTraces(record: ImportRecord, { traces = [] }: Tombstone): ImportRecord {
  const known = new Set(record.forgotten.map(({ id }) => id))
  const added = traces.filter(({ id }) => holdsLine(record, id) && !known.has(id))
  return { ...record, forgotten: [...record.forgotten, ...added] }
}

/** For a state or a copy of one, which comes back the same if it holds none. The caller strikes sealed lines. */
export function withoutForgotten(state: State, gone: Tombstone): State {
  const { memory, agenda, changes } = state
  const isGone = (thing: Thing, ids: readonly number[]): boolean =>
    setOf(ids).has(thing.id) &&
    (versionsOf(thing).some(({ text }) => setOf(gone.wordings).has(hashWording(text))) || restsOnAny(thing, gone.lines))
  const isEntry = (entry: StoredEntry): boolean => isGone(entry, gone.entries)
  const isItem = (item: Item): boolean => isGone(item, gone.items)
  const tellsOfIt = (record: LogRecord): boolean =>
    [record.before, record.after].some(({ entries, items }) => entries?.some(isEntry) || items?.some(isItem)) ||
    (!record.pending && restsOnlyOn(record, gone.lines))
  let dropped = 0
  function drop<T>(all: readonly T[], goes: (each: T) => boolean): T[] {
    const rest = all.filter((each) => !goes(each))
    dropped += all.length - rest.length
    return rest
  }
  const imports = drop(memory.imports, ({ from }) => from === gone.import).map((record) => withTraces(record, gone))
  const journal = { ...memory.journal, tail: drop(memory.journal.tail, ({ id }) => setOf(gone.lines).has(id)) }
  const past = drop(agenda.past, (item) => isItem(item) || restsOnlyOn(item, gone.lines))
  const entries = drop(memory.entries, isEntry).map((entry) => {
    const play = entry.play && withoutNotesOn(entry.play, (id) => setOf(gone.lines).has(id))
    dropped += Number(play !== entry.play)
    return play === entry.play ? entry : { ...entry, play }
  })
  const next = {
    ...state,
    memory: { ...memory, entries, imports, journal },
    agenda: { ...agenda, items: drop(agenda.items, isItem), past },
    changes: { ...changes, records: drop(changes.records, tellsOfIt) },
  }
  return dropped > 0 ? scrubQuotes(next, gone) : state
}

/** Leaves the journal's file, the backup and the exports to the store, which goes by `marks` and `scrubs`. */
function destroy(state: State, gone: Tombstone): State {
  const rest = scrubQuotes(withoutForgotten(state, gone), gone)
  const journal = markLines(rest.memory.journal, { how: 'strike', ids: gone.lines }, true)
  const imports = rest.memory.imports.map((record) => withTraces(record, gone))
  const memory = { ...rest.memory, imports, journal: { ...journal, edition: journal.edition + 1 } }
  return { ...rest, memory, scrubs: [...rest.scrubs, gone] }
}

export function forget(
  state: State,
  named: Named,
  request: readonly Line[] | undefined,
  by: Author,
  scene: Scene,
): Edited<LogRecord> {
  const things = thingsToForget(state, named, scene, request)
  const traces = things.lines.flatMap((line) => (line.imported ? { id: line.id, trace: traceOf(line) } : []))
  const gone = { ...tombstoneOf(state, things), ...(traces.length > 0 && { traces }) }
  const noted = { ...state, memory: { ...state.memory, forgotAt: scene.at } }
  const diff = { op: 'forget', by, lines: [], before: {}, after: {} } as const
  if (by !== 'reading') return applyAndLog(destroy(noted, gone), diff, scene)
  const { memory, hushed } = hush(noted.memory, gone.lines, scene)
  const pending = { until: scene.at + UNDONE_WITHIN, gone, hushed }
  const before = { entries: things.entries, items: things.items }
  return applyAndLog(scrubQuotes({ ...noted, memory }, gone), { ...diff, before, pending }, scene)
}

/** Destroys an import's lines, its summaries and the entries that rest on no other line. Gives how many entries. */
export function forgetImport(before: State, record: ImportRecord, by: Author, scene: Scene): Edited<number> {
  const isItsLine = (id: number): boolean => holdsLine(record, id)
  // Undoing such a forget would bring a part of the import back.
  const state = purge(before, ({ gone }) => gone.lines.some(isItsLine))
  const { journal } = state.memory
  const all = readLines(journal, scene.archive, { after: record.from - 1, imported: true })
  const lines = all.filter(({ imported }) => imported === record.id)
  const entries = state.memory.entries.filter(
    ({ lines: ids = [] }) =>
      ids.some(isItsLine) && linesById(journal, scene.archive, ids).every(({ id }) => isItsLine(id)),
  )
  // Its times are those of another chat, and say nothing of what was told here.
  const gone = { ...tombstoneOf(state, { entries, items: [], lines }), times: [], import: record.from }
  const logged = applyAndLog(destroy(state, gone), { op: 'forget', by, lines: [], before: {}, after: {} }, scene)
  return { state: logged.state, result: entries.length }
}

export const isBeingForgotten = ({ changes }: State, line: number): boolean =>
  changes.records.some(({ pending }) => pending?.gone.lines.includes(line))

/** The journal's last line is her answer to a `request` to forget. It may well repeat the thing, so it goes with it. */
export const forgetAnswerToo = (state: State, request: number): State =>
  state.changes.records.reduce((now, { id, pending }) => {
    if (!pending?.gone.lines.includes(request)) return now
    const answer = state.memory.journal.last
    const gone = { ...pending.gone, lines: [...pending.gone.lines, answer] }
    return updateRecord(now, id, { pending: { ...pending, gone, hushed: [...pending.hushed, answer] } })
  }, state)

const purge = (state: State, isDue: (pending: NonNullable<LogRecord['pending']>) => boolean): State =>
  state.changes.records.reduce((now, { id, pending }) => {
    if (!pending || !isDue(pending)) return now
    return destroy(updateRecord(now, id, { before: {}, pending: undefined }), pending.gone)
  }, state)

/** Destroys what has been hidden for long enough. Gives the same state if there is nothing. */
export const purgeExpired = (state: State, { at }: Scene): State => purge(state, ({ until }) => until <= at)
