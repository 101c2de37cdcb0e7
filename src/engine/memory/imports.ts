/** Enters chats from another product in the journal. */
import { localTime } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import { readDistress } from '../../text/read/distress.js'
import { prepareMessage } from '../../text/read/message.js'
import { withoutSecrets } from '../../text/secrets.js'
import { LEAD_UP } from '../care/crisis.js'
import { refusal } from '../invalid.js'
import { tokensOf } from '../reflection/digest.js'
import type { Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { type ImportRecord, importShape } from './import-record.js'
import { LONGEST_LINE, MOST_LINES, readLines } from './journal.js'
import type { Line } from './line.js'
import { otherDayIn } from './record.js'

/** Lines on either side of a cry for help that can count as part of it. Some files give a whole chat one time. */
const CRISIS_REACH = 20

export type OldLine = Pick<Line, 'at' | 'who' | 'text' | 'name' | 'day' | 'hushed'>

/** A line as live talk would have stored it. This is the slow part of an import, and needs no lock. */
export function readOldLine({ at, who, name, text: typed }: OldLine, scene: Scene): OldLine {
  const text = clip(withoutSecrets(clip(typed, 2 * LONGEST_LINE)), LONGEST_LINE)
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

/**
 * Each line of the `earlier` imports stands for one with its time and words, so a real repeat is still new.
 * `repeated`: those imports whose every line has come again.
 */
function compare(chats: readonly OldLine[][], all: readonly Line[], earlier: readonly ImportRecord[]) {
  const keyOf = ({ at, text }: OldLine): string => `${at} ${text}`
  const ids = new Set(earlier.map(({ id }) => id))
  const unmatched = new Map<string, number[]>()
  for (const line of all) {
    if (!line.imported || !ids.has(line.imported) || line.who === 'summary') continue
    const same = unmatched.get(keyOf(line))
    if (same) same.push(line.imported)
    else unmatched.set(keyOf(line), [line.imported])
  }
  const fresh = chats.map((chat) => chat.filter((line) => !unmatched.get(keyOf(line))?.pop()))
  const partial = new Set([...unmatched.values()].flat())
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
