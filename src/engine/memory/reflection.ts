/** Reflection's part for her memory: the entries, and the summary of each conversation. */
import { type Infer, object, oneOf, refine, text } from '../../base/shape.js'
import { dateShape } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import { anything, idIn, lenient, type ModelJson, validItems, wordShape } from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import { keys, searchable, topics } from '../../text/search/words.js'
import type { Change } from '../changes/change.js'
import { propose } from '../changes/index.js'
import type { Cited, ReflectionPart } from '../reflection/part.js'
import { knownText } from '../reflection/words.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import type { Line } from './archive.js'
import { catalogueOf } from './catalogue.js'
import { bondOf, dossierOf } from './dossier.js'
import { summariesOf, write } from './journal.js'
import { fitting, tokensIn } from './room.js'
import { find, isFixed, type Memory, type Stored } from './state.js'

/** The most that one reflection can do. Past `replaced`, and with a longer list than `replacedEach`, it only adds. */
const MOST = { kept: 24, replacedEach: 3, replaced: 10, talks: 6, aliases: 6 }
/** Characters. An English sentence takes about three times as many. */
const LONGEST = { zh: { entry: 120, talk: 200 }, en: { entry: 300, talk: 500 } }
/** Estimated tokens of entries shown, and how many are looked up for each line. */
const SHOWN = { room: 1500, perLine: 3 }

const keptShape = object(
  {
    text: text(1000, 2),
    kind: oneOf(['them', 'you', 'people', 'event', 'us', 'bond', 'me', 'own']),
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

/** The entries that the lines touch, then what the dossier holds. */
function toShow(memory: Memory, batch: readonly Line[], scene: Scene): Stored[] {
  const { index } = catalogueOf(memory)
  const hits = batch.flatMap((line) =>
    index.holding(keys(topics(searchable(line.text.slice(0, 200)))), SHOWN.perLine, () => 1),
  )
  const touched = hits.sort((a, b) => b.score - a.score).map(({ item }) => item)
  const { bond, people, coming, you, pinned, wishes, us, lately, own } = dossierOf(memory, scene)
  const ranked = [bond, touched.slice(0, 25), coming, wishes, people, you, pinned, us, touched, lately, own].flat()
  const known = [...new Set(ranked)].filter(({ hushed }) => !hushed)
  return fitting(known, SHOWN.room, ({ text }) => tokensIn(text.slice(0, 300)) + 5).sort((a, b) => a.id - b.id)
}

/** Nothing unless it rests on a line of whoever it is about, or else whatever she makes up would come true. */
function changeFor(
  kept: Infer<typeof keptShape>,
  [old, ...merged]: readonly Stored[],
  lines: readonly Line[],
  scene: Scene,
): Change | undefined {
  const section = kept.kind === 'them' ? 'you' : kept.kind === 'me' ? 'own' : kept.kind
  const isOfBoth = section === 'us' || section === 'bond'
  if (!lines.some(({ who }) => isOfBoth || who === (section === 'own' ? 'her' : 'user'))) return undefined
  const aliases = validItems(kept.words, text(30, 1), MOST.aliases).map((word) => quote(word))
  const fields = { text: quote(kept.text, LONGEST[scene.persona.language].entry), salience: kept.weight, aliases }
  const filing = {
    section,
    who: section === 'people' && kept.who ? quote(kept.who) : old?.who,
    date: kept.date,
    closed: kept.over === true,
  } as const
  if (!old) return { op: 'remember', draft: { ...fields, own: section === 'own' }, filing, lines }
  const revision = { ...fields, aliases: aliases.length > 0 ? aliases : undefined }
  return { op: 'revise', id: old.id, merges: merged.map(({ id }) => id), revision, filing, lines }
}

function withEntries(state: State, answer: ModelJson, cited: Cited, scene: Scene): State {
  const replaced = new Set<Stored>()
  return answer.items('keep', keptShape, MOST.kept).reduce((now, kept) => {
    const ids = validItems(kept.replaces, wordShape, MOST.replacedEach + 1).map((word) => idIn(word, 'm') ?? 0)
    // An entry made by this very reflection was not shown to it.
    const named = kept.kind === 'bond' ? [bondOf(now.memory)] : ids.map((id) => find(state.memory.entries, id))
    const isOwn = kept.kind === 'me' || kept.kind === 'own'
    const former = [...new Set(named)]
      .filter((entry) => entry !== undefined)
      .filter(
        (entry) =>
          !isFixed(entry) &&
          !replaced.has(entry) &&
          Boolean(entry.own) === isOwn &&
          (entry.section === 'bond') === (kept.kind === 'bond'),
      )
    const allowed = ids.length <= MOST.replacedEach && replaced.size + former.length <= MOST.replaced ? former : []
    const change = changeFor(kept, allowed, cited(kept.lines), scene)
    for (const entry of allowed) replaced.add(entry)
    return change ? propose(now, change, 'reflection', scene).state : now
  }, state)
}

function withTalks(memory: Memory, answer: ModelJson, cited: Cited, scene: Scene): Memory {
  const items = answer.items('talks', talkShape, MOST.talks).map(({ text, lines }) => ({ text, lines: cited(lines) }))
  const journal = items.reduce((now, { text, lines }) => {
    const [first, last] = [lines[0], lines.at(-1)]
    if (!first || !last) return now
    const summary = quote(text, LONGEST[scene.persona.language].talk)
    return write(now, { at: first.at, who: 'summary', text: summary, chat: last.chat, from: first.id, to: last.id })
  }, memory.journal)
  return { ...memory, journal }
}

export const memoryPart = (batch: readonly Line[]): ReflectionPart => ({
  ask: ({ memory }, scene) => ({
    instructions: WORDS[scene.persona.language].reflection.memory(quote(scene.persona.name)),
    context: knownText(toShow(memory, batch, scene), summariesOf(memory.journal, scene.archive, 1), scene),
    tokens: 2200,
  }),
  apply(state, answer, cited, scene) {
    const next = withEntries(state, answer, cited, scene)
    return { ...next, memory: withTalks(next.memory, answer, cited, scene) }
  },
})
