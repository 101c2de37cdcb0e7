/** Enters a turn in the journal, and keeps lines out of everything that is read back. */
import { type LocalTime, MINUTE } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import { readWhen, type When } from '../../text/time/days.js'
import { userTime } from '../agenda/times.js'
import type { Scene } from '../scene.js'
import { appendLine, markLines, readLines } from './journal.js'
import type { Line } from './line.js'
import { type Memory, withoutDossier, withoutPeriodsOn } from './state.js'

/** Characters of a line in which a date is looked for. */
const DATED_AT_MOST = 500
const JOKE_WITHIN = 10 * MINUTE

/** Reads the days in a text by the user's calendar. */
export const readDays = (text: string, scene: Scene, isDated = false): When =>
  readWhen(text, userTime(scene.at, scene), isDated)

/** The day that a line speaks of, unless that is the day on which it is said. */
export function otherDayIn(text: string, now: LocalTime): string | undefined {
  const { date } = readWhen(clip(text, DATED_AT_MOST), now)
  return date === now.date ? undefined : date
}

export function recordLine(memory: Memory, said: Omit<Line, 'id' | 'at'>, scene: Scene): Memory {
  const { who, chat, text, hushed, sentAt, pictures, fromWeb } = said
  if (text.trim() === '') return memory
  const day = otherDayIn(text, userTime(sentAt ?? scene.at, scene))
  const marks = Object.entries({ day, hushed, sentAt, pictures, fromWeb }).filter(([, value]) => value)
  const line = { at: scene.at, who, text, chat, ...Object.fromEntries(marks) }
  return { ...memory, journal: appendLine(memory.journal, line) }
}

/** The user's last message was a joke, and is quoted as one from now on. Nothing that was made of it changes. */
export function markJoke(memory: Memory, chat: string, scene: Scene): Memory {
  const { journal } = memory
  const joke = journal.tail.findLast(
    (line) => line.who === 'user' && line.chat === chat && scene.at - line.at < JOKE_WITHIN,
  )
  const tail = journal.tail.map((line) => (line === joke ? { ...line, day: undefined, takenBack: true } : line))
  return { ...memory, journal: { ...journal, tail } }
}

/** For a reply that is to be written again. */
export function strikeLastReply(memory: Memory, chat: string, scene: Scene): Memory {
  const { journal } = memory
  const last = readLines(journal, scene.archive, { most: 100 }).findLast(
    (line) => line.chat === chat && line.who !== 'summary',
  )
  return last?.who === 'her' ? { ...memory, journal: markLines(journal, { how: 'strike', ids: [last.id] }) } : memory
}

/** The lines and whatever may repeat them: the answer to each of the user's, and any summary. Oldest first. */
export function withEchoes({ journal }: Memory, ids: readonly number[], scene: Scene): Line[] {
  const named = new Set(ids)
  const unanswered = new Set<string | undefined>()
  const after = ids.reduce((least, id) => Math.min(least, id), Infinity) - 1
  // An import can fall in the middle of a talk, and so between the ends of a summary that knows nothing of it.
  const importOf = new Map<number, number | undefined>()
  return readLines(journal, scene.archive, { after, imported: true }).filter((line) => {
    const { id, who, chat, imported, from = 0, to = 0 } = line
    if (named.has(id)) importOf.set(id, imported)
    if (who === 'user' && named.has(id)) unanswered.add(chat)
    const echoes =
      who === 'summary'
        ? ids.some((each) => from <= each && each <= to && importOf.get(each) === imported)
        : who !== 'user' && unanswered.delete(chat)
    return echoes || named.has(id)
  })
}

/** Keeps the lines and their echoes from being searched, quoted or reflected on. Gives the ids that this has hushed. */
export function hush(memory: Memory, ids: readonly number[], scene: Scene): { memory: Memory; hushed: number[] } {
  const lines = withEchoes(memory, ids, scene).filter((line) => !line.hushed)
  const hushed = lines.map(({ id }) => id)
  const next = withoutPeriodsOn({ ...memory, journal: markLines(memory.journal, { how: 'hush', ids: hushed }) }, hushed)
  const isQuoted = next.periods !== memory.periods || lines.some(({ who }) => who === 'summary')
  return { memory: isQuoted ? withoutDossier(next) : next, hushed }
}

export const unhush = (memory: Memory, ids: readonly number[]): Memory => ({
  ...memory,
  journal: markLines(memory.journal, { how: 'show', ids }),
})
