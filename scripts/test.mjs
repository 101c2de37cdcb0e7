// `npm test` runs every part; `npm test -- unit e2e` runs those named. A failing part does not stop the others.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { findBrowser } from './browser.mjs'
import { TSC } from './compile.mjs'
import { ensureHost } from './host/setup.mjs'
import { ensureWheel } from './host/wheel.mjs'
import { ensureDependencies, installed, main, progress, ROOT, run, ScriptError } from './project.mjs'

/** Each end-to-end file boots whole hosts, and some a browser. */
const E2E_AT_ONCE = 2

/** These test `npm start` and the package, and not the host under the rig. */
const SAME_ON_ANY_HOST = ['installed.test.ts', 'start.test.ts']

const nodeWith = async (env, args) => (await run(process.execPath, args, { stdio: 'inherit', env })).ok
const node = (...args) => nodeWith(process.env, args)

/** What failed in the part that ran last. It is repeated in the summary, since the log of a whole run is long. */
const FAILURES = join(mkdtempSync(join(tmpdir(), 'mianmian-run-')), 'failures')
process.once('exit', () => rmSync(dirname(FAILURES), { recursive: true }))

const reporter = (name, destination) => [`--test-reporter=${name}`, `--test-reporter-destination=${destination}`]
const REPORTERS = [...reporter('spec', 'stdout'), ...reporter('./scripts/failure-reporter.mjs', FAILURES)]

function suite(name, { atOnce = availableParallelism(), host, without = [] } = {}) {
  const folder = join('tests', name)
  const names = existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder), { recursive: true }) : []
  const files = names.filter((file) => file.endsWith('.test.ts') && !without.includes(file))
  if (files.length === 0) throw new ScriptError(`There are no tests in ${folder}.`)
  const args = ['--import', 'tsx', '--test', ...REPORTERS, `--test-concurrency=${atOnce}`]
  return nodeWith({ ...process.env, MIANMIAN_HOST: host }, [...args, ...files.sort().map((file) => join(folder, file))])
}

const PARTS = {
  lint: () => node(installed('@biomejs/biome/bin/biome'), 'check', '--error-on-warnings'),
  async types() {
    const projects = ['tsconfig.json', 'src/client/tsconfig.json'].filter((path) => existsSync(join(ROOT, path)))
    const passed = await Promise.all(projects.map((project) => node(TSC, '--noEmit', '--project', project)))
    return passed.every(Boolean)
  },
  lib: () => node(join('scripts', 'build.mjs'), '--check'),
  unit: () => suite('unit'),
  integration: () => suite('integration'),
  async e2e() {
    progress(`DSH ${(await ensureHost()).version}`)
    return suite('e2e', { atOnce: E2E_AT_ONCE })
  },
  async 'e2e-wheel'() {
    progress(`DSH ${(await ensureWheel({ refresh: true })).version}`)
    return suite('e2e', { atOnce: E2E_AT_ONCE, host: 'wheel', without: SAME_ON_ANY_HOST })
  },
}

async function attempt(name) {
  progress(name)
  const began = performance.now()
  writeFileSync(FAILURES, '')
  let passed = false
  await main(async () => {
    passed = await PARTS[name]()
  })
  return { name, passed, seconds: (performance.now() - began) / 1000, failures: readFileSync(FAILURES, 'utf8') }
}

await main(async () => {
  const asked = process.argv.slice(2)
  const unknown = asked.find((name) => !Object.hasOwn(PARTS, name))
  if (unknown) throw new ScriptError(`There is no part "${unknown}". The parts: ${Object.keys(PARTS).join(', ')}.`)
  const names = asked.length > 0 ? asked : Object.keys(PARTS)
  await ensureDependencies()

  const results = []
  for (const name of names) results.push(await attempt(name))
  console.log()
  for (const { name, passed, seconds, failures } of results) {
    console.log(`${passed ? 'ok    ' : 'FAILED'} ${name} (${seconds.toFixed(1)} s)`)
    process.stdout.write(failures)
  }
  if (results.some(({ passed }) => !passed)) process.exitCode = 1

  if (names.some((name) => name.startsWith('e2e')) && !findBrowser()) {
    const cure = 'Install Chromium or Chrome, or set MIANMIAN_BROWSER to its path.'
    if (process.env.CI) throw new ScriptError(`No browser was found, and CI skips nothing. ${cure}`)
    console.log(`\nTHE BROWSER TESTS WERE SKIPPED. ${cure}`)
  }
})
