/** Enters chats from another product in the journal. */
import { localTime } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import { readDistress } from '../../text/read/distress.js'
import { prepareMessage } from '../../text/read/message.js'
import { withoutSecretsAfter } from '../../text/secrets.js'
import { LEAD_UP } from '../care/crisis.js'
import { refusal } from '../invalid.js'
import { tokensOf } from '../reflection/digest.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { type ImportRecord, importShape, traceOf } from './import-record.js'
import { LONGEST_LINE, MOST_LINES, readLines } from './journal.js'
import type { Line } from './line.js'
import { otherDayIn } from './record.js'

/** Lines on either side of a cry for help that can count as part of it. Some files give a whole chat one time. */
const CRISIS_REACH = 20

export type OldLine = Pick<Line, 'at' | 'who' | 'text' | 'name' | 'day' | 'hushed'>

/** A line as live talk would have stored it, after the words `before`. This is the slow part of an import, and needs no lock. */
export function readOldLine({ at, who, name, text: typed }: OldLine, before: string, scene: Scene): OldLine {
  const text = clip(withoutSecretsAfter(clip(before, LONGEST_LINE), clip(typed, 2 * LONGEST_LINE)), LONGEST_LINE)
  const day = otherDayIn(text, localTime(at, scene.userZone))
  const hushed = who === 'user' && readDistress(prepareMessage(text))?.signal === 'distress'
  return { at, who, text, ...(name && { name }), ...(day && { day }), ...(hushed && { hushed }) }
}

/** Hushes what leads up to a cry for help, and what answers it. */
const withCrisesHushed = (chat: readonly OldLine[]): OldLine[] =>
  chat.map((line, place) => {
    const near = chat.slice(Math.max(0, place - CRISIS_REACH), place + CRISIS_REACH + 1)
    return near.some(({ hushed, at }) => hushed && Math.abs(at - line.at) <= LEAD_UP) ? { ...line, hushed: true } : line
  })

const keyOf = ({ at, text }: OldLine): string => `${at} ${text}`

function groupBy<T>(items: readonly T[], key: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const item of items) if (!groups.get(key(item))?.push(item)) groups.set(key(item), [item])
  return groups
}

/**
 * The lines of a chat that are not among those `known`. A known line is used up by its match, so a real repeat is new.
 * One greeting may go to many people at once, so the names must agree too, unless the conversation was only renamed:
 * then it has lines of both sides in common with the old one.
 */
function newLines(chat: readonly OldLine[], known: ReadonlyMap<string, Line[]>): OldLine[] {
  const matchesOf = (isUser: boolean): Line[] =>
    [...new Set(chat.filter(({ who }) => (who === 'user') === isUser).map(keyOf))].flatMap(
      (key) => known.get(key) ?? [],
    )
  const withTheirs = new Set(matchesOf(true).map((old) => old.chat))
  const renamed = matchesOf(false).filter((old) => withTheirs.has(old.chat))
  const [chats, names] = [new Set(renamed.map((old) => old.chat)), new Set(renamed.map((old) => old.name))]
  return chat.filter((line) => {
    const same = known.get(keyOf(line)) ?? []
    const place = same.findLastIndex((old) => old.name === line.name || chats.has(old.chat) || names.has(old.name))
    if (place >= 0) same.splice(place, 1)
    return place < 0
  })
}

/** `repeated`: those of the `earlier` imports whose every line has come again. */
function compare(chats: readonly OldLine[][], all: readonly Line[], earlier: readonly ImportRecord[]) {
  const ids = new Set(earlier.map(({ id }) => id))
  const known = groupBy(
    all.filter(({ imported = 0, who }) => ids.has(imported) && who !== 'summary'),
    keyOf,
  )
  const forgotten = groupBy(
    earlier.flatMap((record) => record.forgotten),
    ({ trace }) => trace,
  )
  const fresh = chats.map((chat) => newLines(chat, known).filter((line) => !forgotten.get(traceOf(line))?.pop()))
  const partial = new Set([...known.values()].flat().map(({ imported }) => imported))
  return { fresh: fresh.filter((chat) => chat.length > 0), repeated: [...ids].filter((id) => !partial.has(id)) }
}

/**
 * Gives the lines that were new, which may be none, and the ids of the imports that these chats now make up, the new one
 * last. `chats` have been through `readOldLine`.
 */
export function addImport(
  state: State,
  source: Pick<ImportRecord, 'file' | 'product'>,
  chats: readonly (readonly OldLine[])[],
  scene: Scene,
): Edited<{ lines: Line[]; ids: number[] }> {
  const { journal, imports } = state.memory
  const all = readLines(journal, scene.archive, { imported: true })
  const earlier = imports.filter(({ product }) => product === source.product)
  const { fresh, repeated } = compare(chats.map(withCrisesHushed), all, earlier)
  if (fresh.length === 0) return { state, result: { lines: [], ids: repeated } }
  fresh.sort((a, b) => (a[0]?.at ?? 0) - (b[0]?.at ?? 0))
  const imported = (imports.at(-1)?.id ?? 0) + 1
  const from = Math.max(journal.last + 1, Math.floor(scene.at))
  let to = from - 1
  const lines = fresh.flatMap((chat, place) =>
    chat.map((line) => ({ id: ++to, ...line, chat: `import-${imported}-${place + 1}`, imported })),
  )
  if (all.length + lines.length > MOST_LINES) throw refusal((words) => words.imports.journalFull(MOST_LINES))
  const tokens = Math.ceil(lines.reduce((sum, line) => sum + tokensOf(line), 0))
  const counts = { id: imported, at: scene.at, chats: fresh.length, from, to, tokens, upTo: from - 1 }
  const memory = {
    ...state.memory,
    journal: { ...journal, last: to, tail: journal.tail.concat(lines) },
    imports: [...imports, importShape.parse({ ...source, ...counts })],
  }
  return { state: { ...state, memory }, result: { lines, ids: [...repeated, imported] } }
}
