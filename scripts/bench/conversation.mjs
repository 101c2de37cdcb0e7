// One chat on the real host, against a mock model, with the host's clock moved past every wait.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dice, hash } from '../../src/base/random.ts'
import { addDays, instant, MINUTE } from '../../src/base/time.ts'
import { FIRST_DAY, USERS } from '../../src/cli/simulate/index.ts'
import { until } from '../../tests/support/rig.mjs'

const OPENERS = '哈哈是吗|哎呀|行吧|真的啊|我就知道|不是吧|那还挺好|你可以啊|嗯嗯|等下|哼|巧了|别提了'.split('|')
const REMARKS = `我这边刚忙完|外面风好大|今天食堂人巨多|我手机快没电了|楼下又在装修|刚泡了杯茶|我想吃点甜的|地铁上没座
  王姐又来找我了|回头跟你细说|我还没想好呢|你说得也对|反正我不管|这天说变就变|早知道多穿点|我先记下了|下回带上我`.split(
  /[|\s]+/,
)

/** The scripted kind user's messages, twenty a day, each with its time and with what the mock model answers. */
export function script(days, seed) {
  const turns = []
  for (let day = 0; day < days; day++) {
    for (const { minute, lines } of USERS.kind(day, dice(hash(seed, 'user', day)), 'zh')) {
      const from = instant(addDays(FIRST_DAY, day), minute, 'Asia/Shanghai')
      for (const [index, line] of lines.entries()) {
        const pick = (words, step = 1) => words[(turns.length * step) % words.length]
        const [reply, onReturn] = [`${pick(OPENERS)}\n${pick(REMARKS, 5)}`, `回来了，耽误了${turns.length}秒`]
        turns.push({ ...line, at: from + index * MINUTE, reply, onReturn })
      }
    }
  }
  return turns
}

export const stateOf = (rig) => JSON.parse(readFileSync(join(rig.stateDir, 'state.json'), 'utf8'))

/** Sends one message, and resolves once the chat is at rest with nothing owed. */
export async function play(rig, chat, { text, reading, at, reply, onReturn }, { plugin = true } = {}) {
  if (at > rig.now()) await rig.setClock(at)
  rig.model.clear()
  rig.model.reply(reply)
  rig.model.sides.glance = JSON.stringify({ now: 'wait', ...reading })
  rig.model.fallback = onReturn
  const heard = plugin && stateOf(rig).turn + 1
  await chat.send(text)
  await until(async () => {
    const state = plugin ? stateOf(rig) : undefined
    if (state && state.turn < heard) return false
    const owed = state?.chats.find(({ id }) => id === chat.id)?.owed
    if (owed && owed.dueAt > rig.now()) await rig.setClock(owed.dueAt)
    return !owed && !(await chat.running())
  }, `her answer to “${text}”`)
}
