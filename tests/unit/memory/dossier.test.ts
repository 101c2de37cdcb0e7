import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY } from '../../../src/base/time.js'
import { tokensIn } from '../../../src/engine/memory/budget.js'
import { reader } from '../../support/asking.js'

type Life = Awaited<ReturnType<typeof reader>>

async function file(life: Life, texts: string[], fields = {}) {
  await life.say('跟你说个事')
  await life.reflect({ keep: texts.map((text) => ({ kind: 'event', text, lines: [1], ...fields })) })
}
const dossierOf = (life: Life): string => {
  life.clock.now += DAY
  return life.her.sections().standing
}
const condense = (text: string) => (request: string) => ({ period: { id: /旧事 (p\d+)/.exec(request)?.[1], text } })

/** Twenty old entries, and then so many newer ones that those no longer fit. */
async function crowded() {
  const life = await reader()
  await file(
    life,
    Array.from({ length: 20 }, (_, count) => `旧居的第${count}件事`),
  )
  life.clock.now += 60 * DAY
  for (const round of [1, 2, 3]) {
    const texts = Array.from({ length: 20 }, (_, count) => `新事${round}-${count}${'说来话长'.repeat(29)}`)
    await file(life, texts)
  }
  const ask = async (answer: unknown = {}) => {
    await life.say('接着说')
    await life.reflect(answer)
    return life.calls.reflect.at(-1)
  }
  return { life, ask }
}

test('old events, undated plans and long entries all stay in the dossier, under their years, and reflection sees them', async () => {
  const life = await reader()
  const long = `${'外婆的腌笃鲜要先焯水，'.repeat(20)}最后放百叶结`
  await file(life, ['想学手风琴', long], { kind: 'them', weight: 2 })
  await file(
    life,
    Array.from({ length: 20 }, (_, count) => `3月1日逛了第${count}个摊`),
    { date: '2027-03-01', weight: 2 },
  )
  life.clock.now += 400 * DAY
  const dossier = dossierOf(life)
  assert.match(dossier, /\[2027年3月\]“想学手风琴.*百叶结/)
  assert.equal(dossier.match(/个摊/g)?.length, 20)
  await file(life, [])
  assert.match(
    life.calls.reflect.at(-1),
    /\[2027年3月\]\n(?:m\d+ \[event,2027-03-01\].*\n){20}m1 .*手风琴.*\nm2 .*百叶结/,
  )
})

test('what no longer fits is condensed by its month and later by its year, and stays searchable', async () => {
  const { life, ask } = await crowded()
  assert.match(await ask(condense('那个月都在收拾旧居')), /旧事 p\d+ \[2027年3月\]：\n“旧居的第\d+件事”/)
  const dossier = dossierOf(life)
  assert.match(dossier, /\[2027年3月\]“那个月都在收拾旧居/)
  assert.ok(tokensIn(dossier) < 6200, `${tokensIn(dossier)} tokens`)
  assert.doesNotMatch(dossier, /旧居的第19件事/)
  const { cue } = await life.say('以前那房子最后一件啥事', { find: ['旧居', '第19件'], past: true }, { chat: 'new' })
  assert.match(cue, /旧居的第19件事/)
  assert.doesNotMatch(await ask(), /旧事 p\d+ \[2027年3月\]/)

  life.clock.now += 365 * DAY
  assert.match(await ask(condense('那年搬了家')), /旧事 p\d+ \[2027年\]：\n\[2027年3月\]“那个月都在收拾旧居”/)
  const later = dossierOf(life)
  assert.deepEqual([/\[2027年\]“那年搬了家/.test(later), /收拾旧居/.test(later)], [true, false])
})

test('a period goes with an entry of its own that is forgotten or corrected, and with no other', async () => {
  for (const retract of [(her) => her.forget('20'), (her) => her.revise('20', { text: '记错了' })]) {
    const { life, ask } = await crowded()
    await ask(condense('那个月都在收拾旧居'))
    await life.her.forget('80')
    assert.match(dossierOf(life), /收拾旧居/)
    await retract(life.her)
    assert.doesNotMatch(JSON.stringify(life.her.state), /收拾旧居/)
  }
})

test('a period that was written from other material than there is now is not kept', async () => {
  const { life, ask } = await crowded()
  await ask(async (request: string) => {
    await life.her.revise('20', { text: '记错了' })
    return condense('那个月都在收拾旧居')(request)
  })
  assert.deepEqual(life.her.state.memory.periods, [])
})

test('a weekday is not turned into a date that its writer did not mean', async () => {
  const life = await reader()
  await life.her.observe('3月20日（周六）去爬山')
  await file(life, ['周六常去打球', '去年1月5日学会了骑车', '明天交房租'], { kind: 'them' })
  await file(life, ['春节去滑雪，三个月后复查，3月2日的前一周订的票'])
  assert.deepEqual(life.texts().slice(0, 2), ['3月20日（周六）去爬山', '周六常去打球'])
  assert.equal(life.texts()[3], '3月3日交房租')
  assert.deepEqual(
    life.her.state.memory.entries.map(({ date }) => date),
    ['2027-03-20', undefined, undefined, undefined, undefined],
  )
})

test('a period goes with a line behind an entry of its own, though the entry stays', async () => {
  const { life, ask } = await crowded()
  await ask(condense('那个月都在收拾旧居'))
  const [first] = life.her.entry('20').lines
  await life.say('那事有变')
  const reworded = await life.reflect({ keep: [{ kind: 'event', text: '变了', replaces: ['m20'], lines: [1] }] })
  assert.deepEqual([reworded.changes, life.her.state.memory.periods.length], [1, 1])
  // Pinned entries are spared by a forget of their line.
  const others = Array.from({ length: 20 }, (_, place) => ({ op: 'revise', id: place + 1, revision: { pinned: true } }))
  await life.her.submit(others, 'page')
  await life.her.submit([{ op: 'forget', named: { lines: [first] } }], 'page')
  assert.deepEqual([life.her.entry('20').text, life.her.state.memory.periods], ['变了', []])
})

test('what is over gives way to what is open, however much weightier and newer it is', async () => {
  const life = await reader()
  await file(life, [`想学手风琴${'，真的'.repeat(40)}`], { kind: 'them', weight: 2 })
  life.clock.now += 200 * DAY
  for (const round of [1, 2, 3]) {
    const texts = Array.from({ length: 20 }, (_, count) => `旧事${round}-${count}${'说来话长'.repeat(29)}`)
    await file(life, texts, { weight: 4, over: true })
  }
  assert.match(dossierOf(life), /手风琴/)
})
