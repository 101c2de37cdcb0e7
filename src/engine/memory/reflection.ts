/** Reflection's part for her memory: the entries, and the summary of each conversation. */
import { clamp } from '../../base/math.js'
import { type Infer, object, oneOf, refine, text } from '../../base/shape.js'
import { dateShape } from '../../base/time-shapes.js'
import { anything, idIn, lenient, type ModelJson, validItems, wordShape } from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import type { Change } from '../changes/change.js'
import { trySubmit } from '../changes/index.js'
import type { Cited, ReflectionPart } from '../reflection/part.js'
import type { Scene } from '../scene.js'
import { herWords } from '../scene.js'
import type { State } from '../state.js'
import { joined } from '../turn/frame.js'
import { tokensIn, withinBudget } from './budget.js'
import { byPeriod, dossierContents } from './dossier.js'
import { mayRework } from './import-record.js'
import { appendLine, findById, summariesOf } from './journal.js'
import type { Line } from './line.js'
import { entriesOnTopics } from './recall.js'
import { bondOf, isFixed, LIMITS, type Memory, type StoredEntry, sectionOf } from './state.js'
import { timestamp, withName } from './words.js'

/** The most that one reflection can do. Past `replaced`, and with a longer list than `replacedEach`, it only adds. */
const MOST = { replacedEach: 3, replaced: 10, talks: 6, aliases: 6 }
/** The entries that one reflection may write: one for every four lines, within these bounds. */
const KEPT = { least: 24, most: 60, perLine: 1 / 4, tokens: 110 }
/** Of the entries outside the dossier: the estimated tokens that are shown, and how many are looked up for a line. */
const TOUCHED = { budget: 500, perLine: 3 }
/** Characters of an entry. A longer one is refused and not cut, since a cut would lose the end of what it replaces. */
const LONGEST = 1000
/** The model's names for the two sections that would read the wrong way round to it. */
const KINDS: Readonly<Record<string, string>> = { you: 'them', own: 'me' }

const kindShape = oneOf(['them', 'you', 'people', 'event', 'us', 'bond', 'me', 'own'])
const keptShape = object(
  {
    text: text(LONGEST, 2),
    kind: refine(kindShape, (kind) => (kind === 'them' ? 'you' : kind === 'me' ? 'own' : kind)),
    who: lenient(text(30, 1)),
    date: lenient(dateShape),
    weight: lenient(refine(wordShape, (word) => [1, 2, 3, 4, 5].find((weight) => weight === Number(word)))),
    words: anything,
    over: anything,
    replaces: anything,
    lines: anything,
  },
  { open: true },
)
const talkShape = object({ text: text(2000, 2), lines: anything }, { open: true })

/** What she knows already: all that the dossier holds, and those of the other entries that the lines touch. */
function knownText(memory: Memory, batch: readonly Line[], scene: Scene): string {
  const words = herWords(scene).reflection
  const { pinned, wishes, entries } = dossierContents(memory, scene)
  const inDossier = new Set([...pinned, ...wishes, ...entries, ...[bondOf(memory) ?? []].flat()])
  const texts = batch.map((line) => line.text.slice(0, 200))
  const touched = entriesOnTopics(memory, texts, TOUCHED.perLine)
    .sort((a, b) => b.score - a.score)
    .flatMap(({ item }) => (item.hushed || inDossier.has(item) ? [] : item))
  const more = withinBudget([...new Set(touched)], TOUCHED.budget, ({ text }) => tokensIn(text) + 5)
  const row = (entry: StoredEntry): string => {
    const marks = [
      KINDS[sectionOf(entry)] ?? sectionOf(entry),
      entry.date,
      entry.closed && 'over',
      isFixed(entry) && words.fixed,
    ]
    return `m${entry.id} [${joined(marks, ',')}] ${withName(entry, `“${quote(entry.text, LIMITS.text)}”`, scene)}`
  }
  const rows = byPeriod([...inDossier, ...more], scene).flatMap(([heading, run]) => [heading, ...run.map(row)])
  const [last] = summariesOf(memory.journal, scene.archive, 1)
  return joined(
    [words.known, rows.join('\n') || words.nothing, last && words.lastTalk(timestamp(last.at, scene), last.text)],
    '\n',
  )
}

