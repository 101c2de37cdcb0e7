import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { ensureHost } from '../../scripts/host/setup.mjs'
import { call } from '../../scripts/host/web.mjs'
import { ROOT, run, WINDOWS } from '../../scripts/project.mjs'
import { startMockModel } from '../support/mock-model.mjs'
import { chatAt, isolatedEnv, privateBuild, scratch, until } from '../support/rig.mjs'

const START = join(ROOT, 'scripts', 'start.mjs')
/** A user's own patch. The expression is there because DSH's YAML has them and plain YAML does not. */
const OWN_PATCH = "# mine\n- id: mianmian\n  config:\n    pace: !!js \"'in' + 'stant'\"\n    seed: 7\n"

const ownPatchIn = (home: string) => join(home, 'profiles', 'web', 'cordis.patch.yml')

function newHome(): string {
  const home = join(scratch(), '我的 home')
  mkdirSync(dirname(ownPatchIn(home)), { recursive: true })
  writeFileSync(ownPatchIn(home), OWN_PATCH)
  return home
}

/** Runs what `npm start` runs, with a mock at the model's address, until it says that it is ready. */
async function start(t: TestContext, home: string, key?: string) {
  const model = await startMockModel({ fallback: '模型说的话' })
  const env = {
    ...isolatedEnv(dirname(home)),
    MIANMIAN_NODE: (await ensureHost()).file,
    DEEPSEEK_API_KEY: key,
    DEEPSEEK_BASE_URL: model.url,
  }
  const args = [START, '--port', '0', '--home', home, '--plugin', await privateBuild()]
  const child = spawn(process.execPath, args, { env })
  const exited = once(child, 'exit')
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text
    })
  }
  async function stop(signal: NodeJS.Signals) {
    child.kill(signal)
    return (await exited)[0]
  }
  t.after(() => stop('SIGTERM').finally(model.close))

  await until(() => output.includes('Ctrl-C') || child.exitCode !== null, 'npm start to be ready', 240_000)
  const url = /is ready at (http:\/\/127\.0\.0\.1:\d+)/.exec(output)?.[1]
  assert.ok(url, output)
  const open = async (sessionId?: string) =>
    chatAt(url, (await call(url, 'session.create', { cwd: join(home, 'workspace'), sessionId })).sessionId)
  const defaultPreset = async () =>
    (await call(url, 'agentPreset.list')).presets.find((preset: { isDefault: boolean }) => preset.isDefault).id
  const gone = () => until(() => fetch(url).then(() => false, Boolean), 'the host to end')
  return { url, output, model, open, defaultPreset, stop, gone }
}

test('without a key she answers in the offline voice, on her preset, and no model is asked', async (t) => {
  const app = await start(t, newHome())
  assert.match(app.output, /OFFLINE VOICE/)
  assert.match(await (await fetch(app.url)).text(), /<html/i)
  assert.equal(await app.defaultPreset(), 'mianmian')

  const chat = await app.open()
  assert.match((await chat.say('在干嘛')).join(''), /\p{Script=Han}/u)
  await until(async () => JSON.stringify(await chat.events()).includes('离线模式'), 'the chat to be labelled')
  assert.deepEqual(app.model.requests, [])
})

test("Ctrl-C ends the host; the next run, with a key, has the chat and the user's edits and asks the model", async (t) => {
  const home = newHome()
  const first = await start(t, home)
  const chat = await first.open()
  const offlineReplies = await chat.say('在干嘛')
  await call(first.url, 'settings.update', { ns: 'agent-presets', patch: { default: 'standard' } })
  // On Windows one process cannot send another a Ctrl-C, only kill it.
  assert.equal(await first.stop('SIGINT'), WINDOWS ? null : 0)
  await first.gone()

  const second = await start(t, home, 'placeholder')
  assert.doesNotMatch(second.output, /OFFLINE|Adding the plugin/)
  assert.equal(await second.defaultPreset(), 'standard')
  assert.equal(readFileSync(ownPatchIn(home), 'utf8'), OWN_PATCH)
  const again = await second.open(chat.id)
  await again.say('吃了吗')
  assert.deepEqual(await again.replies(), [...offlineReplies, '模型说的话'])

  await second.stop('SIGKILL')
  await second.gone()
})

test('a busy port, a bad option or an unfit Node is named, and no home is made', async (t) => {
  const occupant = await startMockModel()
  t.after(occupant.close)
  const home = join(scratch(), 'home')
  const cases: [string[], object, RegExp][] = [
    [['--port', new URL(occupant.url).port], {}, /Port \d+ is in use.*--port/],
    [['--port', '70000'], {}, /--port takes a number/],
    [['--prot', '1'], {}, /Unknown option '--prot'/],
    [['--port', '0', '--plugin', home], {}, /is not the folder of a plugin/],
    [
      ['--port', '0', '--plugin', await privateBuild()],
      { MIANMIAN_NODE: join(home, 'node') },
      /Node 22\.19.*MIANMIAN_NODE/,
    ],
  ]
  for (const [args, env, message] of cases) {
    const { ok, stderr } = await run(process.execPath, [START, '--home', home, ...args], {
      env: { ...isolatedEnv(home), ...env },
    })
    assert.equal(ok, false)
    assert.match(stderr, message)
    assert.doesNotMatch(stderr, /^\s+at /m)
  }
  assert.equal(existsSync(home), false)
})
