/** The prompt for a reading: the new lines, the talk before them, and whatever they may mean, each with its id. */
import { memoOn } from '../../base/memo.js'
import { addDays, DAY, elapsed, HOUR } from '../../base/time.js'
import { fold } from '../../text/fold.js'
import { quote } from '../../text/quote.js'
import { isOnlyFiller } from '../../text/read/dialogue.js'
import { asksForReminder, mayAsk } from '../../text/requests/index.js'
import { mayAnswerOffer } from '../agenda/check-in.js'
import { openOrSentSince } from '../agenda/items.js'
import { itemInFull } from '../agenda/words.js'
import { obstacleToUndo } from '../changes/log.js'
import { visibleChanges } from '../changes/view.js'
import { changeText } from '../changes/words.js'
import type { Glance, Message } from '../events.js'
import { tokensIn, withinBudget } from '../memory/budget.js'
import { isFarBehind } from '../memory/corpus.js'
import { FORMS } from '../memory/forms.js'
import { linesById, readLines } from '../memory/journal.js'
import { type Line, saidAt } from '../memory/line.js'
import { entriesOnTopics } from '../memory/recall.js'
import { searchLines } from '../memory/search.js'
import { SALIENCE, type StoredEntry } from '../memory/state.js'
import { timestamp, transcript, userDate, withName, wordsOf } from '../memory/words.js'
import { glances, herWords, type Scene, searches } from '../scene.js'
import type { Edited, State } from '../state.js'
import { playWords, underWay } from '../together/turn.js'
import { chatOf, withChat } from '../turn/chats.js'
import { joined, type Part } from '../turn/frame.js'
import { cityOf } from '../web/turn.js'
import { isLeftWaiting, linesToRead, readingAllowedAt, spendRateLimit } from './unread.js'

/** How many of each are shown. `found`: older lines with the message's words, for a request to forget them. */
const SHOWN = { unread: 40, before: 8, found: 5, changes: 4, hits: 30, newest: 60, days: 14 }
/** Characters of a line to be read, of any other, and of an entry. */
const LONGEST = { unread: 2000, other: 150, entry: 120 }
/** Estimated tokens of entries. Most talk asks for nothing, and is not worth the larger share. */
const BUDGET = { talk: 250, request: 1200 }
const LATELY = 3 * HOUR

export interface ReadingPrompt {
  readonly system: string
  readonly content: string
  /** The pictures of the lines to be read, each with its line's number. */
  readonly pictures: readonly { readonly name: string; readonly line: number }[]
}

type Prompt = ReadingPrompt & Pick<Glance, 'lines' | 'ids'>

/** The weather cannot be looked up without it. */
const homeIn = memoOn((entries: readonly StoredEntry[]): StoredEntry[] => {
  const home = entries.findLast(({ who, own, closed, text }) => !who && !own && !closed && FORMS.livesIn.test(text))
  return home ? [home] : []
})

/** What the two are doing together, where the user lives, those that the lines touch, the standing wishes and what is vital, and then the newest. */
function likelyEntries({ memory }: State, lines: readonly Line[], budget: number, scene: Scene): StoredEntry[] {
  const texts = lines.map(({ text }) => text.slice(0, LONGEST.other)).reverse()
  const touched = entriesOnTopics(memory, texts, SHOWN.hits).map(({ item }) => item)
  const standing = memory.entries.filter(
    ({ section, salience, closed }) => (section === 'wish' || salience === SALIENCE.vital) && !closed,
  )
  const ranked = new Set([
    ...underWay(memory, scene),
    ...homeIn(memory.entries),
    ...touched,
    ...standing,
    ...memory.entries.slice(-SHOWN.newest).reverse(),
  ])
  const known = [...ranked].filter(({ hushed, section }) => !hushed && section !== 'bond')
  return withinBudget(known, budget, ({ text }) => tokensIn(text.slice(0, LONGEST.entry)) + 3).sort(
    (a, b) => a.id - b.id,
  )
}

/** With nothing but the lines, unless there is more to say `before` and `after` them. */
function promptOn(unread: Line[], scene: Scene, lines = unread, before: Part[] = [], after?: Part): Prompt {
  const words = herWords(scene).reading
  const chat = transcript(lines, (line) => (unread.includes(line) ? LONGEST.unread : LONGEST.other), scene)
  const numbers = unread.map((line) => lines.indexOf(line) + 1).join(', ')
  const closing = words.closing(numbers, timestamp(unread.map(saidAt).at(-1) ?? scene.at, scene))
  const content = joined([...before, words.chat, chat, after, closing], '\n')
  const today = userDate(unread[0]?.sentAt ?? scene.at, scene)
  const days = Array.from({ length: SHOWN.days }, (_, ahead) => addDays(today, ahead))
  // The calendar holds all day, so it goes where the provider caches it.
  const calendar = words.calendar(days.map((day) => day.slice(5) + wordsOf(scene).weekday(day)).join(' '))
  const system = `${words.system(quote(scene.persona.name), searches(scene))}\n\n${calendar}`
  const pictures = unread.flatMap(
    (line) => line.pictures?.map((name) => ({ name, line: lines.indexOf(line) + 1 })) ?? [],
  )
  return { system, content, pictures, lines: lines.map(({ id }) => id), ids: [] }
}

