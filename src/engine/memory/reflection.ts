/** Reflection's part for her memory: the entries, and the summary of each conversation. */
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
import { dossierEntries } from './dossier.js'
import { mayRework } from './import-record.js'
import { appendLine, findById, summariesOf } from './journal.js'
import type { Line } from './line.js'
import { entriesOnTopics } from './recall.js'
import { bondOf, isFixed, type Memory, type StoredEntry, sectionOf } from './state.js'
import { timestamp, withName } from './words.js'

/** The most that one reflection can do. Past `replaced`, and with a longer list than `replacedEach`, it only adds. */
const MOST = { kept: 24, replacedEach: 3, replaced: 10, talks: 6, aliases: 6 }
/** Estimated tokens of entries shown, the characters of one, and how many are looked up for each line. */
const SHOWN = { budget: 1500, length: 300, perLine: 3 }
/** The model's names for the two sections that would read the wrong way round to it. */
const KINDS: Readonly<Record<string, string>> = { you: 'them', own: 'me' }

const kindShape = oneOf(['them', 'you', 'people', 'event', 'us', 'bond', 'me', 'own'])
const keptShape = object(
  {
    text: text(1000, 2),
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

/** What she knows already: the entries that the lines touch, those of the dossier, and the last summary. */
function knownText(memory: Memory, batch: readonly Line[], scene: Scene): string {
  const words = herWords(scene).reflection
  const texts = batch.map((line) => line.text.slice(0, 200))
  const touched = entriesOnTopics(memory, texts, SHOWN.perLine)
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item)
  const of = dossierEntries(memory, scene)
  const basics = (['coming', 'wishes', 'people', 'you', 'pinned', 'us'] as const).flatMap(of)
  const ranked = [of('bond'), touched.slice(0, 25), basics, touched, of('lately'), of('own')].flat()
  const known = [...new Set(ranked)].filter(({ hushed }) => !hushed)
  const rows = withinBudget(known, SHOWN.budget, ({ text }) => tokensIn(text.slice(0, SHOWN.length)) + 5)
    .sort((a, b) => a.id - b.id)
    .map((entry) => {
      const marks = [KINDS[sectionOf(entry)] ?? sectionOf(entry), entry.closed && 'over', isFixed(entry) && words.fixed]
      return `m${entry.id} [${joined(marks, ',')}] ${withName(entry, `“${quote(entry.text, SHOWN.length)}”`, scene)}`
    })
  const [last] = summariesOf(memory.journal, scene.archive, 1)
  return joined(
    [words.known, rows.join('\n') || words.nothing, last && words.lastTalk(timestamp(last.at, scene), last.text)],
    '\n',
  )
}

/** Nothing unless it rests on a line of whoever it is about, or else whatever she makes up would come true. */
function changeFor(
  kept: Infer<typeof keptShape>,
  [old, ...merged]: StoredEntry[],
  lines: Line[],
  scene: Scene,
): Change | undefined {
  const { kind: section, date } = kept
  const isOfBoth = section === 'us' || section === 'bond'
  // A line with a name is from an imported chat that was not with her.
  if (isOfBoth && lines.some(({ name }) => name)) return undefined
  if (!lines.some(({ who }) => isOfBoth || who === (section === 'own' ? 'her' : 'user'))) return undefined
  const aliases = validItems(kept.words, text(30, 1), MOST.aliases).map((word) => quote(word))
  const fields = {
    text: quote(kept.text, herWords(scene).reflection.longest.entry),
    salience: kept.weight,
    aliases: aliases.length > 0 ? aliases : undefined,
  }
  const who = section === 'people' && kept.who ? quote(kept.who) : old?.who
  const filing = { section, who, date, closed: kept.over === true }
  return old
    ? { op: 'revise', id: old.id, merges: merged.map(({ id }) => id), revision: fields, filing, lines }
    : { op: 'remember', draft: { ...fields, own: section === 'own' }, filing, lines }
}

function keepEntries(state: State, answer: ModelJson, cited: Cited, scene: Scene): State {
  const replaced = new Set<StoredEntry>()
  return answer.items('keep', keptShape, MOST.kept).reduce((now, kept) => {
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
    const change = changeFor(kept, allowed, lines, scene)
    for (const entry of allowed) replaced.add(entry)
    return change ? trySubmit(now, change, 'reflection', scene).state : now
  }, state)
}

export const memoryPart = (batch: readonly Line[]): ReflectionPart => ({
  ask: ({ memory }, scene) => ({
    instructions: herWords(scene).reflection.memory(quote(scene.persona.name)),
    context: knownText(memory, batch, scene),
    tokens: 2200,
  }),

  apply(before, answer, cited, scene) {
    const state = keepEntries(before, answer, cited, scene)
    const journal = answer.items('talks', talkShape, MOST.talks).reduce((now, talk) => {
      const lines = cited(talk.lines)
      const [first, last] = [lines[0], lines.at(-1)]
      if (!first || !last) return now
      const text = quote(talk.text, herWords(scene).reflection.longest.summary)
      const { chat, imported, name } = last
      const source = { chat, ...(imported && { imported }), ...(name && { name }) }
      return appendLine(now, { at: first.at, who: 'summary', text, ...source, from: first.id, to: last.id })
    }, state.memory.journal)
    return { ...state, memory: { ...state.memory, journal } }
  },
})
