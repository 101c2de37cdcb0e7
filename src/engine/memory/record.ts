/** Entering a turn in the journal, and keeping lines out of everything that is read back. */
import { localTime, MINUTE } from '../../base/time.js'
import { clip } from '../../text/quote.js'
import type { Scene } from '../scene.js'
import type { Line } from './archive.js'
import { amend, linesOf, write } from './journal.js'
import { whenOf } from './recall.js'
import { freshDossier, type Memory } from './state.js'

const DATED_AT_MOST = 500
const JOKE_WITHIN = 10 * MINUTE

export function recorded(
  memory: Memory,
  { who, chat, text, hushed }: Pick<Line, 'who' | 'chat' | 'text' | 'hushed'>,
  scene: Scene,
): Memory {
  if (text.trim() === '') return memory
  const { date } = whenOf(clip(text, DATED_AT_MOST), scene)
  const day = date === localTime(scene.at, scene.userZone).date ? undefined : date
  return {
    ...memory,
    journal: write(memory.journal, { at: scene.at, who, text, chat, day, hushed: hushed || undefined }),
  }
}

/** Their last message was a joke, and is quoted as one. Nothing that was made of it changes. */
export function takenBack(memory: Memory, chat: string, scene: Scene): Memory {
  const { journal } = memory
  const joke = journal.tail.findLast(
    (line) => line.who === 'user' && line.chat === chat && scene.at - line.at < JOKE_WITHIN,
  )
  const tail = journal.tail.map((line) => (line === joke ? { ...line, day: undefined, takenBack: true } : line))
  return { ...memory, journal: { ...journal, tail } }
}

/** For a reply that is to be written again. */
export function takeBackReply(memory: Memory, chat: string, scene: Scene): Memory {
  const last = linesOf(memory.journal, scene.archive, { most: 100 }).findLast(
    (line) => line.chat === chat && line.who !== 'summary',
  )
  return last?.who === 'her' ? { ...memory, journal: amend(memory.journal, { how: 'strike', ids: [last.id] }) } : memory
}

/** The lines, her answer to each of the user's, and the summaries that cover any, oldest first. */
export function withEchoes({ journal }: Memory, ids: readonly number[], scene: Scene): Line[] {
  const named = new Set(ids)
  const found: Line[] = []
  const unanswered = new Set<string | undefined>()
  const after = ids.reduce((least, id) => Math.min(least, id), Infinity) - 1
  for (const line of linesOf(journal, scene.archive, { after })) {
    const { id, who, chat, from = 0, to = 0 } = line
    const echoes =
      who === 'her' ? unanswered.delete(chat) : who === 'summary' && ids.some((each) => from <= each && each <= to)
    if (echoes || named.has(id)) found.push(line)
    if (who === 'user' && named.has(id)) unanswered.add(chat)
  }
  return found
}

/** Keeps those lines and their echoes from being searched, quoted or reflected on. Gives the ids that this has hushed. */
export function hush(memory: Memory, ids: readonly number[], scene: Scene): { memory: Memory; hushed: number[] } {
  const lines = withEchoes(memory, ids, scene).filter((line) => !line.hushed)
  const hushed = lines.map(({ id }) => id)
  const next = { ...memory, journal: amend(memory.journal, { how: 'hush', ids: hushed }) }
  return { memory: lines.some(({ who }) => who === 'summary') ? freshDossier(next) : next, hushed }
}

export const unhush = (memory: Memory, ids: readonly number[]): Memory => ({
  ...memory,
  journal: amend(memory.journal, { how: 'show', ids }),
})
