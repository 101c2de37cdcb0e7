import { MINUTE, SECOND } from '../../src/base/time.js'
import { open } from '../../src/companion/assemble.js'
import { settingsShape } from '../../src/engine/settings.js'
import { findOwed } from '../../src/engine/turn/chats.js'

/** A Tuesday on her clock. */
export const at = (clock: string, date = '2027-01-12') => Date.parse(`${date}T${clock}+08:00`)

/** Model-written small talk that carries no strong signal and does not repeat. */
export const SMALL_TALK = [
  '今天地铁上人特别多',
  '我刚把阳台的花浇了',
  '楼下新开了一家面馆',
  '你平时爱看什么电影',
  '同事带了一盒点心分给大家',
  '我在看一本讲鸟的书',
  '外面好像起风了',
  '你觉得蓝色的外套好看吗',
  '我妈寄了一箱橙子过来',
  '刚才路过公园看见有人钓鱼',
  '邻居家在装修',
]

/** A companion in memory, with a clock that the test moves and a model that never says the same twice. */
export async function live({
  start = at('15:00'),
  persona = undefined,
  model = undefined,
  search = undefined,
  ...config
} = {}) {
  const settings = settingsShape.parse({ seed: 1, ...config })
  let now = start
  let replies = 0
  const her = await open({ settings: () => settings, persona, model, search, now: () => now })
  const fresh = () =>
    [0, 1, 2, 3].map((place) => String.fromCodePoint(0x5000 + ((replies++ * 7 + place) % 4000))).join('')
  const life = {
    her,
    get now() {
      return now
    },
    wait(ms: number) {
      now += ms
    },
    goTo(time: number) {
      now = time
    },
    /** Composes what is owed at its time, and has the model answer. `text` may be a function of the plan. */
    async answer({ id, dueAt }, text = undefined) {
      now = Math.max(now, dueAt)
      const composed = await her.compose(id)
      const plan = findOwed(her.state.chats, id)?.owed.draft?.plan
      return {
        ...composed,
        plan,
        ...(await her.replied(id, (typeof text === 'function' ? text(plan) : text) ?? fresh())),
      }
    },
    /** A whole turn, and then a pause. */
    async say(text: string, { reply = undefined, pause = 30 * SECOND, ...options } = {}) {
      const sentAt = now
      const receipt = await her.receive(text, options)
      const answer = receipt.action === 'reply' ? await life.answer(receipt, reply) : undefined
      now += pause
      return { ...receipt, ...answer, waited: receipt.dueAt - sentAt }
    },
    async talk(turns: number, pause = MINUTE) {
      const all = []
      for (let turn = 0; turn < turns; turn++) all.push(await life.say(SMALL_TALK[turn % SMALL_TALK.length], { pause }))
      return all
    },
  }
  return life
}

/** As `live`, with the first conversation, which has rules of its own, a day behind them. */
export async function acquainted({ start = at('15:00'), ...options } = {}) {
  const life = await live({ ...options, start: at('15:00', '2027-01-11') })
  await life.say('我叫阿泽')
  life.goTo(start)
  return life
}

/** Runs `attempt` with one seed after another, and gives its results. */
export async function overSeeds(count: number, attempt) {
  const results = []
  for (let seed = 1; seed <= count; seed++) results.push(await attempt(seed))
  return results
}

/** As `acquainted`, with a model. `read` is a turn whose reading is scripted; any other gets a bare `wait`. */
export async function withReader(options = {}) {
  let scripted: object | undefined
  const model = async ({ purpose }) =>
    purpose !== 'glance' ? '{}' : scripted ? JSON.stringify({ now: 'wait', ...scripted }) : 'wait'
  const life = await acquainted({ model, ...options })
  async function read(text: string, reading: object, turn = {}) {
    scripted = reading
    const said = await life.say(text, turn)
    scripted = undefined
    return said
  }
  /** Tells her of a big day. `time` and `until` are as a model writes them. */
  const tellOf = (text: string, time: string, { until = undefined, ...turn } = {}) =>
    read(text, { do: [{ op: 'day', text, at: time, until }] }, turn)
  return Object.assign(life, { read, tellOf })
}
