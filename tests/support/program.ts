import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { isolatedEnv, privateBuild } from './rig.mjs'

const CLOCK = new URL('./clock-preload.cjs', import.meta.url)

/** Starts a file of the built package, with `home` as its home and working folder, on a Tuesday afternoon. */
export async function startProgram(file: string, args: string[], home: string, env = {}, through: string[] = []) {
  const path = join(await privateBuild(), file)
  const RIG_CLOCK_OFFSET = String(Date.parse('2027-01-12T15:00+08:00') - Date.now())
  const [program, ...rest] = [...through, process.execPath, `--import=${CLOCK}`, path, ...args]
  const child = spawn(program, rest, {
    cwd: home,
    env: { ...isolatedEnv(home), TZ: 'Asia/Shanghai', RIG_CLOCK_OFFSET, ...env },
  })
  // A program may end before it has read its input.
  child.stdin.on('error', () => {})
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)])
  return { child, result: ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) }
}

export async function runProgram(
  file: string,
  args: string[],
  home: string,
  { input = '', env = {}, through = [] } = {},
) {
  const { child, result } = await startProgram(file, args, home, env, through)
  child.stdin.end(input)
  return result
}
