import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DAY } from '../../../src/base/time.js'
import { acquainted, at, SMALL_TALK } from '../../support/life.js'

/** Three short messages a day, and now and then a kind word. Gives each day's standing section and cues. */
async function weeks(count: number, opening?: string) {
  const life = await acquainted({ pace: 'instant' })
  if (opening) await life.say(opening)
  const days: { standing: string; cues: string }[] = []
  for (let day = 0; day < count * 7; day++) {
    life.goTo(at('20:00') + day * DAY)
    const turns = []
    for (let turn = 0; turn < 3; turn++) turns.push(await life.say(SMALL_TALK[(day * 3 + turn) % SMALL_TALK.length]))
    if (day % 3 === 0) await life.say('你也多穿点')
    days.push({ standing: turns[0].standing, cues: turns.map(({ cue }) => cue).join() })
  }
  return days
}

test('over six weeks of a few words a day come running jokes, a nickname and candour, each offered twice', async () => {
  const days = await weeks(6)
  const first = (words: RegExp) => days.findIndex(({ standing }) => words.test(standing))
  const firsts = [/老梗/, /外号/, /糗事/, /你在乎/].map(first)
  assert.ok(firsts[0] >= 3 && firsts.every((day, index) => day > (firsts[index - 1] ?? 0)), String(firsts))
  for (const offer of [/当个梗/, /起外号/, /头一个印象/, /佩服/])
    assert.equal(days.filter(({ cues }) => offer.test(cues)).length, 2, String(offer))
  assert.notEqual(/关系：.*/.exec(days.at(-1).standing)[0], /关系：.*/.exec(days[0].standing)[0])
})

test('a minor gets jokes and a nickname, and no confidences', async () => {
  const all = (await weeks(6, '我今年15岁')).map(({ standing, cues }) => standing + cues).join()
  assert.match(all, /外号/)
  assert.doesNotMatch(all, /糗事|你在乎|头一个印象/)
})

test('time apart alone brings nothing', async () => {
  const life = await acquainted({ start: at('20:00') + 60 * DAY, pace: 'instant' })
  assert.doesNotMatch((await life.say('外面好像起风了')).standing, /老梗|外号/)
})
