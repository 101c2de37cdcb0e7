import { MINUTE } from '../../src/base/time.js'
import { open } from '../../src/companion/assemble.js'
import type { ModelCall } from '../../src/companion/side-calls.js'
import { settingsShape } from '../../src/engine/settings.js'
import { at } from './life.js'

type Answer = object | string | ((call: ModelCall) => object | string | Promise<object | string>)

/** A companion with a clock that the test moves and, given `answers`, a model that reflects with each in turn. */
export async function friend({
  answers = undefined as Answer[] | undefined,
  persona = undefined,
  clock = { now: at('15:00') },
  ...config
} = {}) {
  const settings = settingsShape.parse({ seed: 1, pace: 'instant', glance: false, ...config })
  const calls: ModelCall[] = []
  const warnings: string[] = []
  const model = async (call: ModelCall) => {
    calls.push(call)
    const next = answers?.shift() ?? {}
    const answer = typeof next === 'function' ? await next(call) : next
    return typeof answer === 'string' ? answer : JSON.stringify(answer)
  }
  const her = await open({
    settings: () => settings,
    persona,
    now: () => clock.now,
    model: answers && model,
    warn: (text) => warnings.push(text),
  })
  /** A whole turn. Gives what the model was sent of her memory. */
  const say = async (text: string, { reply = '嗯', chat = 'default' } = {}) => {
    const { id } = await her.receive(text, { chat, oneShot: true })
    const { standing, cue } = await her.compose(id)
    await her.sendAsIs(id, reply)
    clock.now += MINUTE
    return { standing, cue, request: `${standing}\n${cue}` }
  }
  /** Enough turns about nothing for all before them to be sealed into the journal's file. */
  const ramble = async (turns = 36) => {
    for (let turn = 0; turn < turns; turn++) await say(`第${turn}站`)
  }
  return { her, clock, calls, warnings, say, ramble, texts: () => her.state.memory.entries.map(({ text }) => text) }
}
