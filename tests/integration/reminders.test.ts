/** Reminders belong to the user: they outlast a switch, an erase, an import and an upgrade. */
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type TestContext, test } from 'node:test'
import { DAY, HOUR, MINUTE } from '../../src/base/time.js'
import { openHome } from '../../src/companion/home.js'
import { characterOf } from '../../src/companion/library.js'
import { openCompanion } from '../../src/core.js'
import { firings, firstOf } from '../../src/engine/agenda/firings.js'
import { stateFile } from '../../src/store/states.js'
import { exportAll } from '../../src/transfer/export.js'
import { importBytes } from '../../src/transfer/import.js'
import { scratch } from '../support/folder.js'
import { at } from '../support/life.js'
import { HER, inProcess } from '../support/mcp.js'
import { page, role } from './page.js'

const FERRY = { 'persona/ferry.md': '# 阿青\n\n你在渡口撑船。' }
const daily = (text: string, time = '22:00') => ({ text, start: `2027-01-12T${time}`, rrule: 'FREQ=DAILY' })

async function house(t: TestContext, files = FERRY) {
  const folder = scratch(t, files)
  const clock = { now: at('15:00') }
  const now = () => clock.now
  const start = () => openHome({ stateDir: folder.dir, hotReload: false }, { now, warn: folder.warn })
  const home = await start()
  return {
    ...folder,
    clock,
    start,
    home,
    her: () => characterOf(home.companion),
    /** As a program does that opens a character of its own in the same folder. */
    async elsewhere(persona: string, reminder) {
      const other = await openCompanion({ stateDir: folder.dir, persona, now, hotReload: false })
      await other.remind(reminder)
      await other.close()
    },
    take: (file: string) =>
      importBytes(Buffer.from(file), 'export.json', {
        stateDir: folder.dir,
        companion: home.companion,
        overwrite: true,
      }),
  }
}
const listed = (home): string[] => home.companion.agenda().map(({ when, text }) => `${when} ${text}`)

test('a switch carries the reminders over with their lines, joins those that were there, and leaves no old copy', async (t) => {
  const { home, her, elsewhere, clock } = await house(t)
  await her().chat('每天晚上十点提醒我吃药')
  await her().remind(daily('喂猫', '23:00'))
  await elsewhere('ferry', daily('浇花', '21:00'))
  await home.switchRole('ferry')
  assert.deepEqual(listed(home), ['每天21:00 浇花', '每天22:00 吃药', '每天23:00 喂猫'])
  assert.deepEqual([her().agenda()[1].id, her().agenda()[1].source], ['1', '每天晚上十点提醒我吃药'])

  await her().cancel('2')
  clock.now = at('22:00')
  const [{ id }] = await her().owed()
  assert.match((await her().failed(id)).join(), /浇花.*吃药/)
  await home.switchRole('default')
  assert.deepEqual([listed(home), await her().owed()], [['每天21:00 浇花', '每天22:00 吃药'], []])
  assert.equal(her().agenda()[1].source, '每天晚上十点提醒我吃药')
})

test("forgetting a reminder with another character takes none of that character's lines", async (t) => {
  const { home, her, holding } = await house(t)
  await her().chat('每天晚上十点提醒我吃药')
  await home.switchRole('ferry')
  await her().chat('河上起雾了')
  await home.companion.submit([{ op: 'forget', named: { items: [1] } }], 'page')
  assert.deepEqual([listed(home), holding('起雾').length > 0], [[], true])
})

test('an erase keeps the reminders, and nothing of the talk that they came from', async (t) => {
  const { home, her, holding, start } = await house(t)
  await her().chat('绵绵，每天晚上十点提醒我吃药')
  await her().chat('今晚别给我发消息')
  await home.erase()
  assert.deepEqual(
    [listed(await start()), holding('晚上十点'), home.companion.status().turn],
    [['每天22:00 吃药'], [], 0],
  )
})

