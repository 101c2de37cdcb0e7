import assert from 'node:assert/strict'
import { test } from 'node:test'
import { type LogNode, nodesOf } from '../../../src/client/chat/log.js'
import { type ChatFacts, threadOf } from '../../../src/client/chat/thread.js'
import type { Agent } from '../../../src/dsh/host.js'
import { ourMessage } from '../../../src/dsh/versions.js'
import { tidyReply } from '../../../src/text/tidy/index.js'
import { renderBubbles } from '../../../src/text/tidy/render.js'

type Part = Pick<LogNode, 'kind' | 'data'> & { id?: string }

const words = (text: string) => [{ type: 'text', text }]
const user = (text: string): Part => ({ kind: 'user', data: { time: 0, content: words(text) } })
const cue = (text = '〔k3 20:00 在家〕', summary = '绵绵 · 20:00'): Part => ({
  kind: 'context',
  data: { content: words(text), source: { kind: 'plugin:mianmian', summary } },
})
const reply = (text: string, status: LogNode['data']['status'] = 'settled'): Part => ({
  kind: 'assistant-step',
  data: { time: 0, status, blocks: [{ kind: 'text', text }] },
})
const tool = (name: string): Part => ({ kind: 'tool-call', data: { root: { call: { name } } } })

function read(turns: readonly Part[][], { open = false, ...setting }: Partial<ChatFacts> & { open?: boolean } = {}) {
  const nodes = turns.flatMap((parts, turn) => {
    const location = { turn: { turn, start: {}, status: open && turn === turns.length - 1 ? 'open' : 'closed' } }
    return parts.map((part, at) => ({
      ...part,
      key: `${turn}.${at}${part.id ?? ''}`,
      anchorSeq: turn * 10 + at,
      location,
    }))
  })
  return threadOf(nodes, {
    hers: true,
    work: false,
    plain: false,
    name: '绵绵',
    ownTools: ['mianmian_tune'],
    ...setting,
  })
}

const said = (thread: ReturnType<typeof read>): string[] | undefined =>
  thread?.messages.flatMap(({ from = '我', bubbles }) => bubbles.map((text) => `${from}：${text}`))

test('a chat that she never had a part in is left to the host', () => {
  assert.equal(read([[user('你好'), reply('你好')]], { hers: false }), undefined)
})

test('her old turns stay texting, under the name she had, after she is switched off', () => {
  const turns = [
    [user('在吗'), cue(undefined, '老 · 周 · 09:00'), reply('在')],
    [user('你是谁'), reply('助手')],
  ]
  assert.deepEqual(said(read(turns, { hers: false })), ['我：在吗', '老 · 周：在'])
})

test('a tool of the host makes a turn work, and one of her own does not', () => {
  const turn = (name: string): Part[][] => [[user('看看'), cue(), tool(name), reply('好了')]]
  const { messages, hidden, emptyFolds, lastSpeaker } = read(turn('bash')) ?? {}
  assert.deepEqual([messages, hidden, emptyFolds, lastSpeaker], [[], ['0.1'], [], undefined])
  assert.deepEqual(said(read(turn('mianmian_tune'))), ['我：看看', '绵绵：好了'])
})

test('she types from the cue until the reply is whole', () => {
  const state = (...parts: Part[]) => read([[user('在吗'), ...parts]], { open: true })?.running
  assert.equal(state(), 'waiting')
  assert.equal(state(cue()), 'typing')
  assert.equal(state(cue(), reply('在', 'running')), 'typing')
  assert.equal(state(cue(), reply('在')), 'waiting')
  assert.equal(state(cue('〔k3 正事：完整做好〕')), 'host')
})

test('with plain delivery, which logs no cue, a reply is judged by its shape', () => {
  const shown = (text: string) => said(read([[reply(text)]], { plain: true }))
  assert.deepEqual(shown('好呀\\~\n\n明天见'), ['绵绵：好呀~', '绵绵：明天见'])
  for (const written of ['## 思路', '- 一\n\n- 二', '用 `set`', '```\nx\n```', '一\n二', '长'.repeat(100)])
    assert.deepEqual(shown(written), [], written)
})

