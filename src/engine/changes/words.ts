/** A change in words: for its receipt and the log, for her cue, and in her own voice where no model speaks. */
import { WORDS } from '../../language/index.js'
import type { Language } from '../../language/phrase.js'
import { quote } from '../../text/quote.js'
import { isDone } from '../agenda/items.js'
import type { Item } from '../agenda/state.js'
import { nextWords, termsWords, whenWords } from '../agenda/timing-words.js'
import { subjectOf } from '../agenda/view.js'
import { itemWords } from '../agenda/words.js'
import { herWords, later, type Scene, userWords } from '../scene.js'
import type { State } from '../state.js'
import { joined, type Part } from '../turn/frame.js'
import { findRecord } from './log.js'
import type { LogRecord, Operation, Result } from './state.js'

/** Characters of one text, and how many texts are named. */
const SHOWN = { length: 120, texts: 5 }
const ICONS: Partial<Record<Operation, string>> = { done: '✅', forget: '🗑️', undo: '↩️' }

type SideName = 'before' | 'after'

/** `scene` is the moment of the change. Only what a change leaves in force has a next time. */
function itemText(item: Item, { op, before }: LogRecord, side: SideName, language: Language, scene: Scene): string {
  const { agenda, timing } = WORDS[language]
  const what = item.kind === 'quiet' ? agenda.untitled.quiet : subjectOf(item, language)
  const whole = `${whenWords(item, language, scene, true)} ${what}${termsWords(item, language, scene)}`
  if (side === 'before') return whole
  const when = ({ at }: { at: number }): string => whenWords({ at }, language, scene, true)
  const next = nextWords(item, language, scene)
  const done = op === 'done' && item.done?.at(-1)
  if (done) return timing.done(when(done), what) + next
  const withdrawn = before.items?.find(({ id }) => id === item.id)?.done?.findLast(({ at }) => !isDone(item, at))
  return whole + (withdrawn ? timing.terms([timing.confirmed(when(withdrawn), false)]) : '') + next
}

export function sideTexts(record: LogRecord, side: SideName, language: Language, scene: Scene): string[] {
  const { entries = [], items = [], profile = {} } = record[side]
  return [
    ...entries.map(({ text }) => text),
    ...items.map((item) => itemText(item, record, side, language, later(scene, record.at))),
    ...Object.entries(profile).map(([field, value]) => WORDS[language].changes.field(field, value)),
  ]
}

/** Made from what was stored, and so true whatever she says. */
export function changeText(record: LogRecord, language: Language, scene: Scene): string {
  const { op, pending } = record
  const { changes: words, memory } = WORDS[language]
  function summary(side: SideName): string {
    // A schedule is shown whole, or an exception could go unseen.
    const longest = op === 'forget' ? words.forgottenLength : !record[side].items && SHOWN.length
    const all = sideTexts(record, side, language, scene).map((text) => (longest ? quote(text, longest) : text))
    return all.slice(0, SHOWN.texts).join(memory.between) + (all.length > SHOWN.texts ? words.more(all.length) : '')
  }
  const [before, after] = [summary('before'), summary('after')]
  const [was, is] = [record.before.entries?.[0], record.after.entries?.[0]]
  if (op === 'forget') return pending ? words.hidden(before, pending.gone.lines.length) : words.forgotten(before)
  if (op === 'revise' && before === after) {
    const flag = (['closed', 'pinned', 'hushed'] as const).find((name) => was?.[name] !== is?.[name])
    return flag ? words.flags[flag](after, is?.[flag] === true) : words.updated(after)
  }
  const sentences: Partial<Record<string, (after: string, before: string) => string>> = words.did
  return sentences[op === 'remember' && is?.section === 'wish' ? 'wish' : op]?.(after, before) ?? after
}

export function receiptOf(state: State, { id, why, text = '' }: Result, scene: Scene): string | undefined {
  const { changes: words, agenda } = userWords(scene)
  if (why) return `⚠️ ${words.misses[why].receipt(text && agenda.quoted(text))}`
  const record = findRecord(state, id)
  if (!record) return undefined
  const { op, by, before, after, pending } = record
  const icon = ICONS[op] ?? ((before.items ?? after.items) ? '⏰' : '📝')
  // Somebody who asks her to keep on is relying on it, and in a chat sees no list that gives this caveat.
  const caveat = op === 'schedule' && by === 'reading' && after.items?.[0]?.again ? `\n${agenda.caveat}` : ''
  return `${icon} ${changeText(record, scene.userLanguage, scene)}${pending ? words.howToUndo : ''}${caveat}`
}

/** The item that was set, moved or cancelled as a whole. */
const itemIn = ({ op, before, after }: LogRecord): Item | undefined =>
  ['schedule', 'move', 'cancel'].includes(op) ? (after.items ?? before.items)?.[0] : undefined

export function resultCue(state: State, { id, why, text = '', late }: Result, scene: Scene): Part {
  const { language } = scene.persona
  const { changes, agenda, punctuation } = herWords(scene)
  const { cue } = changes
  if (why) return !late && changes.misses[why].cue(text && agenda.quoted(text))
  const record = findRecord(state, id)
  if (!record) return undefined
  if (record.op === 'forget') return !record.undone && cue.forgotten(scene.them)
  const item = itemIn(record)
  const aside = late ? cue.noNeedToSay : ''
  if (!item) return cue.done(`“${changeText(record, language, scene)}”`) + aside
  if (record.op === 'cancel') return cue.cancelled(itemWords(item, scene)) + aside
  const sentence = cue[record.op === 'move' ? 'moved' : 'stored'](
    itemWords(item, scene) + nextWords(item, language, scene),
  )
  const advice = scene.settings.delivery === 'plain' ? cue.cannotWriteFirst : cue.confirm
  return joined([sentence + aside, !late && item.kind !== 'quiet' && advice], punctuation.stop)
}

/** For the offline voice, which has lines of its own for a memory and a name. */
export function spokenResult(state: State, { id, why, late }: Result, scene: Scene): Part {
  const { says } = herWords(scene).agenda
  const record = findRecord(state, id)
  const item = record && itemIn(record)
  if (late || why) return !late && why && says[why]
  if (!item) return record?.op === 'done' ? says.done : record?.op === 'skip' && says.changed
  if (record.op === 'cancel') return says.cancelled
  return item.kind === 'quiet' ? says.quiet : says.stored(whenWords(item, scene.persona.language, scene), item.text)
}
