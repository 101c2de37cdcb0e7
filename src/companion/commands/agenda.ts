/** `/mianmian-agenda`: reminders, her promises, big days and times to keep quiet. */

import type { Stamp } from '../../base/time.js'
import { readStamp } from '../../base/time-shapes.js'
import { agendaCaveat, dayNamed } from '../../engine/index.js'
import { anyLanguage } from '../../language/patterns.js'
import { fold } from '../../text/fold.js'
import { quote } from '../../text/quote.js'
import { numberOf } from '../arguments.js'
import { operations } from '../operations/index.js'
import { sceneWhenAsked } from '../operations/operation.js'
import { agendaText, bullets } from '../report.js'
import { type Call, leadingChoice, type Output, refusal, unknownChoice, unquoted } from './command.js'

const BETWEEN_DAYS = anyLanguage(({ commands }) => commands.betweenDays)

function list({ her, words, says }: Call): Output {
  const items = bullets(her.agenda().map((item) => agendaText(item, words)))
  return [...says.agenda(her.persona.name, items), words.punctuation.field(says.note, agendaCaveat(her.scene()))]
}

/** A day or a range of days, such as `明天` or `2027-03-04 to 2027-03-10`. */
function daysIn(call: Call, typed: string): { from?: Stamp; to?: Stamp } {
  function stampOf(text: string): Stamp {
    const date = dayNamed(text, sceneWhenAsked(call))
    const stamp = readStamp(text) ?? (date && { date })
    if (!stamp) throw refusal(call.says.badDay(quote(text, 20)))
    return stamp
  }
  const [from, ...to] = typed.split(BETWEEN_DAYS)
  return { from: from ? stampOf(from) : undefined, to: to.length > 0 ? stampOf(to.join('~')) : undefined }
}

/** A number, or words that only one item has. */
function idIn({ her, words, says }: Call, quoted: string, verb: string): string {
  const typed = unquoted(quoted)
  const sought = fold(typed).trim()
  if (/^#?\d+$/.test(sought)) return String(numberOf(sought))
  if (!sought) throw refusal(says.whichItem(verb))
  const found = her.agenda().filter(({ text }) => fold(text).includes(sought))
  if (!found[0]) throw refusal(says.noItemSays(quote(typed, 20)))
  if (found.length === 1) return found[0].id
  const items = bullets(found.map((item) => agendaText(item, words)))
  throw refusal(says.manyItemsSay(found.length, quote(typed, 20)), ...items)
}

async function add(call: Call, typed: string): Promise<Output> {
  const added = await operations.remindInWords.run({ line: unquoted(typed) }, call)
  if (!added) throw refusal(call.says.badReminder)
  return added.receipt
}

async function remove(call: Call, id: string): Promise<Output> {
  const removed = call.her.agenda().filter((item) => item.id === id)
  await operations.cancel.run({ id }, call)
  return [call.says.did.remove, ...removed.map((item) => agendaText(item, call.words))].join(' ')
}

export async function agenda(call: Call): Promise<Output> {
  const verb = leadingChoice(unquoted(call.input || 'list'), 'agenda')
  if (!verb) throw unknownChoice(call, call.input, 'agenda')
  const { key, rest } = verb
  if (key === 'list') return list(call)
  if (key === 'add') return add(call, rest)
  if (key === 'remove') return remove(call, idIn(call, rest, key))
  if (key === 'pause') return (await operations.pause.run({ id: idIn(call, rest, key) }, call)).receipt

  const [, which = '', when = ''] = /^(\S*)\s*(.*)$/s.exec(rest) ?? []
  const firings = { id: idIn(call, which, key), ...daysIn(call, when) }
  if (key === 'done' && firings.to) throw refusal(call.says.oneDayAtATime)
  return (await operations[key].run(firings, call)).receipt
}