test('a message with a picture is drawn by the host, and still has the last word', () => {
  const thread = read([[{ kind: 'user', data: { content: [{ type: 'image' }] } }]])
  assert.deepEqual([thread?.messages, thread?.lastSpeaker], [[], 'user'])
})

const AGENT = { session: { header: {} } } as Agent
const cueOf = (kind: string, text: string): Part => ({ ...cue(text), id: ourMessage(AGENT, text, '', kind).id })

test('a cue is work by its kind, whatever its words', () => {
  const shown = (part: Part) => said(read([[part, reply('好')]]))
  assert.deepEqual(shown(cueOf('work', 'Do it in full.')), [])
  assert.deepEqual(shown(cueOf('reply', '〔k3 正事：对方刚才这么说〕')), ['绵绵：好'])
  assert.deepEqual(shown(cueOf('reminder', 'Remind them.')), ['绵绵：好'])
})

test('a cue that lies in no turn is hidden too', () => {
  const stray = { ...cue(), key: 'stray', anchorSeq: 0, location: {} }
  assert.deepEqual(threadOf([stray], { hers: true, work: false, plain: false, name: '', ownTools: [] })?.hidden, [
    'stray',
  ])
})

test('a cue that the host leaves out of its rows is found among its nodes', () => {
  const location = { turn: { turn: 1, status: 'closed' } }
  const all = [user('在吗'), cue(), reply('在')].map((part, at) => ({ ...part, key: `${at}`, anchorSeq: at, location }))
  const nodes = new Map(all.toReversed().map((node) => [node.key, node]))
  assert.deepEqual(nodesOf({ order: ['0', '2'], nodes }), all)
})

test('the fold of a texted turn is hidden, unless a command lies in it', () => {
  const row = (kind: string): Part => ({ kind, data: {} })
  const begun: Part = { ...cue(), kind: 'turn-trigger' }
  const thread = read([
    [begun, row('turn-process'), reply('在吗')],
    [user('嗯'), row('turn-process'), row('command'), cue(), reply('好')],
  ])
  assert.deepEqual([thread?.emptyFolds, thread?.hidden.toSorted()], [[0], ['0.0', '0.1', '1.3']])
})

test('of the failures of one reply, only the last keeps its row', () => {
  const failed = [cue(), { kind: 'turn-error', data: {} }]
  assert.deepEqual(read([failed, failed])?.hidden.toSorted(), ['0.0', '0.1', '1.0'])
})

test('a full answer to a cue for chat is left to the host, with the row under it', () => {
  const answers = [
    '## 思路\n\n用哈希表',
    '用**哈希表**',
    '1. 算差值\n2. 查表',
    '| a | b |\n|---|---|',
    '用哈希表，一次遍历。\n\n```py\nseen = {}\n```',
    '先查 `seen`。没有就存进去',
    `\`\`\`py\n${'pass\n'.repeat(20)}\`\`\``,
  ]
  for (const answer of answers) {
    const turn = [user('两数之和'), cueOf('reply', ''), reply(answer), { kind: 'turn-tail', data: {} }]
    const thread = read([turn], { open: true })
    assert.deepEqual([said(thread), thread?.hidden.length, thread?.running], [['我：两数之和'], 1, 'waiting'], answer)
  }
})

test('whatever the guard lets through as texting stays bubbles', () => {
  const written = [
    '- -\n无语',
    '1. ……\n算了——不说了',
    '## 听我说\n1. **先睡觉**。\n2. 再吃饭。',
    '好呀~~ *_* >_< ¯\\_(ツ)_/¯ (´ω`)',
    `${'我一直都在这儿陪着你'.repeat(20)}。别怕。`,
    '就一行。用 `set` 也行。\n```py\nlist(set(a))\n```\n懂了没',
  ]
  for (const text of written) {
    const { bubbles } = tidyReply(text)
    assert.deepEqual(read([[cueOf('reply', ''), reply(renderBubbles(bubbles))]])?.messages[0]?.bubbles, bubbles, text)
  }
})
