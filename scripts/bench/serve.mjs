// The memory of `mianmian serve` with a year of chat, against stand-ins. It reads /proc, so it needs Linux.
// Usage: node --import tsx scripts/bench/serve.mjs [data folder]
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { png, prepare, reading } from '../../tests/support/serving.ts'
import { chatOf } from './long-chat.mjs'

const [LINES, ENTRIES, IDLE_S] = [45_000, 1000, 90]
const cleanups = []
const served = await prepare({ after: (cleanup) => cleanups.push(cleanup) }, { wechat: true })
const { telegram, model } = served
await (await chatOf(LINES, process.argv[2])(served.stateDir, ENTRIES)).close()

const { pid } = served.start()
const megabytes = (field) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024

/** The most and the last of the resident sizes in the second half of the wait. */
async function idle(when) {
  const sizes = []
  for (let second = 0; second < IDLE_S; second++) sizes.push(await sleep(1000).then(() => megabytes('VmRSS')))
  const most = Math.max(...sizes.slice(IDLE_S / 2))
  console.log(
    `Idle ${when}: at most ${most.toFixed(0)} MB resident (target 100), ${sizes.at(-1).toFixed(0)} at the end`,
  )
}

console.log(`${LINES} lines and ${ENTRIES} entries, with both platforms linked`)
await idle('after the start')
await served.exchange(telegram, { photo: telegram.photo(png('x'.repeat(300_000))), caption: '看这个' }, '好看')
model.sides.glance = reading({ past: true, find: ['电影', '吃饭', '工作'] })
for (let turn = 0; turn < 10; turn++)
  await served.exchange(telegram, `第${turn}次问你，还记得上回的电影吗`, `记得${turn}成`)
await idle('after a picture and ten questions about the past')
console.log(`Peak: ${megabytes('VmHWM').toFixed(0)} MB`)
for (const cleanup of cleanups) await cleanup()
