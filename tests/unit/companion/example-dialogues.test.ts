import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, test } from 'node:test'
import { SECOND } from '../../../src/base/time.js'
import { readMessage } from '../../../src/core.js'
import { at, live } from '../../support/life.js'

const FOLDER = new URL('../../../examples/', import.meta.url)
const DIALOGUES = ['low-mood', 'lunch', 'period', 'pestered', 'push-and-pull', 'sharing']
const LINE = /^(\d\d:\d\d) (阿泽|绵绵)：(.+?)( ← tease)?$/

interface Turn {
  messages: { at: number; text: string }[]
  at: number
  bubbles: string[]
  teases: boolean
}

function read(name: string) {
  const page = readFileSync(new URL(`${name}.md`, FOLDER), 'utf8')
  const date = /Her date is (\S+)\./.exec(page)[1]
  const turns: Turn[] = []
  for (const line of /```text\r?\n(.*?)\r?\n```/s.exec(page)[1].split(/\r?\n/)) {
    const [, clock, who, text, tease] = LINE.exec(line) ?? assert.fail(`${name}: ${line}`)
    if (who === '阿泽' && turns.at(-1)?.bubbles.length !== 0)
      turns.push({ messages: [], at: 0, bubbles: [], teases: false })
    const turn = turns.at(-1)
    if (who === '阿泽') turn.messages.push({ at: at(clock, date), text })
    else {
      turn.at ||= at(clock, date)
      turn.bubbles.push(text)
      turn.teases ||= Boolean(tease)
    }
  }
  return { page, turns }
}

/** Sends the user's side to the engine at its times, with her side as what the model wrote. */
async function replay(name: string, config = {}) {
  const { turns } = read(name)
  const life = await live({ start: turns[0].messages[0].at, ...config })
  const played = []
  for (const turn of turns) {
    const receipts = []
    for (const message of turn.messages) {
      life.goTo(Math.max(life.now + SECOND, message.at))
      receipts.push(await life.her.receive(message.text))
    }
    const receipt = receipts.at(-1)
    life.goTo(Math.max(life.now, turn.at))
    const answer = await life.answer(receipt, turn.bubbles.join('\n'))
    played.push({ turn, receipt, answer, said: turn.bubbles.join(''), status: life.her.status() })
  }
  return played
}

test('every dialogue in examples/ is checked here', () => {
  const pages = readdirSync(FOLDER).filter((file) => file.endsWith('.md') && file !== 'README.md')
  assert.deepEqual(pages.map((file) => file.slice(0, -3)).sort(), DIALOGUES)
})

for (const name of DIALOGUES) {
  describe(`the dialogue ${name}`, () => {
    const { page, turns } = read(name)
    const bubbles = turns.flatMap((turn) => turn.bubbles)

    test('says that a model wrote it', () => assert.match(page, /Model-written/))

    test('passes the guard unchanged, and with no second attempt', async () => {
      for (const { turn, receipt, answer } of await replay(name)) {
        assert.deepEqual([receipt.action, receipt.work, answer.retry], ['reply', false, undefined], turn.bubbles[0])
        assert.deepEqual(answer.bubbles, turn.bubbles)
      }
    })

    test('has replies of at most 120 characters, in bubbles like people’s', () => {
      for (const turn of turns) assert.ok(turn.bubbles.join('').length <= 120, turn.bubbles[0])
      const lengths = bubbles.map(({ length }) => length).sort((a, b) => a - b)
      assert.ok(lengths[lengths.length >> 1] <= 11 && lengths.at(-1) <= 25, lengths.join())
      assert.doesNotMatch(bubbles.join('\n'), /。$|[（(*]/m)
    })

    test('has no day count, score, counselling or confession', () => {
      const never = /第.{1,2}天|周期|排卵|黄体|好感|耐心值|建议|你应该|深呼吸|理解你|喜欢你|爱你/
      assert.doesNotMatch(bubbles.join('\n'), never)
    })

    test('has at most three teases, five turns apart', () => {
      const teased = turns.flatMap(({ teases }, index) => (teases ? [index] : []))
      assert.ok(teased.length <= 3 && teased.slice(1).every((turn, index) => turn - teased[index] >= 5), teased.join())
      assert.equal(teased.length > 0, name === 'push-and-pull')
    })

    test('lets a goodbye go without a question', () => {
      for (const { messages, bubbles } of turns) {
        if (readMessage(messages.at(-1).text).signals.includes('goodbye'))
          assert.doesNotMatch(bubbles.join(), /[？吗呢]|别走|再聊/)
      }
    })
  })
}

test('what she shares is a tale from her persona file, with its ending held back', () => {
  const said = read('sharing').turns.map(({ bubbles }) => bubbles.join())
  const tale = /我把吐槽发进了工作群\|撤回之前老周点了个赞/
  assert.match(readFileSync(new URL('../persona/default.json', FOLDER), 'utf8'), tale)
  const [opens, ends] = [/工作群/, /点了个赞/].map((words) => said.findIndex((reply) => words.test(reply)))
  assert.ok(opens > 0 && ends > opens)
})

test('at lunch the engine takes her at her word, and holds a message until she is back', async () => {
  const played = await replay('lunch')
  const left = played.findIndex(({ said }) => said.includes('五分钟后回来'))
  const { turn, receipt, status } = played[left + 1]
  assert.equal(status.slot, 'lunch')
  assert.ok(receipt.dueAt >= turn.at && receipt.dueAt < turn.at + 60 * SECOND)
})

test('her replies are curt for exactly as long as the engine finds her pestered', async () => {
  const played = await replay('pestered')
  assert.deepEqual(
    played.filter(({ status }) => status.pushed).map(({ said }) => said),
    ['别叨叨', '在数数', '数乱了'],
  )
})

test('the low mood is read as low, and raises no alarm', async () => {
  const played = await replay('low-mood', { notices: false })
  assert.ok(played[0].turn.messages.some(({ text }) => readMessage(text).signals.includes('low')))
  assert.deepEqual(
    played.flatMap(({ receipt }) => receipt.notices),
    [],
  )
})

test('on period days the engine tells her how she feels, and no count of days', async () => {
  const cues = (await replay('period', { cycleDayStart: 1 })).map(({ answer }) => answer.cue).join()
  assert.match(cues, /例假/)
  assert.doesNotMatch(cues, /第.{1,2}天/)
})
