/** The log and a forget's preview, as a person or a program reads them. */

import { WORDS } from '../../language/index.js'
import { type AgendaEntry, agendaEntry } from '../agenda/words.js'
import type { Line } from '../memory/archive.js'
import { linesWith } from '../memory/journal.js'
import { searchLines } from '../memory/look-back.js'
import { recall } from '../memory/recall.js'
import { type Entry, shown } from '../memory/state.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Named } from './change.js'
import { doomed, goneOf } from './forget.js'
import { obstacleTo, subjectsOf } from './log.js'
import type { Author, Gone, Logged } from './state.js'
import { changeWords, sideWords } from './words.js'

const OFFERED = { lines: 20, entries: 5 }

export interface ChangeEntry {
  readonly id: string
  readonly op: Logged['op']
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

export function changeEntry(state: State, record: Logged, scene: Scene): ChangeEntry {
  const { id, op, by, at } = record
  const language = scene.userLanguage
  return {
    id: String(id),
    op,
    by,
    at,
    text: changeWords(record, language, scene),
    who: WORDS[language].changes.authors[by],
    before: sideWords(record, 'before', language, scene),
    after: sideWords(record, 'after', language, scene),
    undone: record.undone ?? false,
    canUndo: !obstacleTo(state, record, scene),
  }
}

/** Newest first, without the history of what is hidden until it is forgotten. */
export function visibleChanges({ changes: { records } }: State): Logged[] {
  const gone = records.flatMap(({ pending }) => pending?.gone ?? [])
  const hidden = new Set(
    gone.flatMap(({ entries, items }) => [...entries.map((id) => `m${id}`), ...items.map((id) => `a${id}`)]),
  )
  const lines = new Set(gone.flatMap((each) => each.lines))
  const isHidden = (record: Logged): boolean =>
    subjectsOf(record).some((name) => hidden.has(name)) ||
    (record.op !== 'schedule' && record.lines.some((id) => lines.has(id)))
  return records.filter((record) => record.pending || !isHidden(record)).reverse()
}

export interface Things {
  readonly entries: readonly Entry[]
  readonly items: readonly AgendaEntry[]
  readonly lines: readonly Line[]
}

export interface ForgetPreview {
  readonly goes: Things
  /** These stay unless they are named too: they share a line with it, or have its words. */
  readonly related: Things
  /** For finding the copies on the disk that hold it. */
  readonly gone: Gone
}

export function previewForget(state: State, named: Named, scene: Scene): ForgetPreview {
  const { memory, agenda, metOn } = state
  const goes = doomed(state, named, scene)
  const gone = goneOf(state, goes)
  const sharesLine = ({ lines = [] }: { lines?: readonly number[] }): boolean =>
    lines.some((id) => gone.lines.includes(id))
  const words = [...goes.entries, ...goes.items, ...linesWith(memory.journal, scene.archive, named.lines ?? [])]
    .map(({ text }) => text)
    .join('\n')
  const alike = recall(memory, words, OFFERED.entries + goes.entries.length, scene).map(({ id }) => Number(id))
  const found = searchLines(memory, words, OFFERED.lines + goes.lines.length, metOn, scene).map(({ line }) => line)
  const related = {
    entries: memory.entries.filter(
      (entry) => !goes.entries.includes(entry) && (sharesLine(entry) || alike.includes(entry.id)),
    ),
    items: agenda.items.filter((item) => !goes.items.includes(item) && sharesLine(item)),
    lines: found.filter(({ id }) => !gone.lines.includes(id)).slice(0, OFFERED.lines),
  }
  const things = ({ entries, items, lines }: typeof goes): Things => ({
    entries: entries.map(shown),
    items: items.map((item) => agendaEntry(state, item, scene)),
    lines,
  })
  return { goes: things(goes), related: things(related), gone }
}
