/** `/mianmian-memory`: what she remembers, in the user's hands. */

import { type Entry, listEntries, pinsLeftOut, searchEntries } from '../../engine/index.js'
import { anyLanguage } from '../../language/patterns.js'
import { fold } from '../../text/fold.js'
import { quote } from '../../text/quote.js'
import { numberOf } from '../arguments.js'
import { operations } from '../operations/index.js'
import { bullets, journalText, type Line, memoryText, section } from '../report.js'
import { type Call, leadingChoice, type Output, refusal, unknownChoice, unquoted } from './command.js'

const PAGE = 20
const MOST_AT_ONCE = 100
const PAGE_NUMBER = anyLanguage(({ commands }) => commands.pageNumber)
const LATER_PAGE = anyLanguage(({ commands }) => commands.laterPage)

const textsOf = ({ her }: Call, shown: readonly Entry[]): string[] =>
  shown.map((entry) => memoryText(entry, her.scene()))

/** NaN if the text is no page number. */
function pageIn(typed: string): number {
  const text = fold(unquoted(typed))
  return PAGE_NUMBER.test(text) ? Number(text.replace(/\D/g, '')) : NaN
}

/** Names the pins for which the request has no room. */
function pinWarning({ her, says }: Call): Line {
  const ids = pinsLeftOut(her.state).map((id) => `#${id}`)
  return ids.length > 0 && says.tooManyPins(ids.join(' '))
}

/** Numbers, or words that only one entry has. */
function idsIn(call: Call, typed: string): string[] {
  const { her, says } = call
  const sought = fold(typed).trim()
  if (!sought) throw refusal(says.needs.memory)
  if (/^[\d\s#,、]+$/.test(sought) && /\d/.test(sought)) {
    const ids = [...new Set(sought.match(/\d+/g)?.map((id) => id.replace(/^0+\B/, '')))]
    if (ids.length > MOST_AT_ONCE) throw refusal(says.tooManyNumbers(MOST_AT_ONCE))
    return ids
  }
  const containing = listEntries(her.state.memory).filter(({ text }) => fold(text).includes(sought))
  const exact = containing.filter(({ text }) => fold(text) === sought)
  const found = exact.length > 0 ? exact : containing
  if (found.length === 1) return found.map(({ id }) => id)
  if (found.length === 0) throw refusal(says.noMemorySays(quote(typed, 20)))
  throw refusal(says.manyMemoriesSay(found.length, quote(typed, 20)), ...bullets(textsOf(call, found.slice(0, PAGE))))
}

/** What was done, and to which entries. */
function outcome(call: Call, did: string, edited: readonly Entry[]): string[] {
  const texts = textsOf(call, edited)
  return texts.length === 1 ? [`${did} ${texts[0]}`] : [`${did} ${call.says.count(texts.length)}`, ...bullets(texts)]
}

function list(call: Call, typed: string): Output {
  const { her, says } = call
  const all = operations.memories.run({}, call)
  const pages = Math.max(1, Math.ceil(all.length / PAGE))
  const page = typed ? pageIn(typed) : 1
  if (!(page >= 1 && page <= pages)) throw refusal(says.badPage(pages, quote(typed, 20)))
  return [
    says.memories(her.persona.name, all.length, page, pages),
    ...bullets(textsOf(call, all.slice((page - 1) * PAGE, page * PAGE))),
    page < pages && says.nextPage(page + 1),
    pinWarning(call),
    says.memoryUsage,
  ]
}

/** Memories are on the first page only. */
function search(call: Call, typed: string): Output {
  const { her, says } = call
  const asked = LATER_PAGE.exec(typed)?.[0] ?? ''
  const query = typed.slice(0, typed.length - asked.length)
  if (!query) throw refusal(says.needs.search)
  const page = asked ? Number(fold(asked).replace(/\D/g, '')) : 1
  const said = her.searchPage(query, { k: PAGE, skip: Math.max(0, page - 1) * PAGE })
  const pages = Math.max(1, Math.ceil(said.total / PAGE))
  if (page < 1 || page > pages) throw refusal(says.badPage(pages, String(page)))
  const found = page === 1 ? searchEntries(her.state, query, PAGE + 1, her.scene()) : []
  const lines = said.found.map(({ line }) => journalText(line, her.scene()))
  return [
    page === 1 &&
      (found.length > PAGE ? says.foundMany(quote(query, 20), PAGE) : says.found(quote(query, 20), found.length)),
    ...bullets(textsOf(call, found.slice(0, PAGE))),
    ...section(says.inConversations, lines),
    said.total > 0 && says.linesFound(said.total, said.by === 'likeness', page, pages),
    page < pages && says.moreLines(query, page + 1),
  ]
}

async function add(call: Call, text: string): Promise<Output> {
  if (!text) throw refusal(call.says.needs.add)
  const entry = await operations.remember.run({ text }, call)
  return [...outcome(call, call.says.did.add, [entry]), !entry.pinned && call.says.toPin(entry.id)]
}

async function setPinned(call: Call, typed: string, verb: 'pin' | 'unpin'): Promise<Output> {
  const edited = await operations.pin.run({ ids: idsIn(call, typed), pinned: verb === 'pin' }, call)
  return [...outcome(call, call.says.did[verb], edited), pinWarning(call)]
}

async function forget(call: Call, typed: string): Promise<Output> {
  const named = { entries: idsIn(call, typed).map(numberOf), items: [], lines: [] }
  const { goes, hushed, related } = await operations.previewForget.run({ named }, call)
  await operations.forget.run({ named }, call)
  return [
    ...outcome(call, call.says.did.forget, goes.entries),
    call.says.linesForgotten(goes.lines.length + hushed),
    ...section(call.says.theseStay, textsOf(call, related.entries)),
  ]
}

function changes({ her, words: { punctuation }, says }: Call): Output {
  const recent = her.changes(PAGE)
  const texts = recent.map(
    ({ id, text, who, undone }) => `#${id} ${text}${punctuation.aside(who, undone && says.undone)}`,
  )
  return recent.length > 0 ? [says.recentChanges, ...bullets(texts), says.toUndo] : says.noChanges
}

async function undo(call: Call, id: string): Promise<Output> {
  if (!id) throw refusal(call.says.needs.change)
  return [(await operations.undo.run({ id }, call)).text]
}

export function memory(call: Call): Output | Promise<Output> {
  const typed = unquoted(call.input)
  if (!typed || pageIn(typed) >= 0) return list(call, typed)
  const verb = leadingChoice(typed, 'memory')
  if (!verb) throw unknownChoice(call, typed, 'memory')
  const rest = unquoted(verb.rest)
  if (verb.key === 'pin' || verb.key === 'unpin') return setPinned(call, rest, verb.key)
  return { list, search, add, forget, changes, undo }[verb.key](call, rest)
}