function fullPrompt(state: State, chat: string, unread: Line[], scene: Scene): Prompt {
  const words = herWords(scene).reading
  const { memory, agenda } = state
  const text = unread.map((line) => line.text).join('\n')
  const asks = unread.some((line) => mayAsk(line.text))
  const isNew = (line: Line, shown: Line[]): boolean =>
    !line.hushed && line.who !== 'summary' && !shown.some(({ id }) => id === line.id)
  const within = mayAnswerOffer(state) ? Infinity : (asks ? 8 : 1) * LATELY
  const before = readLines(memory.journal, scene.archive, { most: 4 * SHOWN.before + unread.length })
    .filter((line) => isNew(line, unread) && line.chat === chat && elapsed(line.at, scene.at) < within)
    .slice(-SHOWN.before)
  // Only a plain request to forget is worth a long wait for the index.
  const searches = asks && ((FORMS.asksToForget.test(fold(text)) && !asksForReminder(text)) || !isFarBehind(scene))
  const found = (searches ? searchLines(memory, text, SHOWN.found + SHOWN.before, state.metOn, scene) : [])
    .filter((line) => isNew(line, [...before, ...unread]))
    .slice(0, SHOWN.found)
  const lines = [...found, ...before, ...unread].sort((a, b) => a.id - b.id)

  const items = openOrSentSince(agenda, scene.at - DAY, scene).map(
    (item) => `a${item.id} ${itemInFull(agenda, item, 1, scene)}`,
  )
  const budget = asks ? BUDGET.request : BUDGET.talk
  const entries = likelyEntries(state, [...before.slice(-2), ...unread], budget, scene).map((entry) => {
    const told = withName(entry, `“${quote(entry.text, LONGEST.entry)}”`, scene)
    const marks = [
      entry.own && words.ofYourself,
      entry.play && playWords(entry.play, memory, scene),
      entry.closed && wordsOf(scene).over,
    ]
    return joined([`m${entry.id}`, told, ...marks], ' ')
  })
  const changes = visibleChanges(state)
    .filter(
      ({ by, pending, at }) => ['reading', 'rule', 'reply'].includes(by) && (pending || elapsed(at, scene.at) < LATELY),
    )
    .slice(0, SHOWN.changes)
    .filter((record) => !obstacleToUndo(state, record, scene))
    .map((record) => (record.pending ? { ...record, before: {} } : record))
    .map(
      (record) => `c${record.id} ${timestamp(record.at, scene)} ${changeText(record, scene.persona.language, scene)}`,
    )
    .reverse()
  const lists = [items, entries, changes]

  const { name, gender, birthday } = state.profile
  const city = cityOf(state, scene)
  const known = [
    (name ?? gender ?? birthday ?? city) &&
      words.profile(JSON.stringify({ name: name && quote(name), gender, birthday, city })),
    ...lists.flatMap((rows, place) => (rows.length > 0 ? [words.headings[place], ...rows] : [])),
  ]
  const worked = elapsed(chatOf(state.chats, chat).workedAt ?? 0, scene.at) < HOUR
  const ids = lists.flat().map((row) => row.slice(0, row.indexOf(' ')))
  return { ...promptOn(unread, scene, lines, known, worked && words.afterWork), ids }
}

/**
 * Gives two prompts, if the chat has lines to be read and the rate limit allows it. The second is for a provider that
 * refuses the first: the cause may be a memory, which must not keep her from seeing danger.
 */
export function beginReading(state: State, id: string, scene: Scene): Edited<(Glance & ReadingPrompt)[]> {
  const chat = chatOf(state.chats, id)
  if ((readingAllowedAt(state.care, chat, scene) ?? Infinity) > scene.at) return { state, result: [] }
  const waiting = linesToRead(chat, scene)
  // Lines that were never read come first, and of those that are read again, the latest.
  const ranked = [...waiting.filter(({ ruled }) => !ruled), ...waiting.filter(({ ruled }) => ruled).reverse()]
  const reads = ranked.slice(0, SHOWN.unread).map((line) => line.id)
  const unread = linesById(state.memory.journal, scene.archive, reads)
  const begun = unread.length > 0 ? { ...chat.unread, lines: waiting, begunAt: scene.at } : undefined
  const care = isLeftWaiting(chat, scene) ? spendRateLimit(state.care, scene) : state.care
  const prompts = begun ? [fullPrompt(state, id, unread, scene), promptOn(unread, scene)] : []
  const result = prompts.map((prompt) => ({ chat: id, reads, ...prompt }))
  return { state: withChat({ ...state, care }, id, { unread: begun }), result }
}

/** For a message that she cannot hear yet, as one queued behind a task. Only danger is wanted of it. */
export function readAheadPrompt({ text, signals }: Message['reading'], scene: Scene): ReadingPrompt | undefined {
  const needsNone = !glances(scene) || signals.includes('task') || isOnlyFiller(text)
  return needsNone ? undefined : promptOn([{ id: 0, at: scene.at, who: 'user', text }], scene)
}
