// Runs DSH's web app on loopback, and speaks to it as its own page does.
import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { ScriptError, WINDOWS } from '../project.mjs'

const TETHER = new URL('./tether.cjs', import.meta.url)
const BOOT_MS = 180_000
const CALL_MS = 60_000
/** How long the host may take to save and leave before it is killed. */
const GRACE_MS = 10_000
/** The welcome notice of the pinned host. */
const WELCOME_NOTICE = '2026-08-13.1'

/** Posts one call to `<url><channel>/<method>`, and resolves to its value. */
export async function call(url, method, payload = {}, channel = '/api', { headers, rpcId = randomUUID() } = {}) {
  const response = await fetch(`${url}${channel}/${method}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ type: 'client-request', rpcId, method, payload }),
    signal: AbortSignal.timeout(CALL_MS),
  })
  if (!response.ok) throw new Error(`${method} answered ${response.status}: ${await response.text()}`)
  const { result } = await response.json()
  if (result.ok) return result.value
  throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
}

/** Takes the page past its first-run dialogs, so that it opens on a chat in `workspace`. */
export async function onboard(url, { workspace, preset }) {
  await call(url, 'workspace.create', { path: workspace })
  await call(url, 'settings.update', { ns: 'ui-onboarding', patch: { welcomeNoticeVersion: WELCOME_NOTICE } })
  if (preset) await call(url, 'settings.update', { ns: 'agent-presets', patch: { default: preset } })
}

/** The environment in which a host first loads these CommonJS files. A packaged host takes no Node flags. */
export function preloading(env, urls) {
  const flags = [TETHER, ...urls].map((url) => `--require ${JSON.stringify(fileURLToPath(url))}`)
  return { ...env, OWN_NODE_OPTIONS: env.NODE_OPTIONS, NODE_OPTIONS: [env.NODE_OPTIONS ?? '', ...flags].join(' ') }
}

const listsChats = (url) => call(url, 'session.list')

/**
 * Starts the web profile; port 0 takes a free one. `ready` resolves to the address that the host printed, once `probe`
 * succeeds on it. The host has an IPC channel, by which it leaves when this process does.
 */
export function serve(host, { cwd, env, patch, port, preload = [], probe = listsChats, onOutput }) {
  const args = [...host.args, '--profile', 'web', '--patch', patch, '--no-open', '--port', String(port)]
  // Apart from the terminal, or Ctrl-C would reach it twice, and a second signal cuts its saving short.
  const apart = { detached: !WINDOWS, windowsHide: true }
  const child = spawn(host.file, args, {
    cwd,
    env: preloading(env, preload),
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    ...apart,
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text
      onOutput?.(text)
    })
  }
  const exited = new Promise((resolve) => child.once('exit', resolve))
  const alive = () => child.exitCode === null && child.signalCode === null

  async function address() {
    for (const deadline = Date.now() + BOOT_MS; alive() && Date.now() < deadline; await sleep(50)) {
      const url = /http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/.exec(output)?.[0]
      if (url && (await probe(url).catch(() => false))) return url
    }
    throw new ScriptError(`DSH did not start.\n${onOutput ? '' : output}`.trim())
  }

  /** Asks the host to leave, or sends it `signal`, and waits until it is gone. */
  async function stop(signal) {
    if (!alive()) return
    if (signal || !child.connected) child.kill(signal)
    else child.disconnect()
    const force = setTimeout(() => child.kill('SIGKILL'), GRACE_MS)
    await exited
    clearTimeout(force)
  }

  return { child, ready: address(), exited, alive, stop }
}
