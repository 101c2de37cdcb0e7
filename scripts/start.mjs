// `npm start`: from a fresh clone to a chat with her in DSH's web app.
import { once } from 'node:events'
import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { OFFLINE_ENV, offlinePatch } from './host/offline.mjs'
import { ensureHost } from './host/setup.mjs'
import { call, onboard, serve } from './host/web.mjs'
import { main, must, PACKAGE, progress, ROOT, readJson, ScriptError, WINDOWS } from './project.mjs'

const PRESET = 'mianmian'
/** The plugin writes its preset just after the host is up. */
const PRESET_WAIT_MS = 15_000

const OPTIONS = {
  // One above DSH's own default, so that both can run.
  port: { type: 'string', default: '3081' },
  home: { type: 'string', default: join(ROOT, '.dsh-home') },
  plugin: { type: 'string', default: ROOT },
  offline: { type: 'boolean', default: false },
  help: { type: 'boolean', short: 'h' },
}

const USAGE = `Usage: npm start -- [options]

  --port <number>    where to listen on 127.0.0.1 (${OPTIONS.port.default}; 0 takes any free port)
  --home <folder>    the DSH home that keeps chats and her memory (.dsh-home)
  --plugin <folder>  another build of the plugin (this checkout)
  --offline          use the offline voice even though DEEPSEEK_API_KEY is set`

async function checkPort(text) {
  const port = Number(text)
  if (!/^\d+$/.test(text) || port > 65_535) throw new ScriptError(`--port takes a number up to 65535, not "${text}".`)
  const probe = createServer()
  try {
    await once(probe.listen(port, '127.0.0.1'), 'listening')
  } catch (error) {
    const cause = error.code === 'EADDRINUSE' ? 'is in use (is she already running?)' : `cannot be used (${error.code})`
    throw new ScriptError(`Port ${port} ${cause}. Choose another: npm start -- --port <number>`)
  }
  await once(probe.close(), 'close')
  return port
}

function checkBuilt(plugin) {
  const lacks = (path) => !existsSync(join(plugin, path))
  if (lacks('package.json')) throw new ScriptError(`${plugin} is not the folder of a plugin.`)
  const { main: entry, dsh, exports } = readJson(join(plugin, 'package.json'))
  const missing = [entry, ...(dsh?.client ? [exports['./client']] : [])].find(lacks)
  if (missing) throw new ScriptError(`${join(plugin, missing)} is missing. Run npm run build:lib.`)
}

/** Links the plugin into the home's web profile, unless it is there. */
async function addPlugin(dsh, home, plugin) {
  const link = join(home, 'profiles', 'web', 'node_modules', PACKAGE.name)
  if (existsSync(link) && realpathSync(link) === realpathSync(plugin)) return
  progress('Adding the plugin')
  // On Windows DSH hands its arguments to a shell as they are.
  await dsh('The plugin could not be added.', 'plugin', '--profile', 'web', 'add', WINDOWS ? `"${plugin}"` : plugin)
}

/** Done once for a home, so that a default preset or workspace that the user changes later stays changed. */
async function prepareFirstChat(url, home, workspace) {
  const done = join(home, '.onboarded')
  if (existsSync(done)) return
  const deadline = Date.now() + PRESET_WAIT_MS
  while (!(await call(url, 'agentPreset.list')).presets.some(({ id }) => id === PRESET)) {
    if (Date.now() > deadline) throw new ScriptError(`DSH is up, but the plugin has not added its ${PRESET} preset.`)
    await sleep(100)
  }
  await onboard(url, { workspace, preset: PRESET })
  writeFileSync(done, '')
}

function announce(url, home, offline) {
  const voice = offline
    ? 'OFFLINE VOICE (离线模式): her replies are put together from stock lines, and nothing leaves this machine.\n' +
      '  For the real model, set DEEPSEEK_API_KEY and start again.'
    : 'She answers through the real model, with your DEEPSEEK_API_KEY.'
  console.log(
    `\n  绵绵 is ready at ${url}\n\n  ${voice}\n  Chats and her memory are kept in ${home}\n  Ctrl-C stops her.\n`,
  )
}

await main(async () => {
  const { values } = parseArgs({ options: OPTIONS })
  if (values.help) return console.log(USAGE)
  const port = await checkPort(values.port.trim())
  const offline = values.offline || !process.env.DEEPSEEK_API_KEY?.trim()
  const home = resolve(values.home)
  const workspace = join(home, 'workspace')
  const plugin = resolve(values.plugin)
  checkBuilt(plugin)
  const host = await ensureHost()

  try {
    mkdirSync(workspace, { recursive: true })
  } catch (error) {
    throw new ScriptError(`${home} cannot be used as the DSH home (${error.code}). Choose another with --home.`)
  }
  const env = { ...process.env, PATH: host.path, DSH_HOME: home, ...(offline && OFFLINE_ENV) }
  const dsh = (failure, ...args) => must(failure, host.file, [...host.args, ...args], { cwd: workspace, env })
  await addPlugin(dsh, home, plugin)

  // This file is ours to overwrite. The user's own patch, profiles/web/cordis.patch.yml, is only read.
  const patch = join(home, '.start.patch.yml')
  const dumped = offline && (await dsh('DSH could not read its configuration.', '--profile', 'web', '--dump-config'))
  writeFileSync(patch, dumped ? offlinePatch(host, dumped.stdout) : '[]\n')

  progress(`Starting DSH ${host.version}`)
  const server = serve(host, { cwd: workspace, env, patch, port, onOutput: (text) => process.stderr.write(text) })
  let interrupted = false
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (!interrupted) server.stop()
      interrupted = true
    })
  }
  try {
    const url = await server.ready
    await prepareFirstChat(url, home, workspace)
    announce(url, home, offline)
    await server.exited
    throw new ScriptError('DSH has stopped.')
  } catch (error) {
    if (interrupted) return
    await server.stop()
    throw error
  }
})
