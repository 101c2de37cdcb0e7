// Installs a recent DSH into .cache/. DeepSeek ships it on PyPI as one executable, which pip fetches and needs no Python to run.
import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { CACHE, ensureDependencies, installed, must, onPath, progress, ScriptError } from '../project.mjs'

const WHEEL = 'deepseek-harness-runtime-bin'
/** MIANMIAN_WHEEL names another version, or `newest`. */
export const WHEEL_VERSION = '0.2.1-rc.2'
/** Its helpers have further suffixes. */
const EXECUTABLE = /^deepseek-harness-sdk-runtime-[a-z]+-[a-z\d]+(?:\.exe)?$/

const wanted = process.env.MIANMIAN_WHEEL?.trim() || WHEEL_VERSION
const folder = join(CACHE, `wheel-${wanted}`)

async function install() {
  const [python] = ['python3', 'python'].flatMap(onPath)
  if (!python) throw new ScriptError(`${WHEEL} is fetched with pip. Install Python 3 with pip, and try again.`)
  progress(`Installing ${WHEEL} ${wanted} into ${folder}`)
  const partial = `${folder}.partial`
  rmSync(partial, { recursive: true, force: true })
  const options = ['--pre', '--no-deps', '--only-binary=:all:', '--ignore-requires-python', '--target', partial]
  const requirement = wanted === 'newest' ? WHEEL : `${WHEEL}==${wanted}`
  await must(`pip could not install ${requirement}.`, python, ['-m', 'pip', 'install', ...options, requirement])
  rmSync(folder, { recursive: true, force: true })
  renameSync(partial, folder)
}

/** Gives a host as `ensureHost` does. `refresh` asks PyPI again which version is the newest. */
export async function ensureWheel({ refresh = false } = {}) {
  await ensureDependencies()
  if (!existsSync(folder) || (refresh && wanted === 'newest')) await install()
  const runtime = join(folder, 'deepseek_harness_runtime', 'runtime')
  const name = readdirSync(runtime).find((file) => EXECUTABLE.test(file))
  if (!name) throw new ScriptError(`${runtime} holds no DSH executable.`)
  const file = join(runtime, name)
  const version = (await must('DSH does not run on this machine.', file, ['--version'])).stdout.trim()
  return { version, file, args: [], path: [installed('.bin'), process.env.PATH].join(delimiter) }
}
