// A long chat for benchmarks, made of spliced lines at 123 a day, and ending at NOW.
import { join } from 'node:path'
import { DAY, MINUTE } from '../../src/base/time.ts'
import { open } from '../../src/companion/assemble.ts'
import { settingsShape } from '../../src/engine/settings.ts'
import { at, SMALL_TALK } from '../../tests/support/life.ts'
import { readLines } from './replay.mjs'

const A_DAY = 123
export const NOW = at('12:00')

let seed = 7
function below(limit) {
  seed = (seed * 48_271) % 2_147_483_647
  return seed % limit
}
const any = (texts) => texts[below(texts.length)]
/** The start of one text and the end of another, so that new pairs of characters keep coming, as they do in real talk. */
function spliced(texts) {
  const [first, second] = [[...any(texts)], [...any(texts)]]
  return [...first.slice(0, 1 + below(first.length)), ...second.slice(below(second.length))].join('')
}

/** Gives a function that stores the chat in a folder, with `count` entries, and resolves to her, still open. */
export function chatOf(length, data) {
  const textsIn = (name) => (data ? readLines(join(data, 'text', name)).map(({ text }) => text) : SMALL_TALK)
  const [human, replies] = [
    [...textsIn('human-lines.jsonl'), ...textsIn('emotion.jsonl')],
    textsIn('llm-roleplay.jsonl'),
  ]
  const lines = Array.from({ length }, (_, index) => {
    const day = Math.floor(index / A_DAY)
    const then = NOW - (Math.ceil(length / A_DAY) - day) * DAY + (index % A_DAY) * 3 * MINUTE
    const text = spliced(index % 2 ? replies : human)
    const chat = `session-00000000-0000-4000-8000-${String(day >> 3).padStart(12, '0')}`
    return { id: then, at: then, who: index % 2 ? 'her' : 'user', text, chat }
  })

  return async function fill(stateDir, count) {
    const entries = Array.from({ length: count }, (_, index) => {
      const { id, at } = lines[2 * Math.floor((index * length) / count / 2)]
      return { id: index + 1, text: spliced(human), at, section: any(['you', 'people', 'event', 'us']), lines: [id] }
    })
    const settings = settingsShape.parse({ seed: 7, stateDir })
    const her = await open({ settings: () => settings, now: () => NOW })
    await her.amend((state) => {
      const { journal, reflection } = state.memory
      const last = lines.at(-1).id
      const talk = { journal: { ...journal, tail: lines, last }, reflection: { ...reflection, upTo: last } }
      return { ...state, memory: { ...state.memory, entries, serial: count, ...talk } }
    })
    return her
  }
}
