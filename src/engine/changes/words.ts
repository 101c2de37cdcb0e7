/** A change in words: for its receipt and the log, for her cue, and in her own voice where no model speaks. */

import { WORDS } from '../../language/index.js'
import type { Language } from '../../language/phrase.js'
import { quote } from '../../text/quote.js'
import { type Item, isDone } from '../agenda/index.js'
import { termsWords } from '../agenda/timing-words.js'
import { itemWords, nextWords, subjectOf, whenWords } from '../agenda/words.js'
import { later, type Scene } from '../scene.js'
import type { State } from '../state.js'
import { joined, type Part } from '../turn/frame.js'
import { recordOf } from './log.js'
import type { Logged, Result } from './state.js'

/** Characters of one text, and how many texts are named. Of what is forgotten, only enough to know it by. */
const SHOWN = { text: 120, texts: 5, forgotten: { zh: 20, en: 50 } }
const MARKS = { entries: '📝', items: '⏰', done: '✅', forget: '🗑️', undo: '↩️', miss: '⚠️' }

/** `scene` is the moment of the change. Only what a change leaves in force has a next time. */
function itemText(
  item: Item,
  { op, before }: Logged,
  side: 'before' | 'after',
  language: Language,
  scene: Scene,
): string {
  const { agenda, timing: schedule } = WORDS[language]
  const what = item.kind === 'quiet' ? agenda.untitled.quiet : subjectOf(item, language)
  const next = side === 'after' ? nextWords(item, language, scene) : ''
  const done = op === 'done' && side === 'after' && item.done?.at(-1)
  if (done) return schedule.done(whenWords({ at: done.at }, language, scene, true), what) + next
  const withdrawn =
    side === 'after' && before.items?.find(({ id }) => id === item.id)?.done?.findLast(({ at }) => !isDone(item, at))
  const open = withdrawn
    ? schedule.terms([schedule.confirmed(whenWords({ at: withdrawn.at }, language, scene, true), false)])
    : ''
  return `${whenWords(item, language, scene, true)} ${what}${termsWords(item, language, scene)}${open}${next}`
}

export function sideWords(record: Logged, side: 'before' | 'after', language: Language, scene: Scene): string[] {
  const { entries = [], items = [], profile = {} } = record[side]
  return [
    ...entries.map(({ text }) => text),
    ...items.map((item) => itemText(item, record, side, language, later(scene, record.at))),
    ...Object.entries(profile).map(([field, value]) => WORDS[language].changes.field(field, value)),
  ]
}

/** Made from what was stored, and so true whatever she says. */
export function changeWords(record: Logged, language: Language, scene: Scene): string {
  const { op, pending } = record
  const words = WORDS[language].changes
  const longest = op === 'forget' ? SHOWN.forgotten[language] : SHOWN.text
  const [before = '', after = ''] = (['before', 'after'] as const).map((side) => {
    // A schedule is shown whole, or an exception could go unseen.
    const all = sideWords(record, side, language, scene).map((text) =>
      record[side].items && op !== 'forget' ? text : quote(text, longest),
    )
    return (
      all.slice(0, SHOWN.texts).join(WORDS[language].memory.between) +
      (all.length > SHOWN.texts ? words.more(all.length) : '')
    )
  })
  const [[was], [is]] = [record.before.entries ?? [], record.after.entries ?? []]
  if (op === 'forget') return pending ? words.hidden(before, pending.gone.lines.length) : words.forgotten(before)
  if (op === 'remember') return words[is?.section === 'wish' ? 'wish' : 'remember'](after)
  if (op === 'revise' && before === after) {
    const flag = (['closed', 'pinned', 'hushed'] as const).find((name) => was?.[name] !== is?.[name])
    return words.flags[flag ?? 'other'](after, flag !== undefined && is?.[flag] === true)
  }
  return words.did[op](before, after)
}

export function receiptOf(state: State, { id, why, text = '' }: Result, scene: Scene): string | undefined {
  const words = WORDS[scene.userLanguage].changes
  if (why) return `${MARKS.miss} ${words.misses[why].receipt(text && WORDS[scene.userLanguage].agenda.quoted(text))}`
  const record = recordOf(state, id)
  if (!record) return undefined
  const { op, before, after, pending } = record
  const mark =
    op === 'forget' || op === 'undo' || op === 'done'
      ? MARKS[op]
      : (before.items ?? after.items)
        ? MARKS.items
        : MARKS.entries
  // Somebody who asks her to keep on is relying on it, and in a chat sees no list that says this.
  const isReliedOn = op === 'schedule' && record.by === 'reading' && after.items?.[0]?.again
  const caveat = isReliedOn ? `\n${WORDS[scene.userLanguage].agenda.caveat}` : ''
  return `${mark} ${changeWords(record, scene.userLanguage, scene)}${pending ? words.howToUndo : ''}${caveat}`
}

/** The item that was set, moved or cancelled as a whole. */
const itemIn = ({ op, before, after }: Logged): Item | undefined =>
  ['schedule', 'move', 'cancel'].includes(op) ? (after.items ?? before.items)?.[0] : undefined

export function resultCue(state: State, { id, why, text = '', late }: Result, scene: Scene): Part {
  const { changes: words, agenda, turn } = WORDS[scene.persona.language]
  if (why) return !late && words.misses[why].cue(text && agenda.quoted(text))
  const record = recordOf(state, id)
  if (!record) return undefined
  if (record.op === 'forget') return !record.undone && words.cue.forgotten(scene.them)
  const item = itemIn(record)
  const what = record.op === 'schedule' ? 'stored' : record.op === 'cancel' ? 'cancelled' : 'moved'
  const sentence = item
    ? words.cue[what](
        itemWords(item, scene) + (what === 'cancelled' ? '' : nextWords(item, scene.persona.language, scene)),
      )
    : words.cue.done(`“${changeWords(record, scene.persona.language, scene)}”`)
  if (late) return sentence + words.cue.noNeedToSay
  const willFire = item && what !== 'cancelled' && item.kind !== 'quiet'
  return joined(
    [sentence, willFire && (scene.settings.delivery === 'plain' ? words.cue.cannotWriteFirst : words.cue.confirm)],
    turn.stop,
  )
}

/** For the offline voice, which has lines of its own for a memory and a name. */
export function spokenResult(state: State, { id, why, late }: Result, scene: Scene): Part {
  const { says } = WORDS[scene.persona.language].agenda
  const record = recordOf(state, id)
  const item = record && itemIn(record)
  if (late || why) return !late && why && says[why]
  if (!item) return record?.op === 'done' ? says.done : record?.op === 'skip' && says.changed
  if (record.op === 'cancel') return says.cancelled
  return item.kind === 'quiet' ? says.quiet : says.stored(whenWords(item, scene.persona.language, scene), item.text)
}
