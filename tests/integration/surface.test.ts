/** All that release 1.0 offered is still offered. release-1.0.json was read from that release's build: never edit it. */
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import * as core from '../../src/core.js'
import { COMMAND_NAMES } from '../../src/dsh/commands/index.js'
import { chatEndpoints } from '../../src/dsh/rpc/chat.js'
import { pageEndpoints } from '../../src/dsh/rpc/page.js'
import { settingsShape } from '../../src/engine/index.js'
import * as plugin from '../../src/index.js'
import { WORDS } from '../../src/language/index.js'
import { folder, inProcess, request } from '../support/mcp.js'
import { runProgram } from '../support/program.js'

const json = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'))
const RELEASED = json('./release-1.0.json')

const assertKept = (old: string[], now: string[], what: string): void =>
  assert.deepEqual(
    old.filter((name) => !now.includes(name)),
    [],
    `gone from ${what}`,
  )

/** Whatever the old schema let through, the new one does too, and with the same defaults. */
function assertAccepts(old, now, path: string): void {
  assert.ok(now, `${path} is gone`)
  assertKept([old.type ?? []].flat(), [now.type ?? old.type].flat(), `the types of ${path}`)
  assertKept(old.enum ?? [], now.enum ?? old.enum ?? [], `the values of ${path}`)
  assertKept(now.required ?? [], old.required ?? [], `what ${path} could leave out`)
  if ('default' in old) assert.deepEqual(now.default, old.default, `the default of ${path}`)
  for (const most of ['maximum', 'maxLength', 'maxItems'])
    assert.ok((now[most] ?? Infinity) >= (old[most] ?? Infinity), `${most} of ${path}`)
  for (const least of ['minimum', 'minLength', 'minItems'])
    assert.ok((now[least] ?? -Infinity) <= (old[least] ?? -Infinity), `${least} of ${path}`)
  for (const [key, field] of Object.entries(old.properties ?? {}))
    assertAccepts(field, now.properties?.[key], `${path}.${key}`)
  if (old.items) assertAccepts(old.items, now.items, `${path}[]`)
}

test('the package has its entries, and they their exports', () => {
  const { main, bin, exports } = json('../../package.json')
  assert.deepEqual([main, bin.mianmian], [RELEASED.package.main, 'lib/cli/main.js'])
  assertKept(RELEASED.package.exports, Object.keys(exports), 'package.json')
  assertKept(RELEASED.exports.plugin, Object.keys(plugin), 'the plugin')
  assertKept(RELEASED.exports.core, Object.keys(core), 'the library')
})

test("the library's character has its members, and their results their fields", async () => {
  const her = await core.openCompanion({ seed: 7, now: () => Date.parse('2027-01-12T20:00+08:00') })
  assertKept(RELEASED.members, Object.keys(her), 'the character')
  const receipt = await her.receive('在干嘛')
  const results = {
    receipt,
    debt: (await her.owed())[0],
    composition: await her.compose(receipt.id),
    verdict: await her.replied(receipt.id, '看剧呢'),
    entry: await her.observe('我不吃香菜'),
    status: her.status(),
    reading: core.readMessage('谢谢你'),
    tidied: core.tidyReply('好呀'),
  }
  for (const [name, paths] of Object.entries<string[]>(RELEASED.results)) {
    const has = (path: string) => path.split('.').reduce((value, key) => value?.[key], results[name]) !== undefined
    assertKept(paths, paths.filter(has), name)
  }
  await her.close()
})

test('every config key takes what it took, with the same default', () => {
  assertAccepts(RELEASED.config, settingsShape.schema, 'config')
})

test('every slash command is there, and takes an argument if it did', () => {
  for (const [name, tookOne] of Object.entries(RELEASED.commands)) {
    assert.ok(COMMAND_NAMES.includes(name), name)
    for (const { commands } of Object.values(WORDS)) assert.ok(commands.hints[name] || !tookOne, name)
  }
})

test('every endpoint of the page takes what it took', () => {
  const endpoints = { ...chatEndpoints, ...pageEndpoints }
  for (const [name, schema] of Object.entries(RELEASED.rpc)) assertAccepts(schema, endpoints[name]?.shape.schema, name)
})

test('the MCP server lists every tool and prompt, and each tool takes what it took', async (t) => {
  const { send } = inProcess(t)
  const { tools } = (await send(request(1, 'tools/list'))).result
  const { prompts } = (await send(request(2, 'prompts/list'))).result
  for (const [name, schema] of Object.entries(RELEASED.mcpTools))
    assertAccepts(schema, tools.find((tool) => tool.name === name)?.inputSchema, name)
  assertKept(
    RELEASED.mcpPrompts,
    prompts.map(({ name }) => name),
    'the prompts',
  )
})

test('the built lib/cli/main.js has every subcommand with its flags, and serves MCP', async (t) => {
  const home = folder(t)
  for (const [name, flags] of Object.entries<string[]>(RELEASED.cli)) {
    const { code, stdout } = await runProgram('lib/cli/main.js', [name, '--help'], home)
    assert.equal(code, 0, name)
    assertKept(flags, stdout.match(/(?<=^ +--)[a-z-]+/gm) ?? [], name)
  }
  const { stdout } = await runProgram('lib/cli/main.js', ['mcp'], home, { input: request(1, 'ping') })
  assert.deepEqual(JSON.parse(stdout).result, {})
})
