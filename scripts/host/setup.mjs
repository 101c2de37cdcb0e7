// Installs the pinned DSH into .cache/host. pnpm does it because npm's resolver does not finish on DSH's peers.
// Only one install script is let run: DSH's own, which makes its terminal helper executable on macOS.
import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { CACHE, ensureDependencies, installed, must, progress, ROOT, readJson } from '../project.mjs'
import { findNode } from './node.mjs'

const PINS = ['package.json', 'pnpm-lock.yaml'].map((name) => [join(ROOT, 'scripts', 'host', name), name])
const HOST = join(CACHE, 'host')

export const HOST_VERSION = readJson(PINS[0][0]).dependencies['@deepseek-ai/dsh']

/** Patch rows that switch off what, besides the model, would reach the network. */
export const NO_NETWORK = ['web-search-deepseek', 'session-telemetry-otel'].map((id) => ({ id, disabled: true }))

async function install(node) {
  // pnpm's links are absolute on Windows, so a moved checkout needs a new install too.
  const digest = createHash('sha256').update(`${HOST} ${process.platform} ${process.arch}`)
  for (const [source] of PINS) digest.update(readFileSync(source))
  const wanted = digest.digest('hex')
  const stamp = join(HOST, 'node_modules', '.installed')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return

  progress(`Installing DSH ${HOST_VERSION} into ${HOST} (once)`)
  mkdirSync(HOST, { recursive: true })
  for (const [source, name] of PINS) copyFileSync(source, join(HOST, name))
  await must(
    'DSH could not be installed. Check the connection to your npm registry.',
    node,
    [installed('pnpm/bin/pnpm.cjs'), 'install', '--frozen-lockfile', '--ignore-workspace'],
    { cwd: HOST, stdio: ['ignore', 2, 2], env: { ...process.env, CI: 'true' } },
  )
  writeFileSync(stamp, wanted)
}

/**
 * Sets up whatever is missing. Run the host as `file ...args` with `path` as its PATH: `dsh plugin` calls pnpm.
 * @returns {Promise<{version: string, file: string, args: string[], path: string}>}
 */
export async function ensureHost() {
  const node = await findNode()
  await ensureDependencies()
  await install(node)
  return {
    version: HOST_VERSION,
    file: node,
    args: [join(HOST, 'node_modules', '@deepseek-ai', 'dsh', 'lib', 'bin.js')],
    path: [dirname(node), installed('.bin'), process.env.PATH].join(delimiter),
  }
}
