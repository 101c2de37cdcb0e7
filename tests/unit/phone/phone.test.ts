import assert from 'node:assert/strict'
import { test } from 'node:test'
import { HOUR, MINUTE } from '../../../src/base/time.js'
import { cutOffCue } from '../../../src/dsh-phone/log.js'
import { relay } from '../../../src/dsh-phone/relay.js'
import { draftsOf } from '../../../src/phone/bubbles.js'
import { admit } from '../../../src/phone/inbox.js'
import { addLink, followConfig, removeLink } from '../../../src/phone/links.js'
import { enqueue, markClosed, markRejected, markSent, prepareNext, sendable } from '../../../src/phone/outbox.js'
import { backOff } from '../../../src/phone/pause.js'
import { PlatformError } from '../../../src/phone/platforms/adapter.js'
import { tokenIn } from '../../../src/phone/platforms/telegram.js'
import { serverFor } from '../../../src/phone/platforms/wechat.js'
import { type Link, linkShape, type Records, recordsShape } from '../../../src/phone/records.js'
import { renderBubbles } from '../../../src/text/tidy/render.js'

const NOW = Date.parse('2027-01-12T12:00Z')
const WECHAT = { longestText: 4000, spacing: 0, sends: 10 }
const TELEGRAM = { longestText: 4096, spacing: 0 }
const LINK = linkShape.parse({ account: 'bot', owner: 'me', wroteAt: NOW })
const EMPTY = recordsShape.parse({})

const queue = (link: Link, texts: string[], urgent = false) =>
  enqueue(
    link,
    texts.map((text) => ({ text })),
    urgent,
    NOW,
  )

function drain(start: Link, limits: typeof TELEGRAM): [string[], Link] {
  const texts: string[] = []
  for (let link = start; ; ) {
    link = prepareNext(link, limits, () => 'late')
    const [next] = sendable(link, limits)
    if (!next) return [texts, link]
    texts.push(next.text)
    link = markSent(link, next.id)
  }
}

let serial = 0
const write = (records: Records, from: string, text: string, now = NOW) =>
  admit(records, 'telegram', { cursor: `${++serial}`, messages: [{ id: `${serial}`, from, text }] }, now)

function unpaired(): [Records, string] {
  const records = addLink(EMPTY, 'telegram', { account: 'bot', token: '1:x' }, NOW)
  return [records, records.links.telegram?.pairing?.code ?? '']
}

test('bubbles go one by one until sends run low, and the last sends are kept for what is urgent', () => {
  const [reply, afterReply] = drain(queue(LINK, [...'abcdef']), WECHAT)
  assert.deepEqual(reply, ['a', 'b', 'c', 'd', 'e\nf'])
  let link = afterReply
  const later = ['1', '2', '3', '4'].flatMap((text) => {
    const [texts, next] = drain(queue(link, [text, '!']), WECHAT)
    link = next
    return texts
  })
  assert.deepEqual(later, ['1\n!', '2\n!', '3\n!'])
  const [urgent, rest] = drain(queue(link, ['take', 'it'], true), WECHAT)
  assert.deepEqual([urgent, rest.outbox.map(({ text }) => text)], [['take\nit'], ['4', '!']])
  assert.equal(drain(queue({ ...LINK, sends: 500 }, [...'abcdef']), TELEGRAM)[0].length, 6)
})

test('the help line overtakes what is waiting, and is tried even when the count says none are left', () => {
  assert.deepEqual(drain(queue(queue(LINK, ['a', 'b']), ['help'], true), WECHAT)[0], ['help', 'a', 'b'])
  assert.deepEqual(drain(queue({ ...LINK, sends: 10 }, ['help'], true), WECHAT)[0], ['help'])
})

test('what is refused waits for the user, then arrives as one message that says it is late', () => {
  const tried = prepareNext(queue({ ...LINK, sends: 1 }, ['a', 'b']), WECHAT, String)
  const held = markClosed(tried, tried.outbox[0]?.id ?? '', tried)
  assert.deepEqual(drain(queue(held, ['help'], true), WECHAT)[0], [])
  assert.notEqual(held.outbox[0]?.id, tried.outbox[0]?.id)
  const records = write({ ...EMPTY, links: { telegram: held } }, 'me', 'hi', NOW + HOUR)
  assert.deepEqual(drain(records.links.telegram as Link, WECHAT)[0], ['late\na\nb'])
})

test('a refusal that a new message of the user has overtaken holds nothing up', () => {
  const tried = prepareNext(queue(LINK, ['a']), WECHAT, String)
  assert.equal(markClosed({ ...tried, seen: ['new'] }, tried.outbox[0]?.id ?? '', tried).closed, false)
})

