import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { TestContext } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'

const NOBODY = 65534

/** A folder that goes when the test ends. `warn` collects into `warnings`. */
export function scratch(t: TestContext, files: Record<string, unknown> = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'mianmian 状态 '))
  t.after(() => rmSync(dir, { recursive: true, force: true }))
  const path = (name: string) => join(dir, name)
  const warnings: string[] = []
  const folder = {
    dir,
    path,
    warnings,
    warn: (message: string) => void warnings.push(message),
    /** Text and bytes as they are, anything else as JSON. */
    write(name: string, content: unknown) {
      mkdirSync(dirname(path(name)), { recursive: true })
      const raw = typeof content === 'string' || content instanceof Uint8Array
      writeFileSync(path(name), raw ? content : JSON.stringify(content))
    },
    read: (name: string) => readFileSync(path(name), 'utf8'),
    json: (name: string) => JSON.parse(folder.read(name)),
    /** Every file below it, with forward slashes. */
    names: () =>
      (readdirSync(dir, { recursive: true }) as string[])
        .filter((name) => statSync(path(name)).isFile())
        .map((name) => name.replaceAll('\\', '/'))
        .sort(),
    holding: (words: string) => folder.names().filter((name) => folder.read(name).includes(words)),
    /** Root may write anywhere, so it steps down meanwhile. Windows has no such folders. */
    async readOnly(work: () => Promise<void>) {
      const isRoot = process.geteuid?.() === 0
      for (const name of folder.names()) chmodSync(path(name), 0o644)
      chmodSync(dir, 0o555)
      if (isRoot) process.seteuid?.(NOBODY)
      try {
        await work()
      } finally {
        if (isRoot) process.seteuid?.(0)
        chmodSync(dir, 0o700)
      }
    },
  }
  for (const [name, content] of Object.entries(files)) folder.write(name, content)
  return folder
}

export const posixOnly = { skip: process.platform === 'win32' }

/** An error as the operating system would give it. */
export const systemError = (code: string) => Object.assign(new Error(code), { code })

export async function eventually(holds: () => unknown) {
  for (let polls = 0; !holds(); polls++) {
    if (polls > 3000) throw new Error(`Never came true: ${holds}`)
    await sleep(10)
  }
}
