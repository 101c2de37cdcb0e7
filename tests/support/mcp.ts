import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import { ROOT } from '../../scripts/project.mjs'
import { answer } from '../../src/mcp/rpc.js'
import { Server } from '../../src/mcp/server.js'
import { States } from '../../src/mcp/states.js'

export const HER = { user_id: 'default', character_id: 'default' }

export function folder(t: TestContext): string {
  const path = mkdtempSync(join(tmpdir(), 'mianmian-mcp-'))
  t.after(() => rmSync(path, { recursive: true, force: true }))
  return path
}

export const commandFor = (stateDir: string) => ({
  command: process.execPath,
  args: ['--import', 'tsx', join(ROOT, 'src', 'cli', 'main.ts'), 'mcp', '--state-dir', stateDir],
  cwd: ROOT,
})

export const request = (id: unknown, method: string, params?: unknown): string =>
  JSON.stringify({ jsonrpc: '2.0', id, method, params })

/** Runs the real command on this input, to its end. Every line of its stdout must be JSON. */
export async function exchange(stateDir: string, input: string | Buffer) {
  const { command, args, cwd } = commandFor(stateDir)
  const child = spawn(command, args, { cwd })
  child.stdin.end(input)
  const read = async (stream: typeof child.stdout) => (await stream.setEncoding('utf8').toArray()).join('')
  const [stdout, stderr, [code]] = await Promise.all([read(child.stdout), read(child.stderr), once(child, 'close')])
  const lines = stdout.split('\n').slice(0, -1)
  return { code, stderr, responses: lines.map((line) => JSON.parse(line)) }
}

/** The server without its pipes, on a clock that the test moves. It starts on a Tuesday, at 14:00 her time. */
export function inProcess(t: TestContext, stateDir = folder(t)) {
  const clock = { now: Date.parse('2027-01-12T14:00+08:00') }
  const logged: string[] = []
  const warn = (message: string) => void logged.push(message)
  const states = new States(stateDir, { now: () => clock.now, warn })
  const server = new Server({ name: 'test', version: '0' }, states)
  const send = async (line: string) => JSON.parse(JSON.stringify((await answer(line, server)) ?? null))
  const attempt = async (name: string, given: object) =>
    (await send(request(1, 'tools/call', { name, arguments: given }))).result
  async function call(name: string, given: object) {
    const { isError, content, structuredContent } = await attempt(name, given)
    if (isError) throw new Error(content[0].text)
    return structuredContent
  }
  return { stateDir, clock, logged, states, send, attempt, call }
}
