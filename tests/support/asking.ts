import { MINUTE } from '../../src/base/time.js'
import { open } from '../../src/companion/assemble.js'
import { characterOf } from '../../src/companion/library.js'
import { wholeState } from '../../src/engine/index.js'
import { settingsShape } from '../../src/engine/settings.js'
import { at } from './life.js'

/** The number under which a reading's request shows the last line with these words. */
export const numberOf = (request: string, words: string): number =>
  Number(/^\d+/.exec(request.split('\n').findLast((row) => /^\d+ /.test(row) && row.includes(words)) ?? '')?.[0])

/** A companion on Tuesday 2 March 2027, whose readings and reflections a test scripts one at a time. */
export async function reader({ hasModel = true, persona = undefined, ...config } = {}) {
  const settings = settingsShape.parse({ seed: 1, pace: 'instant', notices: false, ...config })
  const clock = { now: at('15:00', '2027-03-02') }
  const next = { glance: undefined, reflect: undefined }
  const calls = { glance: [], reflect: [] }
  const model = async ({ purpose, messages }) => {
    const request = messages[0].content
    calls[purpose].push(request)
    const scripted = next[purpose] ?? (purpose === 'glance' ? {} : '{}')
    const answer = typeof scripted === 'function' ? await scripted(request) : scripted
    return typeof answer === 'string'
      ? answer
      : JSON.stringify(purpose === 'glance' ? { now: 'wait', ...answer } : answer)
  }
  const her = await open({
    settings: () => settings,
    persona,
    now: () => clock.now,
    model: hasModel ? model : undefined,
  })
  let replies = 0
  return {
    her,
    library: characterOf(her),
    clock,
    next,
    calls,
    /** A whole turn. `read` is the reading's answer, or a function of its request. */
    async say(text: string, read = undefined, { reply = undefined, chat = 'default' } = {}) {
      next.glance = read
      const receipt = await her.receive(text, { chat })
      next.glance = undefined
      clock.now = Math.max(clock.now, receipt.dueAt)
      const { standing, cue, work } = await her.compose(receipt.id)
      const verdict = await her.sendAsIs(receipt.id, reply ?? `回话${++replies}`)
      clock.now += MINUTE
      return {
        standing,
        cue,
        work,
        request: `${standing}\n${cue}`,
        notices: [...receipt.notices, ...(verdict.notices ?? [])],
      }
    },
    reflect(answer) {
      next.reflect = answer
      return her.reflect().finally(() => {
        next.reflect = undefined
      })
    },
    texts: () => her.state.memory.entries.map(({ text }) => text),
    agenda: () => her.agenda().map(({ when, text }) => `${when} ${text}`),
    lines: () => wholeState(her.state, her.scene()).memory.journal.tail.map(({ text }) => text),
  }
}

export const asks = (...items: object[]) => ({ do: items })
export const fails = () => Promise.reject(new Error('402'))
