/** What of her memory a reply is given beside the dossier: the entries and the lines that its messages bring up. */
import { isQuestion } from '../../text/search/words.js'
import { findRecord } from '../changes/log.js'
import type { Scene } from '../scene.js'
import type { Part } from '../turn/frame.js'
import type { Turn } from '../turn/module.js'
import type { Plan } from '../turn/plan.js'
import { tokensIn, withinBudget } from './budget.js'
import { FORMS } from './forms.js'
import { linesById } from './journal.js'
import { freshIn, linesToCue, questionOf } from './look-back.js'
import { wantsAnything } from './lookup.js'
import { entriesLookedUp, entriesToCue } from './recall.js'
import { cuedText, entryText, excerpt, linesText, wordsOf } from './words.js'

/** Estimated tokens in all: for a question about the past, for one that only the rules have read, and for a remark. */
const BUDGET = { past: 3000, byRule: 800, history: 250 }
/** Tokens for the entries among that, and how many are looked at. */
const ENTRIES = { budget: 900, most: 40 }
/** The cue points at the best entries even if the dossier has them, and gives the first and last lines that they rest on. */
const BEST = { entries: 2, sourced: 6, lines: 2 }
/** So many of the lines that were found by their own words come before those. */
const LEADING = 15

/** A reading decides what is looked up, unless it has found nothing in a message that plainly asks about the past. */
function searchOf({ state, owed }: Turn, scene: Scene) {
  const question = questionOf(owed.text, state.metOn, scene)
  const lookup = owed.lookup && wantsAnything(owed.lookup) ? owed.lookup : undefined
  const isPlain = question.refersBack && (isQuestion(question.undated) || FORMS.asksBack.test(question.undated))
  return lookup || isPlain || !owed.lookup ? { question, lookup, asks: lookup?.asks ?? isPlain } : undefined
}

export function planFound(turn: Turn, scene: Scene): Pick<Plan, 'memories' | 'recalls'> {
  const { state, chat, owed, room } = turn
  const { memory } = state
  const search = room.answers && searchOf(turn, scene)
  if (!search) return { memories: [] }
  // The cue tells separately of the entries that these messages have just made or changed.
  const made = (chat.results ?? []).flatMap(({ id }) => findRecord(state, id)?.after.entries ?? []).map(({ id }) => id)
  const { question, lookup } = search
  const found = lookup
    ? entriesLookedUp(memory, question, lookup, scene).filter(({ id }) => !made.includes(id))
    : entriesToCue(memory, owed.text, scene, made)
  const cued = found
    .slice(0, lookup?.asks ? ENTRIES.most : BEST.entries)
    .filter((entry, place) => place < BEST.entries || !memory.dossier?.text.includes(entryText(entry, scene)))
    .map((entry) => ({ id: String(entry.id), words: cuedText(entry, owed.text, scene, lookup?.asks) }))
  const memories = withinBudget(cued, ENTRIES.budget, ({ words }) => tokensIn(words))
  return { memories, recalls: search.asks || undefined }
}

export function foundText({ memories }: Plan, turn: Turn, scene: Scene): Part[] {
  const { state, chat, room } = turn
  const { memory } = state
  const entries = memories.map(({ words }) => words)
  const search = room.answers && searchOf(turn, scene)
  if (!search) return entries
  const { question, lookup, asks } = search
  const byWords = linesToCue(memory, question, chat.id, scene, lookup)
  // An entry may have the question's words where the talk had others, and its lines have what it left out.
  const sources = (lookup?.asks ? entriesLookedUp(memory, question, lookup, scene).slice(0, BEST.sourced) : [])
    .flatMap(({ lines = [] }) =>
      linesById(memory.journal, scene.archive, [...lines.slice(0, BEST.lines), ...lines.slice(-BEST.lines)]),
    )
    .filter(freshIn(memory, chat.id, scene))
  const all = [...byWords.slice(0, LEADING), ...sources, ...byWords.slice(LEADING)]
  const lines = [...new Map(all.map((line) => [line.id, line])).values()]
    .filter(({ hushed, text }) => !hushed && !entries.some((entry) => entry.includes(`“${text}”`)))
    .map((line) => excerpt(line, [question.words, ...(lookup?.words ?? [])].join(' ')))
  const budget = BUDGET[lookup ? (asks ? 'past' : 'history') : 'byRule'] - (lookup ? tokensIn(entries.join()) : 0)
  const words = wordsOf(scene)
  return [...entries, linesText(words.found, lines, scene, budget), asks && words.notFound]
}