test('the reminders of a character that is removed, or that cannot be opened, come all the same', async (t) => {
  const removed = await house(t)
  await removed.elsewhere('ferry', daily('浇花'))
  await removed.home.removePersona('ferry', { state: true })
  assert.deepEqual(listed(removed.home), ['每天22:00 浇花'])

  const current = await house(t)
  await current.home.switchRole('ferry')
  await current.her().chat('宝贝，每天晚上十点提醒我吃药')
  await current.home.removePersona('ferry', { state: true })
  await current.home.close()
  assert.deepEqual([listed(current.home), current.holding('宝贝')], [['每天22:00 吃药'], []])

  const broken = await house(t)
  await broken.home.switchRole('ferry')
  await broken.her().remind(daily('吃药'))
  await broken.home.close()
  writeFileSync(join(broken.dir, 'persona', 'ferry.md'), '')
  const standIn = await broken.start()
  assert.deepEqual([standIn.companion.persona.id, listed(standIn)], ['default', ['每天22:00 吃药']])
  await characterOf(standIn.companion).remind(daily('喂猫', '23:00'))
  await standIn.close()
  writeFileSync(join(broken.dir, 'persona', 'ferry.md'), FERRY['persona/ferry.md'])
  const repaired = await broken.start()
  assert.deepEqual([repaired.companion.persona.id, listed(repaired)], ['ferry', ['每天22:00 吃药', '每天23:00 喂猫']])
})

test('an import with overwrite keeps the reminders that are here, names its own, and sends none a second time', async (t) => {
  const { home, her, take, clock } = await house(t)
  await her().chat('半小时后提醒我关火')
  await her().remind(daily('吃药'))
  await her().remind(daily('喂猫', '23:00'))
  const backup = await exportAll(home.companion)
  await her().skip('2', { from: '2027-01-13' })
  await her().cancel('3')
  clock.now += HOUR
  await her().failed((await her().owed())[0].id)
  await her().chat('每天早上八点提醒我量血压')
  const { taken } = await take(backup)
  assert.deepEqual(listed(home), ['每天22:00，1月13日周三除外 吃药', '每天23:00 喂猫', '每天08:00 量血压'])
  assert.deepEqual([her().agenda()[2].source, await her().owed()], ['每天早上八点提醒我量血压', []])
  assert.match(taken.join(), /提醒：.*喂猫/)
})

test('an import never brings back the old wording of a reminder, nor after an erase one that has gone out', async (t) => {
  const { home, her, take, clock } = await house(t)
  await her().remind(daily('华法林5mg'))
  await her().remind({ text: '关火', start: '2027-01-12T15:30' })
  const backup = await exportAll(home.companion)
  await home.switchRole('ferry')
  await home.companion.changeAgenda({ op: 'move', id: 1, text: '华法林3mg' }, 'page')
  clock.now += HOUR
  await her().failed((await her().owed())[0].id)
  await home.switchRole('default')
  for (const step of [() => take(backup), () => take(backup), () => home.erase(), () => take(backup)]) {
    await step()
    assert.deepEqual(listed(home), ['每天22:00 华法林3mg'])
  }
})

test('after a switch, an import leaves the reminders in use alone, and says when those of its character will come', async (t) => {
  const { home, her, take } = await house(t)
  await her().chat('每天晚上十点提醒我吃药')
  const backup = await exportAll(home.companion)
  await home.switchRole('ferry')
  await her().chat('每天早上八点提醒我量血压')
  assert.match((await take(backup)).notes.join(), /提醒要等用上绵绵/)
  assert.deepEqual(listed(home), ['每天22:00 吃药', '每天08:00 量血压'])
  await home.switchRole('default')
  assert.deepEqual(listed(home), ['每天22:00 吃药', '每天08:00 量血压'])
})

