import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { must, PACKAGE } from '../../scripts/project.mjs'
import { gitUrl, tarball } from '../support/package.js'
import { isolatedEnv, ON_WHEEL, startRig, until } from '../support/rig.mjs'
import { type Body, systemOf } from './chatting.js'

const NOON = '2027-01-12T12:10+08:00'
const config = { pace: 'instant', seed: 7 }
/** Lines that differ enough for none to be refused as a repeat. */
const TALK = [
  ['在干嘛', '食堂排队呢'],
  ['吃的什么', '把子肉配米饭'],
  ['好吃吗', '今天有点咸'],
  ['我中午吃了面', '又是楼下那家啊'],
  ['下午要开会', '那你带杯水去'],
  ['外面好冷', '围巾戴上'],
  ['周末想去爬山', '千佛山人可多'],
  ['我买了双新鞋', '拍来看看'],
  ['我家猫又胖了', '少喂点罐头吧'],
  ['晚上想看电影', '挑个不费脑子的'],
] as const

for (const [source, locate] of [
  ['a packed tarball', tarball],
  ['a git URL', gitUrl],
] as const) {
  test(`installed from ${source}, she is in the config, talks, and goes on after a restart`, async (t) => {
    const rig = await startRig({ plugin: await locate(), config, now: NOON })
    t.after(() => rig.close())
    const { stdout } = await rig.cli('--profile', 'web', '--dump-config')
    assert.match(stdout, /^- id: mianmian\n\s+name: dsh-persona-mianmian$/m)

    const chat = await rig.open()
    rig.model.reply('（擦嘴）食堂排队呢<note>took</note>')
    assert.deepEqual(await chat.say('在干嘛 我不吃香菜的'), ['食堂排队呢'])
    assert.match(systemOf(chat.requests()[0]), /绵绵/)
    const state = () => readFileSync(join(rig.stateDir, 'state.json'), 'utf8')
    await until(() => state().includes('食堂排队呢'), 'her reply to be saved')

    await rig.restart({ downMs: 60_000 })
    await chat.reopen()
    rig.model.reply('把子肉配米饭')
    assert.deepEqual(await chat.say('吃的什么'), ['把子肉配米饭'])
    assert.deepEqual(await chat.replies(), ['食堂排队呢', '把子肉配米饭'])
    await until(() => state().includes('把子肉配米饭'), 'her second reply to be saved')
    assert.match(state(), /不吃香菜/)
  })
}

test('the tarball holds every file that the package names, and its library and CLI run from there', async (t) => {
  const rig = await startRig({ plugin: false, web: false })
  t.after(() => rig.close())
  await rig.cli('plugin', '--profile', 'web', 'add', await tarball())
  const cwd = join(rig.home, 'profiles', 'web')
  const folder = join(cwd, 'node_modules', PACKAGE.name)

  const node = (...args: string[]) => must('node failed', process.execPath, args, { cwd, env: isolatedEnv(cwd) })
  const program = `import { openCompanion } from '${PACKAGE.name}/core'
    const her = await openCompanion({ seed: 7, pace: 'instant', now: () => Date.parse('${NOON}') })
    console.log(await her.chat('在干嘛'))`
  assert.match((await node('--input-type=module', '--eval', program)).stdout, /\p{Script=Han}/u)

  const exported = Object.values<object | string>(PACKAGE.exports)
    .flatMap((target) => (typeof target === 'string' ? target : Object.values(target)))
    .flatMap((path) => ['en', 'zh'].map((language) => path.replace('*', language)))
  const named = [...exported, PACKAGE.bin.mianmian, PACKAGE.icon, PACKAGE.dsh.bundle.patch, 'manifest.json', 'LICENSE']
  assert.deepEqual(
    named.filter((path) => !existsSync(join(folder, path))),
    [],
  )

  assert.match((await node(join(folder, PACKAGE.bin.mianmian), '--help')).stdout, /mianmian/)
  assert.match(readFileSync(join(folder, PACKAGE.bin.mianmian), 'utf8'), /^#!\/usr\/bin\/env node\n/)
})

test('after ten turns and an uninstall, her chats can be read, and go on where the host lets them', async (t) => {
  const rig = await startRig({ plugin: await tarball(), config, now: NOON })
  t.after(() => rig.close())
  await until(async () => JSON.stringify(await rig.rpc('agentPreset.list')).includes('"mianmian"'), 'her preset')
  const chats = [await rig.open({ preset: 'mianmian' }), await rig.open({ preset: 'standard' })]
  for (const chat of chats) {
    for (const [message, reply] of TALK) {
      rig.model.fallback = reply
      await rig.advanceClock(60_000)
      assert.deepEqual(await chat.say(message), [reply])
    }
    assert.match(systemOf(chat.requests().at(-1)), /绵绵/)
  }

  await rig.stop()
  await rig.cli('plugin', '--profile', 'web', 'remove', PACKAGE.name)
  assert.doesNotMatch((await rig.cli('--profile', 'web', '--dump-config')).stdout, /mianmian/)
  await rig.start()

  rig.model.fallback = '（助手）你好'
  for (const chat of chats) {
    assert.deepEqual(
      await chat.replies(),
      TALK.map(([, reply]) => reply),
    )
  }
  // A recent host shows a chat whose preset is gone, but lets it go on only once the preset is back.
  if (ON_WHEEL) await assert.rejects(chats.shift()?.reopen(), /Unknown agent preset/)
  for (const chat of chats) {
    await chat.reopen()
    assert.deepEqual(await chat.say('还在吗'), ['（助手）你好'])
    const request: Body = chat.requests().at(-1)
    assert.ok(request.messages.some(({ content }) => content === TALK[0][1]))
    assert.doesNotMatch(systemOf(request), /绵绵/)
    assert.equal(await chat.command('/mianmian-status'), undefined)
  }
  assert.ok(existsSync(join(rig.stateDir, 'state.json')), 'her state outlives the uninstall')
})