test('a message that may have arrived keeps its id and text, and one that is never taken stops blocking', () => {
  const tried = prepareNext(queue({ ...LINK, sends: 5 }, ['a', 'b']), WECHAT, String)
  assert.deepEqual(prepareNext(queue(tried, ['c']), WECHAT, String).outbox[0], tried.outbox[0])
  let link = queue(LINK, ['bad', 'good'])
  for (let tries = 0; tries < 4; tries++) link = markRejected(link, link.outbox[0]?.id ?? '')
  assert.deepEqual(drain(link, WECHAT)[0], ['good'])
})

test('long text is cut within the limit, at a line where it can be, and never inside an emoji', () => {
  const emoji = `x${'🐱'.repeat(5000)}`
  const [pieces] = drain(queue({ ...LINK, sends: 4 }, [emoji]), WECHAT)
  assert.equal(pieces.join(''), emoji)
  assert.ok(pieces.every((piece) => piece.length <= 4000 && !/\p{Surrogate}/u.test(piece)))
  const lines = ['a'.repeat(3000), 'b'.repeat(3000)]
  assert.deepEqual(drain(queue(LINK, [lines.join('\n')]), TELEGRAM)[0], lines)
})

test('the code makes its sender the one owner, however it is typed, and is not passed on as a message', () => {
  for (const typed of [
    (code: string) => `/start ${code}`,
    (code: string) => ` ${code.slice(0, 4)} ${code.slice(4)}\n`,
  ]) {
    const [records, code] = unpaired()
    const paired = write(write(write(records, 'me', '/start'), 'me', typed(code)), 'other', code)
    assert.deepEqual([paired.links.telegram?.owner, paired.inbox.map(({ text }) => text)], ['me', ['/start']])
  }
})

test('a code dies after ten minutes or five wrong guesses, from whomever', () => {
  const [records, code] = unpaired()
  const owner = (from: Records, now = NOW) => write(from, 'me', code, now).links.telegram?.owner
  const wrong = code === '00000000' ? '11111111' : '00000000'
  const guessed = (times: number) =>
    [...'abcde'].slice(0, times).reduce((next, from) => write(next, from, wrong), records)
  assert.deepEqual([owner(guessed(4)), owner(guessed(5))], ['me', undefined])
  assert.deepEqual(
    [9, 10, -60].map((minutes) => owner(records, NOW + minutes * MINUTE)),
    ['me', undefined, undefined],
  )
})

test("a stranger moves only the cursor, and the owner's message is taken once", () => {
  const records = { ...EMPTY, links: { telegram: { ...LINK, sends: 7 } } }
  assert.deepEqual(write(records, 'other', 'hello'), {
    ...records,
    links: { telegram: { ...records.links.telegram, cursor: `${serial}` } },
  })
  const batch = { cursor: 'c', messages: [{ id: 'same', from: 'me', text: 'hi' }] }
  assert.equal(admit(admit(records, 'telegram', batch, NOW), 'telegram', batch, NOW).inbox.length, 1)
})

test('her words go where the user last wrote, once, and what is urgent goes to the phone regardless', () => {
  const words = (seq: number, urgent = false) => ({ type: 'words', seq, drafts: [{ text: `${seq}` }], urgent }) as const
  const start = write({ ...EMPTY, platform: 'wechat', links: { telegram: LINK, wechat: LINK } }, 'me', 'hi')
  const events = [
    words(1),
    words(1),
    { type: 'message', seq: 2, key: 'typed-in-dsh' } as const,
    words(3),
    words(4, true),
  ]
  const { links } = events.reduce((records, event) => relay(records, event, NOW), start)
  assert.deepEqual([links.telegram?.outbox.map(({ text }) => text), links.wechat?.outbox], [['1', '4'], []])
})

test('unsent words survive a new login by the same owner, and never pass to another', () => {
  const records = { ...EMPTY, links: { wechat: queue({ ...LINK, cursor: 'c' }, ['private']) } }
  const again = (account: string, owner: string) => {
    const link = addLink(records, 'wechat', { account, owner, token: 'new' }, NOW).links.wechat
    return [link?.cursor, link?.outbox.length]
  }
  assert.deepEqual(
    [again('bot', 'me'), again('bot2', 'me'), again('bot', 'you')],
    [
      ['c', 1],
      ['', 1],
      ['c', 0],
    ],
  )
  assert.doesNotMatch(JSON.stringify(removeLink(records, 'wechat')), /private|bot/)
})