test('every kind of repeat in format 2 keeps its times, and the copy that a switch left then brings nothing back', async (t) => {
  const old = JSON.parse(readFileSync(new URL('../fixtures/format-2-mid-turn/state.json', import.meta.url), 'utf8'))
  const since = at('14:00')
  const item = (id: number, repeat) => ({
    id,
    kind: 'reminder',
    text: `事${id}`,
    at: since - 9 * DAY,
    madeAt: since - 10 * DAY,
    repeat: { since, on: [], ...repeat },
  })
  const items = [
    item(1, { every: 'daily', minute: 0, skip: '2027-01-14' }),
    item(2, { every: 'weekly', on: [0, 3], minute: 1350 }),
    item(3, { every: 'monthly', on: [31], minute: 540 }),
    item(4, { every: 'monthly', on: [30], minute: 540 }),
    item(5, { every: 'weekdays', minute: 480, since: at('09:00', '2027-01-12') }),
  ]
  const cancelled = item(6, { every: 'daily', minute: 600 })
  const state = (agenda, more = {}) => ({
    format: old.format,
    version: 2,
    seed: 1,
    dice: 1,
    bornOn: old.bornOn,
    agenda: { serial: 6, ...agenda },
    ...more,
  })
  const { home, dir } = await house(t, {
    ...FERRY,
    'state.json': state({ items, past: [{ ...cancelled, kept: false }] }),
  })
  const next = (id: number, from = since) =>
    firstOf(firings(home.companion.state.agenda.items[id - 1], home.companion.scene(), from), 3).map((each) =>
      new Date(each.at + 8 * HOUR).toISOString().slice(5, 16),
    )
  assert.deepEqual(
    [next(1), next(2), next(3), next(4), next(5, at('12:00', '2027-01-28'))],
    [
      ['01-13T00:00', '01-15T00:00', '01-16T00:00'],
      ['01-13T22:30', '01-17T22:30', '01-20T22:30'],
      ['01-31T09:00', '02-28T09:00', '03-31T09:00'],
      ['01-30T09:00', '02-28T09:00', '03-30T09:00'],
      ['01-29T08:00', '01-31T08:00', '02-01T08:00'],
    ],
  )
  assert.deepEqual(home.companion.owed(), [])

  mkdirSync(join(stateFile(dir, 'ferry'), '..'), { recursive: true })
  writeFileSync(stateFile(dir, 'ferry'), JSON.stringify(state({ items: [...items, cancelled] }, { label: 'ferry' })))
  await home.switchRole('ferry')
  assert.deepEqual(
    home.companion
      .agenda()
      .map(({ id }) => id)
      .sort(),
    ['1', '2', '3', '4', '5'],
  )
})

test('over MCP a reminder is set, skipped, confirmed and cancelled, each with its receipt', async (t) => {
  const { call, clock } = inProcess(t)
  const { turn_id } = await call('begin_turn', { ...HER, message: '隔一天晚上九点提醒我浇花' })
  const { item, notices } = await call('remind', {
    ...HER,
    text: '浇花',
    start: '2027-01-12 21:00',
    rrule: 'FREQ=DAILY;INTERVAL=2',
    again: 10,
  })
  assert.match(notices[0], /^⏰ 每2天21:00 浇花.*下次：1月12日周二21:00$/)
  await call('end_turn', { ...HER, turn_id, reply: '记下了' })
  const id = { ...HER, item_id: item.id }
  assert.match(
    (await call('skip', { ...id, from: '2027-01-13', to: '2027-01-15' })).item.when,
    /1月13日周三至1月15日周五除外/,
  )
  clock.now = at('21:00') + MINUTE
  const turn = await call('begin_turn', { ...HER, message: '在干嘛' })
  assert.match(turn.cue, /到点了.*浇花/)
  await call('end_turn', { ...HER, turn_id: turn.turn_id, reply: '该浇花了' })
  assert.match((await call('confirm', id)).notices[0], /^✅ 已确认：1月12日周二21:00 浇花。下次：1月16日/)
  assert.match((await call('cancel', id)).notices[0], /已取消/)
  await assert.rejects(call('remind', { ...HER, text: '浇花', start: '2027-01-13 21:00', rrule: 'every day' }), /rrule/)
  assert.deepEqual((await call('agenda', HER)).agenda, [])
})

