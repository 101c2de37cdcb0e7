// One process of decade.mjs. It imports nothing but the built library, so that the memory is the library's.
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'

const [library, stateDir, start, play] = process.argv.slice(2)
const MESSAGES = {
  work: '帮我写一个 Python 函数，把 CSV 文件按第二列排序',
  'small talk': '哈哈今天好困',
  question: '你还记得我上次说的那个想去看热气球的地方是哪里吗',
}
let now = Number(start)
let her

/** The processor's time counts every thread, the garbage collector's among them. */
async function measure(name, work) {
  const delay = monitorEventLoopDelay({ resolution: 1 })
  delay.enable()
  await sleep(3)
  const [started, cpu] = [performance.now(), process.cpuUsage()]
  await work()
  const [wall, { user, system }] = [performance.now() - started, process.cpuUsage(cpu)]
  await sleep(3)
  delay.disable()
  const times = [wall, (user + system) / 1000, delay.max / 1e6].map(Math.round)
  const sizes = [process.memoryUsage.rss() / 2 ** 20, process.resourceUsage().maxRSS / 1024].map(Math.round)
  console.log(
    `  ${name.padEnd(26)}${times[0]} ms (processor ${times[1]}, longest stall ${times[2]}); ${sizes[0]} MB, peak ${sizes[1]}`,
  )
}

const turn = (kind, when) =>
  measure(`${kind}, ${when}`, async () => {
    now += 60_000
    const { id } = await her.receive(MESSAGES[kind], { chat: kind })
    await her.compose(id)
    await her.replied(id, `嗯嗯，${when}`)
  })

/** Until a whole second has used next to no processor time. */
async function idle() {
  for (let used = Infinity; used > 20_000; ) {
    const before = process.cpuUsage()
    await sleep(1000)
    used = process.cpuUsage(before).user
  }
}

await measure('opening', async () => {
  const { openCompanion } = await import(pathToFileURL(library))
  her = await openCompanion({ stateDir, pace: 'instant', now: () => now })
})
if (play === 'asks') await turn('question', 'at once')
else {
  for (const kind of ['work', 'small talk']) await turn(kind, 'at once')
  await measure('idle, indexing', idle)
  for (const kind of Object.keys(MESSAGES)) await turn(kind, 'later')
  await turn('question', 'again')
  await measure('saving an entry', () => her.observe('养了一只叫团子的猫'))
  await measure('forgetting an old line', () => her.forget('100'))
  await turn('question', 'after that')
}
await her.close()
