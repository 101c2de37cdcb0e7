/** The log and a forget's preview, as a person or a program reads them. */
import { type AgendaEntry, agendaEntry } from '../agenda/view.js'
import { linesById } from '../memory/journal.js'
import type { Line } from '../memory/line.js'
import { recall } from '../memory/recall.js'
import { searchLines } from '../memory/search.js'
import { type Entry, toEntry } from '../memory/state.js'
import { type Scene, userWords } from '../scene.js'
import type { State } from '../state.js'
import type { Named } from './change.js'
import { restsOnAny, type Things, thingsToForget, tombstoneOf } from './forget.js'
import { obstacleToUndo, subjectsOf } from './log.js'
import type { Author, LogRecord, Operation, Tombstone } from './state.js'
import { changeText, sideTexts } from './words.js'

const OFFERED = { lines: 20, entries: 5 }

export interface ChangeEntry {
  readonly id: string
  readonly op: Operation
  readonly by: Author
  readonly at: number
  /** What it did and who did it, in the user's language. */
  readonly text: string
  readonly who: string
  /** What it touched, as it was and as it became. Empty where there was nothing, or is nothing. */
  readonly before: readonly string[]
  readonly after: readonly string[]
  readonly undone: boolean
  readonly canUndo: boolean
}

export const changeEntry = (state: State, record: LogRecord, scene: Scene): ChangeEntry => ({
  id: String(record.id),
  op: record.op,
  by: record.by,
  at: record.at,
  text: changeText(record, scene.userLanguage, scene),
  who: userWords(scene).changes.authors[record.by],
  before: sideTexts(record, 'before', scene.userLanguage, scene),
  after: sideTexts(record, 'after', scene.userLanguage, scene),
  undone: record.undone ?? false,
  canUndo: !obstacleToUndo(state, record, scene),
})

/** Newest first, without the history of what is hidden until it is forgotten. */
export function visibleChanges({ changes: { records } }: State): LogRecord[] {
  const gone = records.flatMap(({ pending }) => pending?.gone ?? [])
  const hidden = gone.flatMap(({ entries, items }) => [
    ...entries.map((id) => `m${id}`),
    ...items.map((id) => `a${id}`),
  ])
  const lines = gone.flatMap((each) => each.lines)
  const isHidden = (record: LogRecord): boolean =>
    subjectsOf(record).some((name) => hidden.includes(name)) || (record.op !== 'schedule' && restsOnAny(record, lines))
  return records.filter((record) => gone.length === 0 || record.pending || !isHidden(record)).reverse()
}

export interface ShownThings {
  readonly entries: readonly Entry[]
  readonly items: readonly AgendaEntry[]
  readonly lines: readonly Line[]
}

export interface ForgetPreview {
  readonly goes: ShownThings
  /** These stay unless they are named too: they share a line with what goes, or have its words. */
  readonly related: ShownThings
  /** For finding the copies on the disk that hold it. */
  readonly gone: Tombstone
}

export function previewForget(state: State, named: Named, scene: Scene): ForgetPreview {
  const { memory, agenda, metOn } = state
  const goes = thingsToForget(state, named, scene)
  const gone = tombstoneOf(state, goes)
  const words = [...goes.entries, ...goes.items, ...linesById(memory.journal, scene.archive, named.lines ?? [])]
    .map(({ text }) => text)
    .join('\n')
  const alike = recall(memory, words, OFFERED.entries + goes.entries.length, scene).map(({ id }) => Number(id))
  const found = searchLines(memory, words, OFFERED.lines + goes.lines.length, metOn, scene)
  const related = {
    entries: memory.entries.filter(
      (entry) => !goes.entries.includes(entry) && (restsOnAny(entry, gone.lines) || alike.includes(entry.id)),
    ),
    items: agenda.items.filter((item) => !goes.items.includes(item) && restsOnAny(item, gone.lines)),
    lines: found.filter(({ id }) => !gone.lines.includes(id)).slice(0, OFFERED.lines),
  }
  const view = ({ entries, items, lines }: Things): ShownThings => ({
    entries: entries.map(toEntry),
    items: items.map((item) => agendaEntry(state, item, scene)),
    lines,
  })
  return { goes: view(goes), related: view(related), gone }
}
