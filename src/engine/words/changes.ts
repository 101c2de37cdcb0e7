/** A change in words: for its receipt and the log, for her cue, and in her own voice where no model speaks. */
import type { Language } from '../../base/language.js'
import { quote } from '../../text/quote.js'
import { recordOf } from '../changes/log.js'
import type { Logged, Result } from '../changes/shape.js'
import { type Item, nextAt, theirTime } from '../modules/agenda/index.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { exceptWords, itemWords, whenWords } from './agenda.js'
import { joined, type Part } from './frame.js'
import { WORDS } from './index.js'

/** Characters of one text, and how many texts are named. Of what is forgotten, only enough to know it by. */
const SHOWN = { text: 120, texts: 5, forgotten: { zh: 20, en: 50 } }
const MARKS = { entries: '📝', items: '⏰', forget: '🗑️', undo: '↩️', miss: '⚠️' }

function itemText(item: Item, from: string, language: Language, scene: Scene): string {
  const { agenda } = WORDS[language]
  const what = item.kind === 'quiet' ? agenda.untitled.quiet : item.text || agenda.untitled[item.kind]
  return `${whenWords(item, language, scene, true)} ${what}${exceptWords(item, language, from)}`
}

export function sideWords(record: Logged, side: 'before' | 'after', language: Language, scene: Scene): string[] {
  const { entries = [], items = [], profile = {} } = record[side]
  return [
    ...entries.map(({ text }) => text),
    ...items.map((item) => itemText(item, theirTime(record.at, scene).date, language, scene)),
    ...Object.entries(profile).map(([field, value]) => WORDS[language].changes.field(field, value)),
  ]
}

/** Made from what was stored, and so true whatever she says. */
export function changeWords(record: Logged, language: Language, scene: Scene): string {
  const { op, pending } = record
  const words = WORDS[language].changes
  const longest = op === 'forget' ? SHOWN.forgotten[language] : SHOWN.text
  const [before = '', after = ''] = (['before', 'after'] as const).map((side) => {
    const all = sideWords(record, side, language, scene).map((text) => quote(text, longest))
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
    op === 'forget' || op === 'undo' ? MARKS[op] : (before.items ?? after.items) ? MARKS.items : MARKS.entries
  return `${mark} ${changeWords(record, scene.userLanguage, scene)}${pending ? words.howToUndo : ''}`
}

const itemIn = ({ op, before, after }: Logged, scene: Scene): Item | undefined => {
  const [item] = op === 'forget' || op === 'undo' ? [] : (after.items ?? before.items ?? [])
  return item && { ...item, at: nextAt(item, scene) }
}

export function resultCue(state: State, { id, why, text = '', late }: Result, scene: Scene): Part {
  const { changes: words, agenda, turn } = WORDS[scene.persona.language]
  if (why) return !late && words.misses[why].cue(text && agenda.quoted(text))
  const record = recordOf(state, id)
  if (!record) return undefined
  if (record.op === 'forget') return !record.undone && words.cue.forgotten(scene.them)
  const item = itemIn(record, scene)
  const what = record.op === 'schedule' ? 'stored' : record.op === 'cancel' ? 'cancelled' : 'moved'
  const sentence =
    item && record.op !== 'skip'
      ? words.cue[what](itemWords(item, scene))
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
  const item = record && itemIn(record, scene)
  if (late || why || !item) return !late && why && says[why]
  if (record.op === 'cancel') return says.cancelled
  return item.kind === 'quiet' ? says.quiet : says.stored(whenWords(item, scene.persona.language, scene), item.text)
}
