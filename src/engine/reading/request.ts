/** The request for a reading: the new lines, the talk before them, and whatever they may mean, each with its id. */
import { addDays, DAY, elapsed, HOUR } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import { quote } from '../../text/quote.js'
import { isBare } from '../../text/read/turn.js'
import { mayAsk } from '../../text/requests/index.js'
import { keys, searchable, topics } from '../../text/search/words.js'
import type { Reading } from '../../text/signals.js'
import { standingOrFired, theirTime } from '../agenda/index.js'
import { itemInFull } from '../agenda/words.js'
import { obstacleTo } from '../changes/log.js'
import { visibleChanges } from '../changes/view.js'
import { changeWords } from '../changes/words.js'
import type { Glance } from '../events.js'
import type { Line } from '../memory/archive.js'
import { catalogueOf } from '../memory/catalogue.js'
import { linesOf, linesWith } from '../memory/journal.js'
import { searchLines } from '../memory/look-back.js'
import { fitting, tokensIn } from '../memory/room.js'
import type { Stored } from '../memory/state.js'
import { withName } from '../memory/words.js'
import { momentOf, transcript } from '../reflection/words.js'
import { glances, type Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { chatOf, withChat } from '../turn/chats.js'
import { joined } from '../turn/frame.js'
import { glanceAllowedAt, glanceSpent, isLeftWaiting, linesToRead } from './unread.js'

/** How many of each are shown. `found`: older lines with the message's words, for a request to forget them. */
const SHOWN = { unread: 40, before: 8, found: 5, changes: 4, hits: 30, newest: 60, days: 14 }
/** Characters of a line to be read, of any other, and of an entry. */
const LONGEST = { unread: 2000, other: 150, entry: 120 }
/** Estimated tokens of entries. Most talk asks for nothing, and is not worth the larger share. */
const ROOM = { talk: 250, request: 1200 }
const LATELY = 3 * HOUR

export interface GlanceQuestion {
  readonly system: string
  readonly content: string
}

type Question = GlanceQuestion & Pick<Glance, 'lines' | 'ids'>

/** Those that the lines touch, the standing wishes, and then the newest. */
function likelyEntries({ memory }: State, lines: readonly Line[], room: number): Stored[] {
  const { index } = catalogueOf(memory)
  const hits = lines
    .toReversed()
    .flatMap(({ text }) => index.holding(keys(topics(searchable(text.slice(0, LONGEST.other)))), SHOWN.hits, () => 1))
  const wishes = memory.entries.filter(({ section, closed }) => section === 'wish' && !closed)
  const ranked = new Set([...hits.map(({ item }) => item), ...wishes, ...memory.entries.slice(-SHOWN.newest).reverse()])
  const known = [...ranked].filter(({ hushed, section }) => !hushed && section !== 'bond')
  return fitting(known, room, ({ text }) => tokensIn(text.slice(0, LONGEST.entry)) + 3).sort((a, b) => a.id - b.id)
}

function questionOn(state: State, chat: string, unread: readonly Line[], scene: Scene): Question {
  const { language, name } = scene.persona
  const { reading: words, memory: dates } = WORDS[language]
  const { memory, agenda, profile } = state
  const text = unread.map((line) => line.text).join('\n')
  const asks = unread.some((line) => mayAsk(line.text))
  const isShown = (line: Line): boolean =>
    !line.hushed && line.who !== 'summary' && !unread.some(({ id }) => id === line.id)
  const before = linesOf(memory.journal, scene.archive, { most: 4 * SHOWN.before + unread.length })
    .filter((line) => isShown(line) && line.chat === chat && elapsed(line.at, scene.at) < (asks ? 8 : 1) * LATELY)
    .slice(-SHOWN.before)
  const found = (asks ? searchLines(memory, text, SHOWN.found + SHOWN.before, state.metOn, scene) : [])
    .map(({ line }) => line)
    .filter((line) => isShown(line) && !before.some(({ id }) => id === line.id))
    .slice(0, SHOWN.found)
  const lines = [...found, ...before, ...unread].sort((a, b) => a.id - b.id)
  const entries = likelyEntries(state, [...before.slice(-2), ...unread], asks ? ROOM.request : ROOM.talk)
  const items = standingOrFired(agenda, scene.at - DAY, scene)
  const changes = visibleChanges(state)
    .filter(
      (record) =>
        ['reading', 'rule', 'reply'].includes(record.by) && (record.pending || elapsed(record.at, scene.at) < LATELY),
    )
    .slice(0, SHOWN.changes)
    .filter((record) => !obstacleTo(state, record, scene))
    .reverse()
  const rows = [
    items.map((item) => [`a${item.id}`, itemInFull(agenda, item, 1, scene)]),
    entries.map((entry) => [
      `m${entry.id}`,
      withName(entry, `“${quote(entry.text, LONGEST.entry)}”`, scene) + (entry.closed ? ` ${dates.over}` : ''),
    ]),
    changes.map((record) => [
      `c${record.id}`,
      momentOf(record.at, scene),
      changeWords({ ...record, ...(record.pending && { before: {} }) }, language, scene),
    ]),
  ]
  const today = theirTime(scene.at, scene).date
  const days = Array.from({ length: SHOWN.days }, (_, ahead) => addDays(today, ahead))
  const { name: called, gender, birthday } = profile
  const worked = elapsed(chatOf(state.chats, chat).workedAt ?? 0, scene.at) < HOUR
  const parts = [
    words.calendar(days.map((day) => `${day.slice(5)}${dates.weekday(day)}`).join(' ')),
    (called ?? gender ?? birthday) &&
      words.profile(JSON.stringify({ name: called && quote(called), gender, birthday })),
    ...rows.map(
      (some, part) => some.length > 0 && [words.headings[part], ...some.map((row) => row.join(' '))].join('\n'),
    ),
    words.chat,
    transcript(lines, (line) => (unread.includes(line) ? LONGEST.unread : LONGEST.other), scene),
    worked && words.afterWork,
    words.closing(
      unread.map((line) => lines.indexOf(line) + 1).join(', '),
      momentOf(unread.at(-1)?.at ?? scene.at, scene),
    ),
  ]
  return {
    system: words.system(quote(name)),
    content: joined(parts, '\n'),
    lines: lines.map(({ id }) => id),
    ids: rows.flat().map(([id = '']) => id),
  }
}

/** With nothing but the lines themselves. */
function questionAlone(lines: readonly Line[], scene: Scene): Question {
  const { reading: words } = WORDS[scene.persona.language]
  const closing = words.closing(
    lines.map((_, place) => place + 1).join(', '),
    momentOf(lines.at(-1)?.at ?? scene.at, scene),
  )
  const content = [words.chat, transcript(lines, () => LONGEST.unread, scene), closing].join('\n')
  return { system: words.system(quote(scene.persona.name)), content, lines: lines.map(({ id }) => id), ids: [] }
}

/**
 * Gives the requests, if the chat has lines to be read and the rate limit allows it. The second is for a provider that
 * refuses the first: the cause may be a memory, which must not keep her from seeing danger.
 */
export function beginGlance(state: State, id: string, scene: Scene): Edited<(Glance & GlanceQuestion)[]> {
  const chat = chatOf(state.chats, id)
  if ((glanceAllowedAt(state.care, chat, scene) ?? Infinity) > scene.at) return { state, result: [] }
  const waiting = linesToRead(chat, scene)
  // Lines that were never read come first, and of those that are read again, the latest.
  const ranked = [...waiting.filter(({ ruled }) => !ruled), ...waiting.filter(({ ruled }) => ruled).reverse()]
  const reads = ranked.slice(0, SHOWN.unread).map((line) => line.id)
  const unread = linesWith(state.memory.journal, scene.archive, reads)
  const begun = unread.length > 0 ? { ...chat.unread, lines: waiting, begunAt: scene.at } : undefined
  const care = isLeftWaiting(chat, scene) ? glanceSpent(state.care, scene) : state.care
  const questions = begun ? [questionOn(state, id, unread, scene), questionAlone(unread, scene)] : []
  return {
    state: withChat({ ...state, care }, id, { unread: begun }),
    result: questions.map((question) => ({ chat: id, reads, ...question })),
  }
}

/** For a message that she cannot hear yet, as one queued behind a task. Only danger is wanted of it. */
export function glanceAhead({ text, signals }: Reading, scene: Scene): GlanceQuestion | undefined {
  const needsNone = !glances(scene) || signals.includes('task') || isBare(text)
  return needsNone ? undefined : questionAlone([{ id: 0, at: scene.at, who: 'user', text }], scene)
}
