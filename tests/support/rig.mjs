// The real DSH, in a home of its own on a free loopback port, talking to a mock model (see mock-model.mjs).
//
//   const rig = await startRig({ config: { pace: 'instant' }, now: '2027-01-12T12:10+08:00' })
//   t.after(() => rig.close())
//   const chat = await rig.open({ preset: 'mianmian' })
//   rig.model.reply('刚吃完')
//   await chat.say('在干嘛')   // ['刚吃完']
//
// It runs DSH 0.1.0-rc.8, or with MIANMIAN_HOST=wheel the recent one from PyPI. `ON_WHEEL` says which.
//
// startRig's options, all optional
//   plugin     what `dsh plugin add` is given; by default a private build of src/. `false` boots the bare host
//   config     the plugin's config            patch      further patch rows
//   now        where the host's clock starts  fallback   the model's answer when none is queued
//   files      {path under DSH_HOME: content}, written before the boot
//   env        further variables              web        `false` boots nothing, for headless()
//
// rig
//   url, entry (the address that logs a browser in), version, home, stateDir, cwd, model, output()
//   open({preset?, id?})                 a new chat
//   rpc(method, payload?, channel?)      one call as the page makes it, named as on rc.8; `channel` is '/api' unless told
//   cli(...args)                         runs `dsh` with this home: {stdout, stderr}; throws if it fails
//   headless(text)                       one run of the headless profile: {ok, stdout, stderr}
//   onboard({preset?})                   takes the page past its first-run dialogs, for browser tests
//   now(), setClock(time), advanceClock(ms)
//   stop(signal?), start({config?, downMs?}), restart({signal?, config?, downMs?})   'SIGKILL' is a crash
//   died()                               waits for a host that ends by itself
//   close()
//
// chat, which stays valid across restarts; call reopen() to make it live again, as opening it in the page does
//   id, stop(), running(), idle(timeoutMs?)
//   send(text | content blocks, {mode?: 'queue' | 'steer', timeZone?, page?, rpcId?})   as from her page, unless `page` is false
//   say(text, options?)    sends, waits for the turn to end, and gives the new replies
//   command(line)          {kind, text}, or undefined if there is no such command
//   transcript()           [{role: 'user' | 'assistant' | 'context', text, source, time}]
//   replies(), events(), requests()      her texts; the raw log; the bodies that reached the model
//
// Also: until(check, what?, timeoutMs?), privateBuild(), scratch(), isolatedEnv(folder), chatAt(url, id), browser().
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { findBrowser } from '../../scripts/browser.mjs'
import { stage } from '../../scripts/compile.mjs'
import { ensureHost, NO_NETWORK } from '../../scripts/host/setup.mjs'
import { preloading, serve } from '../../scripts/host/web.mjs'
import { ensureWheel } from '../../scripts/host/wheel.mjs'
import { must, run } from '../../scripts/project.mjs'
import { call, logIn, onboard } from './host-api.mjs'
import { startMockModel } from './mock-model.mjs'

export const ON_WHEEL = process.env.MIANMIAN_HOST === 'wheel'

/** Keeps the further rows of a recent host that would reach the network on loopback, or off. */
const wheelRows = (url) => [
  { id: 'web-deepseek-api', disabled: true },
  { id: 'deepseek-account', config: { platformOrigin: url, inferenceOrigin: url, allowLoopbackHttp: true } },
]
const PRELOAD = ['./clock-preload.cjs', ...(ON_WHEEL ? ['./wheel-repair.cjs'] : [])].map(
  (file) => new URL(file, import.meta.url),
)
const CLI_MS = 180_000
/** All that a test's host inherits, so that no real key, proxy or skill reaches it. */
const INHERITED = ['PATH', 'SystemRoot', 'ComSpec', 'PATHEXT', 'TEMP', 'TMP', 'TMPDIR']

/** Polls until `check` gives something truthy, and resolves to that. */
export async function until(check, what = String(check), timeoutMs = 60_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(50)) {
    const found = await check()
    if (found) return found
  }
  throw new Error(`Gave up waiting for ${what}`)
}