test("the config's token is used and not copied", () => {
  const settings = { telegramToken: '77:secret', telegramOwner: '5' }
  const records = followConfig(EMPTY, settings, NOW)
  assert.deepEqual([records.links.telegram?.owner, JSON.stringify(records).includes('secret')], ['5', false])
  assert.equal(followConfig(records, settings, NOW), records)
})

test('no marker and no markdown escape reaches the phone', () => {
  const bubbles = [
    '好呀~明天见~',
    '[表情:大笑]',
    '[表情：没见过的]',
    '[sticker: hug]',
    '[图片:窗外的雪]',
    '[语音:晚安啦]',
    '看[表情:困]了',
  ]
  assert.deepEqual(
    draftsOf(renderBubbles(bubbles), false).map(({ text }) => text),
    ['好呀~明天见~', '😂', '☁️', '🤗', '📷 窗外的雪', '🎤 晚安啦', '看😴了'],
  )
  assert.deepEqual(draftsOf('1. a\n2. b', true), [{ text: '1. a\n2. b' }])
})

test('a token is found in whatever was pasted with it', () => {
  for (const pasted of [
    ' 123:AB-c_d\r\n',
    'Use this token to access the HTTP API:\n123:AB-c_d\nKeep it safe',
    'bot123：AB-c_d/getMe',
  ])
    assert.equal(tokenIn(pasted), '123:AB-c_d')
  assert.equal(tokenIn('@my_bot'), undefined)
})

test('a server that WeChat names is followed over HTTPS only, and never away from a configured one', () => {
  assert.equal(serverFor(undefined, 'https://other.invalid'), 'https://other.invalid')
  assert.equal(serverFor(undefined, 'http://other.invalid'), serverFor(undefined))
  assert.equal(serverFor('http://127.0.0.1:1', 'https://other.invalid'), 'http://127.0.0.1:1')
})

test('waits double up to a minute, unless the platform asks for longer', () => {
  const down = new PlatformError('unreachable', 'x')
  assert.deepEqual(
    [1, 2, 3, 2000].map((failures) => backOff(failures, down)),
    [1000, 2000, 4000, MINUTE],
  )
  assert.equal(backOff(1, new PlatformError('throttled', 'x', HOUR)), HOUR)
})

test('a cue counts as cut off only when a crash ended its turn and nothing was said after it', () => {
  const source = { kind: 'plugin', plugin: 'mianmian' }
  const cue = { type: 'user/message', seq: 4, data: { id: 'mianmian.reply.x', source } }
  const said = (text: string) => ({
    type: 'assistant/message',
    data: { message: { id: 'a', role: 'assistant', source, content: [{ type: 'text', text }] } },
  })
  const end = (kind: string) => ({ type: 'turn/end', data: { reason: { kind } } })
  assert.deepEqual(cutOffCue([cue, said(''), end('interrupted')]), { seq: 4, by: 'cue', kind: 'reply' })
  for (const events of [[], [cue], [cue, end('aborted')], [cue, said('hi'), end('interrupted')]])
    assert.equal(cutOffCue(events), undefined)
})

test("the owner's words after /start are kept, and a time of day is not taken for the token", () => {
  const records = { ...EMPTY, links: { telegram: LINK } }
  assert.equal(write(records, 'me', '/start I need to talk').inbox[0].text, '/start I need to talk')
  assert.equal(write(records, 'me', '/start 123456').inbox[0].text, '/start')
  assert.equal(tokenIn('BotFather, [2.3.2027 11:16]\nUse this token: 123456789:AAE-x_1'), '123456789:AAE-x_1')
})

test('the records of release 1.1 open whole', () => {
  const picture = { album: 'stickers', name: '困' }
  const queued = { id: 'q', text: ' 😴\n', at: NOW, picture, urgent: true, follows: true, tried: true, rejections: 2 }
  const progress = { cursor: 'c', seen: ['1'], wroteAt: NOW, context: 'x', sends: 3, closed: true, outbox: [queued] }
  const pairing = { code: '00123456', until: NOW, guesses: 1 }
  const stored = {
    links: {
      wechat: { account: 'bot@im.bot', token: 't', server: 'https://other.invalid', owner: 'me', ...progress },
      telegram: { account: '1', token: '1:x', name: 'my_bot', pairing, ...progress },
    },
    inbox: [{ key: 'phone.wechat.bot@im.bot.1.picture', platform: 'wechat', text: '', attachment: 'picture' }],
    chat: 'mianmian-phone-1',
    readTo: -1,
    platform: 'wechat',
    inDsh: true,
  }
  assert.deepEqual(recordsShape.parse(stored), stored)
})