test('the page adds, edits, moves and pauses a reminder, and its calendar follows', async (t) => {
  const { ask, refused } = await page(t)
  const reminder = { text: '刷题', start: ['2027-01-12T21:00'], rrule: 'FREQ=WEEKLY;BYDAY=TU,TH', until: '2027-01-21' }
  const calendar = async () =>
    (await ask('calendar', { page: 0 })).days.flatMap(({ date, occurrences }) =>
      occurrences.map(({ clock, state }) => `${date.slice(8)} ${clock} ${state}`),
    )
  await refused('saveReminder', { role, reminder: { ...reminder, rrule: 'FREQ=OFTEN' } }, /^rrule\0.*OFTEN/)
  assert.match(await ask('saveReminder', { role, reminder }), /每周二四21:00 刷题，到1月21日周四为止/)
  await ask('changeFirings', { role, id: '1', op: 'skip', from: '2027-01-14T21:00' })
  await ask('shiftFiring', { role, id: '1', from: '2027-01-19T21:00', to: '2027-01-20T08:00' })
  await ask('saveReminder', { role, id: '1', reminder: { ...reminder, start: ['2027-01-12T22:00'] } })
  assert.deepEqual(await calendar(), [
    '12 22:00 coming',
    '14 22:00 skipped',
    '19 22:00 moved',
    '20 08:00 coming',
    '21 22:00 coming',
  ])
  await ask('changeFirings', { role, id: '1', op: 'pause' })
  assert.equal((await calendar())[0], '12 22:00 paused')
  await ask('saveReminder', { role, id: '1', reminder: { text: '交卷', start: ['2027-01-13T09:00'] } })
  assert.deepEqual(await calendar(), ['13 09:00 coming'])
})

test('an old copy from format 2 that may have been cancelled long ago sends nothing after a switch', async (t) => {
  const item = (id: number, daysAgo: number, more = {}) => ({
    id,
    kind: 'reminder',
    text: `事${id}`,
    at: at('15:00') - daysAgo * DAY,
    madeAt: at('15:00') - daysAgo * DAY,
    ...more,
  })
  const state = (agenda) =>
    JSON.stringify({ format: 'dsh-persona-mianmian', version: 2, seed: 1, dice: 1, bornOn: '2026-06-01', agenda })
  const past = Array.from({ length: 60 }, (_, place) => item(place + 10, 60 - place, { kept: true }))
  const { home, dir, her } = await house(t, { ...FERRY, 'state.json': state({ serial: 70, past }) })
  const items = [item(1, 90), item(2, 90, { repeat: { every: 'daily', minute: 600, since: at('15:00') - 80 * DAY } })]
  mkdirSync(join(stateFile(dir, 'ferry'), '..'), { recursive: true })
  writeFileSync(stateFile(dir, 'ferry'), state({ serial: 2, items }))
  await home.switchRole('ferry')
  assert.deepEqual([listed(home), await her().owed()], [['每天10:00，已暂停 事2'], []])
})

test('a switch pauses and drops nothing that was set in this format, however many reminders have ended since', async (t) => {
  const { home, her, elsewhere, clock } = await house(t)
  await elsewhere('ferry', daily('浇花'))
  await elsewhere('ferry', { text: '交稿', start: '2027-01-12T18:00' })
  clock.now += DAY
  const past = Array.from({ length: 60 }, (_, place) => ({
    id: place + 1,
    kind: 'reminder',
    text: '',
    at: clock.now,
    madeAt: clock.now,
    lines: [],
    kept: true,
  }))
  await home.companion.amend((state) => ({ ...state, agenda: { ...state.agenda, serial: 60, past } }))
  await home.switchRole('ferry')
  assert.deepEqual(
    her()
      .agenda()
      .map(({ text, paused }) => [text, paused]),
    [
      ['交稿', undefined],
      ['浇花', undefined],
    ],
  )
})