let scratchRoot
/** A new empty folder, which goes when this process ends. */
export function scratch() {
  if (!scratchRoot) {
    scratchRoot = realpathSync(mkdtempSync(join(tmpdir(), 'mianmian-test-')))
    process.once('exit', () => rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 3 }))
  }
  return mkdtempSync(join(scratchRoot, 'd'))
}

let built
/** The folder of a package built from src/ as it is now, once a process. Do not write to it. */
export function privateBuild() {
  built ??= stage(scratch())
  return built
}

export function isolatedEnv(folder) {
  const inherited = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]))
  return { ...inherited, HOME: folder, USERPROFILE: folder, npm_config_update_notifier: 'false' }
}

/** For browser tests: `executablePath` for playwright-core, and the test's `skip` option, which is never set under CI. */
export function browser() {
  const executablePath = findBrowser()
  return { executablePath, skip: !executablePath && !process.env.CI && 'SKIPPED: no Chromium or Chrome was found' }
}

function linesOf(event) {
  const message = { 'user/message': event.data, 'assistant/message': event.data?.message }[event.type]
  // Other operations, such as compaction's, change what the model sees and not what the chat shows.
  if (!message || event.surfaceOp !== 'append') return []
  const texts = message.content.filter((block) => block.type === 'text').map((block) => block.text)
  const { source } = message
  const role = event.type === 'assistant/message' ? 'assistant' : source.kind === 'user' ? 'user' : 'context'
  return texts.length > 0 ? [{ role, text: texts.join('\n'), source, time: event.time }] : []
}

/** A handle on one chat of the host at `url`. */
export function chatAt(url, sessionId) {
  const chat = {
    id: sessionId,
    async send(message, { mode = 'queue', timeZone, page = true, rpcId } = {}) {
      // A host without the plugin has no such channel.
      if (page) await call(url, 'chat.view', { chat: sessionId, looking: false }, '/mianmian').catch(() => {})
      const content = typeof message === 'string' ? [{ type: 'text', text: message }] : message
      return call(url, 'session.prompt', { sessionId, mode, content, clientTimeZone: timeZone }, '/api', rpcId)
    },
    stop: () => call(url, 'session.cancel', { sessionId }),
    async command(line) {
      const done = await call(url, 'commands/execute', { args: { agentId: sessionId, line, images: [] } })
      return done?.result
    },
    async running() {
      const { items } = await call(url, 'session.list')
      return items.some((item) => item.sessionId === sessionId && item.running)
    },
    async idle(timeoutMs) {
      const ended = () => until(async () => !(await chat.running()), 'the turn to end', timeoutMs)
      await ended()
      // After the AI notice her reply takes a turn of its own, unless she is in no hurry.
      for (let waited = 0; waited < 3000; waited += 100) {
        const events = await chat.events()
        const since = events.slice(events.findLastIndex((event) => linesOf(event)[0]?.role === 'user') + 1)
        const isNoticed = since.some(({ type, data }) => type === 'command/done' && data.text?.startsWith('AI '))
        const isAnswered = since.flatMap(linesOf).some(({ role }) => role === 'assistant')
        if (isAnswered || (!isNoticed && waited >= 300)) break
        await sleep(100)
      }
      return ended()
    },
    async events() {
      const { events } = await call(url, 'session.history', { sessionId, maxMessages: 100_000 })
      return events.map((entry) => entry.event)
    },
    transcript: async () => (await chat.events()).flatMap(linesOf),
    replies: async () => (await chat.transcript()).filter(({ role }) => role === 'assistant').map(({ text }) => text),
    async say(message, options) {
      const known = (await chat.replies()).length
      await chat.send(message, options)
      await chat.idle()
      return (await chat.replies()).slice(known)
    },
  }
  return chat
}