/** Nothing unless it rests on a line of whoever it is about, or else whatever she makes up would come true. */
function changeFor(kept: Infer<typeof keptShape>, [old, ...merged]: StoredEntry[], lines: Line[]): Change | undefined {
  const { kind: section, date } = kept
  const isOfBoth = section === 'us' || section === 'bond'
  // A line with a name is from an imported chat that was not with her.
  if (isOfBoth && lines.some(({ name }) => name)) return undefined
  if (!lines.some(({ who }) => isOfBoth || who === (section === 'own' ? 'her' : 'user'))) return undefined
  const former = old ? [old, ...merged] : []
  const written = validItems(kept.words, text(30, 1), MOST.aliases).map((word) => quote(word))
  const aliases = [...former.flatMap((entry) => entry.aliases ?? []), ...written].slice(-LIMITS.labels)
  const fields = {
    text: quote(kept.text, LONGEST),
    salience: kept.weight,
    aliases: aliases.length > 0 ? aliases : undefined,
  }
  const who = section === 'people' && kept.who ? quote(kept.who) : old?.who
  const filing = { section, who, date, closed: kept.over === true }
  return old
    ? { op: 'revise', id: old.id, merges: merged.map(({ id }) => id), revision: fields, filing, lines }
    : { op: 'remember', draft: { ...fields, own: section === 'own' }, filing, lines }
}

const mostKept = ({ length }: readonly Line[]): number =>
  clamp(Math.floor(length * KEPT.perLine), KEPT.least, KEPT.most)

/** A batch of imported lines may hold many conversations. */
export const mostTalks = (batch: readonly Line[]): number =>
  batch[0]?.imported ? Math.floor(mostKept(batch) / 2) : MOST.talks

function keepEntries(state: State, answer: ModelJson, most: number, cited: Cited, scene: Scene): State {
  const replaced = new Set<StoredEntry>()
  return answer.items('keep', keptShape, most).reduce((now, kept) => {
    const isBond = kept.kind === 'bond'
    const lines = cited(kept.lines)
    const bond = bondOf(now.memory)
    if (isBond && bond && !mayRework(now.memory, bond, lines)) return now
    const ids = validItems(kept.replaces, wordShape, MOST.replacedEach + 1).map((word) => idIn(word, 'm') ?? 0)
    // An entry made by this very reflection was not shown to it, so ids are looked up in the earlier state.
    const named = isBond ? [bond] : ids.map((id) => findById(state.memory.entries, id))
    const former = [...new Set(named)]
      .filter((entry) => entry !== undefined)
      .filter((entry) => !isFixed(entry) && !replaced.has(entry) && mayRework(state.memory, entry, lines))
      .filter(({ own = false, section }) => own === (kept.kind === 'own') && (section === 'bond') === isBond)
    const allowed = ids.length <= MOST.replacedEach && replaced.size + former.length <= MOST.replaced ? former : []
    const change = changeFor(kept, allowed, lines)
    for (const entry of allowed) replaced.add(entry)
    return change ? trySubmit(now, change, 'reflection', scene).state : now
  }, state)
}

export const memoryPart = (batch: readonly Line[]): ReflectionPart => ({
  ask: ({ memory }, scene) => ({
    instructions: herWords(scene).reflection.memory(quote(scene.persona.name), mostKept(batch)),
    context: knownText(memory, batch, scene),
    tokens: KEPT.tokens * mostKept(batch),
  }),

  apply(before, answer, cited, scene) {
    const state = keepEntries(before, answer, mostKept(batch), cited, scene)
    const journal = answer.items('talks', talkShape, mostTalks(batch)).reduce((now, talk) => {
      const lines = cited(talk.lines)
      const [first, last] = [lines[0], lines.at(-1)]
      if (!first || !last) return now
      const text = quote(talk.text, herWords(scene).reflection.longestSummary)
      const { chat, imported, name } = last
      const source = { chat, ...(imported && { imported }), ...(name && { name }) }
      return appendLine(now, { at: first.at, who: 'summary', text, ...source, from: first.id, to: last.id })
    }, state.memory.journal)
    return { ...state, memory: { ...state.memory, journal } }
  },
})
