/** A journal written outright, as years of talk and an import would leave it. */
import type { Companion } from '../../src/companion/companion.js'
import type { Line } from '../../src/engine/index.js'

/** `when` is on China's clock. */
export const said = (when: string, text: string, more: Partial<Line> = {}): Omit<Line, 'id'> => ({
  at: Date.parse(`${when.replace(' ', 'T')}+08:00`),
  who: 'user',
  chat: 'desk',
  text,
  ...more,
})

/** The ids count from 1. */
export const writeJournal = (her: Companion, lines: readonly Omit<Line, 'id'>[]) =>
  her.change(({ memory, ...state }) => {
    const tail = lines.map((line, place) => ({ id: place + 1, ...line }))
    return { state: { ...state, memory: { ...memory, journal: { ...memory.journal, tail, last: tail.length } } } }
  })