export async function startRig(options = {}) {
  const { patch = [], files = {}, now, fallback, web = true } = options
  const host = await (ON_WHEEL ? ensureWheel() : ensureHost())
  const plugin = options.plugin ?? (await privateBuild())
  const root = scratch()
  const [home, cwd, overlay] = ['home', 'work', 'patch.json'].map((name) => join(root, name))
  mkdirSync(cwd)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true })
    writeFileSync(join(home, name), content)
  }
  const model = await startMockModel({ fallback })
  let config = options.config
  let offset = now === undefined ? 0 : new Date(now).getTime() - Date.now()
  let server
  let output = ''

  const env = () => ({
    ...isolatedEnv(root),
    ...options.env,
    PATH: host.path,
    DSH_HOME: home,
    DEEPSEEK_API_KEY: 'placeholder',
    DEEPSEEK_BASE_URL: model.url,
    RIG_CLOCK_OFFSET: String(offset),
  })

  function writePatch() {
    const hers = config ? [{ id: 'mianmian', config }] : []
    writeFileSync(
      overlay,
      JSON.stringify([...NO_NETWORK, ...(ON_WHEEL ? wheelRows(model.url) : []), ...hers, ...patch]),
    )
    return overlay
  }

  const profiles = new Set()
  async function addPlugin(profile) {
    if (plugin && !profiles.has(profile)) await rig.cli('plugin', '--profile', profile, 'add', plugin)
    profiles.add(profile)
  }

  const rig = {
    url: '',
    entry: '',
    version: host.version,
    home,
    cwd,
    stateDir: join(home, 'mianmian'),
    model,
    output: () => output,
    rpc: (method, payload, channel) => call(rig.url, method, payload, channel),
    cli: (...args) =>
      must(`dsh ${args.join(' ')}`, host.file, [...host.args, ...args], { cwd, env: env(), timeout: CLI_MS }),
    onboard: ({ preset } = {}) => onboard(rig.url, { workspace: cwd, preset }),

    async open({ preset, id } = {}) {
      const { sessionId } = await rig.rpc('session.create', { cwd, sessionId: id, agentPreset: preset })
      const own = (request) => request.kind === 'chat' && request.sessionId === sessionId
      return Object.assign(chatAt(rig.url, sessionId), {
        requests: () => model.requests.filter(own).map((request) => request.body),
        reopen: () => rig.rpc('session.reopen', { cwd, sessionId }),
      })
    },

    async headless(text) {
      await addPlugin('headless')
      const args = [...host.args, '--profile', 'headless', '--patch', writePatch(), text]
      return run(host.file, args, { cwd, env: preloading(env(), PRELOAD), timeout: CLI_MS })
    },

    now: () => Date.now() + offset,
    setClock: (time) => rig.advanceClock(new Date(time).getTime() - rig.now()),
    async advanceClock(ms) {
      offset += ms
      if (!server?.alive()) return
      server.child.send({ offset })
      await once(server.child, 'message', { signal: AbortSignal.timeout(CLI_MS) })
    },

    async start(changes = {}) {
      config = changes.config ?? config
      offset += changes.downMs ?? 0
      await addPlugin('web')
      // The port stays the same, so that chats and open pages outlive a restart.
      const port = rig.url ? new URL(rig.url).port : 0
      const onOutput = (text) => {
        output += text
      }
      server = serve(host, { cwd, env: env(), patch: writePatch(), port, preload: PRELOAD, probe: logIn, onOutput })
      rig.entry = await server.ready.catch((error) => Promise.reject(new Error(`${error.message}\n${output}`)))
      rig.url = new URL(rig.entry).origin
    },
    died: () => until(() => !server.alive(), 'the host to die'),
    stop: async (signal) => server?.stop(signal),
    async restart({ signal, ...changes } = {}) {
      await rig.stop(signal)
      await rig.start(changes)
    },
    async close() {
      await rig.stop()
      model.close()
    },
  }

  try {
    if (web) await rig.start()
  } catch (error) {
    await rig.close()
    throw error
  }
  return rig
}
