/** Entering a turn in the journal, and keeping a crisis out of everything that is read back. */
import { localTime } from '../../../base/time.js'
import { readWhen } from '../../../text/dates.js'
import { clip } from '../../../text/quote.js'
import type { Scene } from '../../scene.js'
import type { Line } from './archive.js'
import { amend, lastExchange, linesOf, write } from './journal.js'
import { isForgotten, withoutWhatCameOf } from './learn.js'
import { afterTelling } from './secret.js'
import { freshDossier, type Memory } from './shape.js'

const DATED_AT_MOST = 500

interface Spoken {
  readonly chat: string
  readonly text: string
  readonly hushed: boolean
}

function written(memory: Memory, who: 'user' | 'her', { chat, text, hushed }: Spoken, scene: Scene): Memory {
  const now = localTime(scene.at, scene.userZone)
  const { date } = readWhen(clip(text, DATED_AT_MOST), now)
  const day = date === now.date ? undefined : date
  return {
    ...memory,
    journal: write(memory.journal, { at: scene.at, who, text, chat, day, ...(hushed && { hushed }) }),
  }
}

/** `asserted`: their own words in the message, bar questions. */
export function recordHeard(memory: Memory, spoken: Spoken, asserted: string, scene: Scene): Memory {
  if (spoken.text.trim() === '') return memory
  return written({ ...memory, forgotten: afterTelling(asserted, memory.forgotten, scene.seed) }, 'user', spoken, scene)
}

/** The model may still have a forgotten thing in its chat. A bubble that repeats one is not written down again. */
export function recordSaid(memory: Memory, spoken: Spoken, scene: Scene): Memory {
  const bubbles = spoken.text.split('\n').filter((bubble) => !isForgotten(memory, bubble, scene))
  const text = bubbles.join('\n')
  return text.trim() === '' ? memory : written(memory, 'her', { ...spoken, text }, scene)
}

/** For a reply that is to be written again. */
export function takeBackReply(memory: Memory, chat: string, scene: Scene): Memory {
  const last = linesOf(memory.journal, scene.archive, { most: 100 }).findLast(
    (line) => line.chat === chat && line.who !== 'summary',
  )
  return last?.who === 'her' ? { ...memory, journal: amend(memory.journal, { how: 'strike', ids: [last.id] }) } : memory
}

/** The lines stay in the journal, but neither they nor anything made of them comes back. */
export function hushLines(memory: Memory, lines: readonly Line[], scene: Scene): Memory {
  const ids = lines.filter(({ hushed }) => !hushed).map(({ id }) => id)
  if (ids.length === 0) return memory
  const summaries = linesOf(memory.journal, scene.archive, { after: Math.min(...ids) })
    .filter(({ from = 0, to = 0 }) => ids.some((id) => from <= id && id <= to))
    .map(({ id }) => id)
  const journal = amend(memory.journal, { how: 'hush', ids: [...ids, ...summaries] })
  const next = withoutWhatCameOf({ ...memory, journal }, ids)
  return summaries.length > 0 || next.entries !== memory.entries ? freshDossier(next) : next
}

/** For when the model sees danger in the latest messages of a chat, or of whichever was last written in. */
export const hushMemory = (memory: Memory, chat: string | undefined, scene: Scene): Memory =>
  hushLines(memory, lastExchange(memory.journal, scene.archive, chat), scene)
