/** The built `mianmian serve`, with stand-ins for both platforms and the API, and a clock that the test moves. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import { startMockModel } from './mock-model.mjs'
import { startTelegram, startWeChat } from './platforms.js'
import { isolatedEnv, privateBuild, scratch, until } from './rig.mjs'

const CLOCK = new URL('./clock-preload.cjs', import.meta.url)
export const KEY = 'sk-api-secret-0123456789'
/** Bytes that pass for a picture. */
export const png = (name: string): Buffer => Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), Buffer.from(name)])

/** A request as text, with each picture as `<its name>`. */
export const shown = (body): string =>
  body.messages
    .flatMap(({ content }) => content)
    .map((part) =>
      part.image_url ? `<${Buffer.from(part.image_url.url.split(',')[1], 'base64').subarray(8)}>` : (part.text ?? part),
    )
    .join('\n')

/** Telegram is linked by the config, unless `config` says otherwise, and with `wechat` WeChat is by its records. */
export async function prepare(t: TestContext, { config = {}, wechat: linksWeChat = false } = {}) {
  const [telegram, wechat, model] = await Promise.all([
    startTelegram(),
    startWeChat(),
    startMockModel({ sortsCalls: true }),
  ])
  const main = join(await privateBuild(), 'lib/cli/main.js')
  const home = scratch()
  const stateDir = join(home, 'state')
  const recordsFile = join(stateDir, 'phone', 'links.json')
  const usual = { seed: 7, pace: 'instant', reflect: false, notices: false, baseShareChance: 0, stateDir: 'state' }
  const addresses = { modelUrl: model.url, telegramUrl: telegram.url, wechatUrl: wechat.url }
  const bot = { telegramToken: telegram.token, telegramOwner: telegram.owner }
  writeFileSync(join(home, 'her.json'), JSON.stringify({ ...usual, ...addresses, ...bot, ...config }))
  if (linksWeChat) {
    mkdirSync(join(stateDir, 'phone'), { recursive: true })
    writeFileSync(
      recordsFile,
      JSON.stringify({ links: { wechat: { account: 'bot', token: wechat.token, owner: wechat.owner } } }),
    )
  }
  let offset = Date.parse('2027-01-12T15:00+08:00') - Date.now()
  const children = []

  const served = {
    telegram,
    wechat,
    model,
    home,
    stateDir,
    recordsFile,
    output: '',
    now: () => Date.now() + offset,
    records: () => JSON.parse(readFileSync(recordsFile, 'utf8')),
    state: () => JSON.parse(readFileSync(join(stateDir, 'state.json'), 'utf8')),
    /** The last request of a kind, as text. */
    last: (kind = 'chat') => shown(model.bodies(kind).at(-1)),
    holding: (words: string) =>
      (readdirSync(stateDir, { recursive: true }) as string[])
        .filter((name) => statSync(join(stateDir, name), { throwIfNoEntry: false })?.isFile())
        .filter((name) => readFileSync(join(stateDir, name)).includes(words))
        .map((name) => name.replaceAll('\\', '/')),
    /** Every default address is on loopback, whatever the arguments say. */
    start(args = ['serve', '--config', 'her.json'], env: object = { MIANMIAN_API_KEY: KEY }) {
      const child = spawn(process.execPath, [`--import=${CLOCK}`, main, ...args], {
        cwd: home,
        env: {
          ...isolatedEnv(home),
          TZ: 'Asia/Shanghai',
          DEEPSEEK_BASE_URL: model.url,
          RIG_CLOCK_OFFSET: String(offset),
          ...env,
        },
        stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
      })
      for (const stream of [child.stdout, child.stderr])
        stream.setEncoding('utf8').on('data', (text) => {
          served.output += text
        })
      child.stdin.on('error', () => {})
      const ended = once(child, 'close').then(([code]) => code)
      return children[children.push(Object.assign(child, { ended })) - 1]
    },
    /** Gives the exit codes. */
    stop(signal = 'SIGTERM') {
      for (const child of children) child.kill(signal)
      return Promise.all(children.splice(0).map(({ ended }) => ended))
    },
    async advance(ms: number) {
      offset += ms
      await Promise.all(children.map((child) => child.connected && child.send({ offset }) && once(child, 'message')))
    },
    prints: (words: string) => until(() => served.output.includes(words), `“${words}” in the output`),
    arrives: (phone, words: string): Promise<string> =>
      until(() => phone.texts.find((text) => text.includes(words)), `“${words}” on the phone, after ${served.output}`),
    quiet: () =>
      until(() => {
        const { inbox, links } = served.records()
        return inbox.length === 0 && Object.values(links).every(({ outbox }) => outbox.length === 0)
      }, 'inbox and outbox to empty'),
    /** Gives the message's id. */
    async exchange(phone, message, answer: string) {
      model.reply(answer)
      const id = phone.write(message)
      await served.arrives(phone, answer.split('\n').at(-1) ?? '')
      await served.quiet()
      return id
    },
  }
  t.after(() => served.stop('SIGKILL').then(() => [telegram, wechat, model].map((server) => server.close())))
  return served
}

export async function serving(t: TestContext, options = {}) {
  const served = await prepare(t, options)
  served.start()
  await served.prints('Ctrl+C')
  return served
}

export const count = (texts: readonly string[], words: string): number =>
  texts.filter((text) => text.includes(words)).length
export const reading = (fields: object): string => JSON.stringify({ now: 'wait', ...fields })
export const never = new Promise(() => {})
