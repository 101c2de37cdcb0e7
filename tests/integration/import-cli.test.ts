/** `mianmian import` with a chat history, and `mianmian imports`. */
import assert from 'node:assert/strict'
import { type TestContext, test } from 'node:test'
import { PACKAGE } from '../../scripts/project.mjs'
import { scratch } from '../support/folder.js'
import { tavern, telegram, telegramGroup, WITH_AJIE, WITH_MUM } from '../support/histories.js'
import { card } from '../support/importing.js'
import { runProgram } from '../support/program.js'

const FILES = {
  'all.json': telegram({ 阿杰: WITH_AJIE, 妈妈: WITH_MUM }),
  'group.json': telegramGroup(WITH_AJIE),
  'card.json': card(),
  'tavern.jsonl': tavern('青禾', [
    ['小周', '灯还亮着吗'],
    ['青禾', '亮着'],
  ]),
}

function user(t: TestContext) {
  const home = scratch(t, FILES)
  const run = (line: string, options = {}) => runProgram(PACKAGE.bin.mianmian, line.split(' '), home.dir, options)
  async function says(line: string, code: number, words: RegExp, options = {}) {
    const result = await run(line, options)
    assert.match(result.stdout + result.stderr, words)
    assert.equal(result.code, code, line)
  }
  return { home, run, says }
}

test('with no terminal it lists the choices and their options, and changes nothing', async (t) => {
  const { home, says } = user(t)
  await says('import all.json', 1, /2 +2024-03-06 ~ 2024-03-06 +2 条 +妈妈[\s\S]*--chats 1,3-5/)
  await says('import group.json', 1, /--me <名字>.*小周.阿杰/)
  await says('import all.json --chats 2-1', 2, /--chats 应该/)
  await says('imports', 0, /现在没有导入/)
  await says('imports --undo', 2, /编号/)
  await says('imports --undo 1', 1, /没有编号为 1/)
  assert.deepEqual(home.names(), Object.keys(FILES).sort())
})

test('it imports what is chosen, once, prices the digest, marks it and undoes it all', async (t) => {
  const { home, run, says } = user(t)
  await says('import all.json --chats 1-2', 0, /2 段对话，6 条消息[\s\S]*大约 0.03 元[\s\S]*imports --digest 1/)
  await says('import all.json --chats all', 0, /6 条消息以前导入过/)
  await says('import all.json --chats 1 --digest', 0, /4 条消息以前导入过，没有重复添加\n$/)
  await says('imports', 0, /没有在整理/)
  await says('import all.json --chats all --digest', 0, /大约 0.03 元[\s\S]*命令行自己不调用模型/)
  await says('imports', 0, /6 条 +等着整理/)
  await says('imports --digest 1', 0, /命令行自己不调用模型[\s\S]*all\.json +6 条 +等着整理/)
  assert.equal(JSON.parse((await run('imports --pause 1 --json')).stdout)[0].digest, 'off')
  await says('imports --undo 1 --language en', 0, /Undid all\.json\. Messages removed: 6/)
  assert.deepEqual(home.holding('秋裤'), ['all.json'])
  await says('import group.json --me 小周 --digest', 0, /4 条消息[\s\S]*命令行自己不调用模型/)
})

test('--persona gives the history to that character', async (t) => {
  const { says } = user(t)
  await says('import tavern.jsonl --persona 青禾', 1, /青禾/)
  await says('import card.json', 0, /青禾/)
  await says('import tavern.jsonl --persona 青禾', 0, /1 条算作青禾自己说的[\s\S]*--undo 1 --persona "青禾"/)
  await says('imports --persona 青禾', 0, /tavern\.jsonl/)
  await says('imports', 0, /现在没有导入/)
})

test('on a terminal it asks', async (t) => {
  const { says } = user(t)
  const env = { NODE_OPTIONS: '--import=data:text/javascript,process.stdin.isTTY=true' }
  await says('import all.json', 0, /妈妈\n导入哪些[\s\S]*1 段对话，2 条消息/, { env, input: '２\n' })
  await says('import group.json', 0, /哪一方是你[\s\S]*4 条消息/, { env, input: '小周\n' })
  await says('import all.json', 1, /还没有导入/, { env })
})
