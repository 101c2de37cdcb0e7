// Bundles the writers, because a loader would take most of each short life, and drives a puppet.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

/** Optimising her patterns would be half of a puppet's processor time. */
const QUICK_START = ['--no-regexp-optimization', '--no-regexp-tier-up', '--single-threaded']

let building

/** Gives the folder of the bundles, which goes when this process ends. */
export function bundledWriters() {
  building ??= (async () => {
    const outdir = mkdtempSync(join(tmpdir(), 'mianmian-writers-'))
    process.once('exit', () => rmSync(outdir, { recursive: true, force: true }))
    const entryPoints = [join(fileURLToPath(new URL('.', import.meta.url)), '*.ts')]
    const outExtension = { '.js': '.mjs' }
    await build({ entryPoints, outdir, outExtension, bundle: true, platform: 'node', format: 'esm' })
    return outdir
  })()
  return building
}

/** Resolves once it awaits orders. `tell` gives the answer, or nothing if the process ended first. */
export async function startPuppet(stateDir) {
  const child = spawn(process.execPath, [...QUICK_START, join(await bundledWriters(), 'puppet.mjs'), stateDir], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { PATH: process.env.PATH },
  })
  const closed = once(child, 'close')
  // An order may be on its way when the process is killed.
  child.stdin.on('error', () => {})
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  const warnings = []
  async function next() {
    const { value = 'null' } = await lines.next()
    const line = JSON.parse(value) ?? undefined
    if (!line?.warning) return line
    warnings.push(line.warning)
    return next()
  }
  await next()
  return {
    warnings,
    tell(order) {
      child.stdin.write(`${JSON.stringify(order)}\n`)
      return next()
    },
    /** Gives the signal that ended it, which is null if it had already ended by itself. */
    async kill() {
      child.kill('SIGKILL')
      return (await closed)[1]
    },
  }
}
