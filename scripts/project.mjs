// What the project's scripts share. Imports only Node's own modules: it runs before anything is installed.
import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const CACHE = join(ROOT, '.cache')
export const WINDOWS = process.platform === 'win32'

/** A failure whose message says all that the user needs, so no stack is shown. */
export class ScriptError extends Error {}

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))
export const PACKAGE = readJson(join(ROOT, 'package.json'))

export const progress = (text) => console.error(`> ${text}`)

/** A file inside an installed development dependency. Tools run as `node <file>`, which needs no shell on Windows. */
export const installed = (path) => join(ROOT, 'node_modules', path)

/** Every file on PATH that runs as `name`. */
export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)).filter(existsSync)
}

/** Runs a program to its end. What it prints is collected, unless `stdio` sends it elsewhere. */
export function run(file, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(file, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'], ...options })
    const printed = { stdout: '', stderr: '' }
    for (const name of ['stdout', 'stderr']) {
      child[name]?.setEncoding('utf8').on('data', (text) => {
        printed[name] += text
      })
    }
    child.on('error', reject)
    child.on('close', (code) => resolve({ ok: code === 0, ...printed }))
  })
}

/** As `run`, but a failure throws `failure` and what the program printed. */
export async function must(failure, file, args, options) {
  const result = await run(file, args, options)
  if (!result.ok) throw new ScriptError(`${failure}\n${result.stdout}${result.stderr}`.trim())
  return result
}

/** Runs npm, which on Windows is a batch file and so needs a shell. */
export function npm(failure, args, options) {
  if (!WINDOWS) return must(failure, 'npm', args, options)
  return must(failure, ['npm', ...args.map((arg) => `"${arg}"`)].join(' '), [], { ...options, shell: true })
}

/** Runs `npm ci` if a development dependency is missing or at another version than package.json pins. */
export async function ensureDependencies() {
  const current = Object.entries(PACKAGE.devDependencies).every(([name, version]) => {
    const manifest = installed(`${name}/package.json`)
    return existsSync(manifest) && readJson(manifest).version === version
  })
  if (current) return
  progress('Installing the development tools (npm ci)')
  await npm(
    'npm ci failed. Check the connection to your npm registry.',
    ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'],
    {
      stdio: 'inherit',
    },
  )
}

/** Runs a script's body, and turns a foreseen failure into its message and exit code 1. */
export async function main(body) {
  try {
    await body()
  } catch (error) {
    if (!(error instanceof ScriptError) && !String(error?.code).startsWith('ERR_PARSE_ARGS')) throw error
    console.error(`\n${error.message}`)
    process.exitCode = 1
  }
}
