import assert from 'node:assert/strict'
import { test } from 'node:test'
import { HOUR, MINUTE } from '../../../src/base/time.js'
import { draftsOf, tiedTo } from '../../../src/phone/bubbles.js'
import { commandIn } from '../../../src/phone/commands.js'
import { admit } from '../../../src/phone/inbox.js'
import { addLink, followConfig, removeLink } from '../../../src/phone/links.js'
import {
  enqueue,
  isThrottled,
  markClosed,
  markRefused,
  markRejected,
  markSent,
  prepareNext,
  sendable,
} from '../../../src/phone/outbox.js'
import { backOff } from '../../../src/phone/pause.js'
import { PlatformError } from '../../../src/phone/platforms/adapter.js'
import { tokenIn } from '../../../src/phone/platforms/telegram.js'
import { serverFor } from '../../../src/phone/platforms/wechat.js'
import { isStuck, post, withoutTwinOf, withStuckPassedOn } from '../../../src/phone/post.js'
import { changeLink, type Link, linkShape, type Records, recordsShape } from '../../../src/phone/records.js'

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
  admit(records, 'telegram', { cursor: `${++serial}`, messages: [{ update: `${serial}`, from, text }] }, now)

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
  const batch = { cursor: 'c', messages: [{ update: 'same', from: 'me', text: 'hi' }] }
  assert.equal(admit(admit(records, 'telegram', batch, NOW), 'telegram', batch, NOW).inbox.length, 1)
})

test('her words go where the user last wrote, and what is urgent and stuck there to the other phone too, once', () => {
  const start = write({ ...EMPTY, platform: 'wechat', links: { telegram: LINK, wechat: LINK } }, 'me', 'hi')
  const queued = ({ links }: Records) =>
    [links.telegram, links.wechat].map((link) => link?.outbox.map(({ text }) => text))
  const posted = post(post(start, [{ text: 'chat' }], false, NOW), [{ text: 'pill', isOnDesk: true }], true, NOW)
  assert.deepEqual(queued(withStuckPassedOn(posted, 0, NOW + 1000)), [['chat', 'pill'], []])
  const stuck = withStuckPassedOn(posted, 0, NOW + MINUTE)
  assert.deepEqual([queued(stuck), stuck.desk], [[['chat', 'pill'], ['pill']], []])
  assert.equal(withStuckPassedOn(stuck, 0, NOW + HOUR), stuck)
  for (const records of [posted, stuck])
    assert.deepEqual(queued(removeLink(records, 'telegram', NOW)), [undefined, ['pill']])
  for (const doubt of [{ closed: true }, { problem: 'expired' }, { retryAt: NOW }]) {
    const held = changeLink(posted, 'telegram', (link) => ({ ...link, ...doubt }))
    assert.deepEqual(queued(withStuckPassedOn(held, 0, NOW)), queued(stuck))
  }
  assert.deepEqual(queued(withoutTwinOf(stuck, stuck.links.wechat.outbox[0])), [['chat'], []])
  assert.deepEqual(
    ['pill', 'tea'].map((words) => isStuck(stuck, words, NOW + HOUR)),
    [true, false],
  )
  const later = queue({ ...stuck.links.telegram, sends: 5 }, ['help'], true)
  assert.deepEqual(drain(later, WECHAT)[0], ['pill', 'help\nchat'])
})

test('a reminder that is stuck, or unsent at unlinking, is left for the computer once, and not past a forget', () => {
  const records = { ...EMPTY, links: { wechat: queue(queue({ ...LINK, closed: true }, ['chat']), ['pill'], true) } }
  const texts = ({ desk }: Records) => desk.map(({ text }) => text)
  const open = { ...records, links: { wechat: { ...records.links.wechat, closed: false } } }
  assert.equal(withStuckPassedOn(open, 0, NOW + 1000), open)
  const stuck = withStuckPassedOn(records, 0, NOW + MINUTE)
  assert.deepEqual(
    [texts(stuck), texts(removeLink(stuck, 'wechat', NOW)), texts(removeLink(records, 'wechat', NOW))],
    [['pill'], ['pill'], ['pill']],
  )
  assert.equal(withStuckPassedOn(stuck, 0, NOW + HOUR), stuck)
  assert.deepEqual(texts(withStuckPassedOn(stuck, NOW + 2 * MINUTE, NOW + HOUR)), [])
})

test('a reminder that was stuck with nowhere to go moves to a platform that is linked later', () => {
  const alone = { ...EMPTY, links: { wechat: queue({ ...LINK, closed: true }, ['pill'], true) } }
  const stuck = withStuckPassedOn(alone, 0, NOW + MINUTE)
  const moved = withStuckPassedOn({ ...stuck, links: { ...stuck.links, telegram: LINK } }, 0, NOW + HOUR)
  assert.deepEqual([drain(moved.links.telegram, TELEGRAM)[0], moved.desk], [['pill'], stuck.desk])
  assert.equal(withStuckPassedOn(moved, 0, NOW + HOUR), moved)
  const reopened = queue({ ...stuck.links.wechat, closed: false, sends: 5 }, ['help'], true)
  assert.deepEqual(drain(reopened, WECHAT)[0], ['pill', 'help'])
})

test('a refusal inside the window is a throttle, which is waited out however long it lasts, and outside it closes the link', () => {
  const refuse = (link: Link, now = NOW) => markRefused(link, link.outbox[0]?.id ?? '', link, WECHAT, now)
  let link = queue(LINK, ['a'])
  const waits = Array.from({ length: 8 }, () => {
    link = refuse(link)
    return ((link.retryAt ?? 0) - NOW) / 1000
  })
  assert.deepEqual([waits, link.closed, link.outbox.length], [[5, 15, 45, 135, 405, 900, 900, 900], false, 1])
  assert.deepEqual(
    [NOW, NOW + HOUR, NOW - HOUR].map((now) => isThrottled(link, now)),
    [true, false, false],
  )
  assert.deepEqual(
    [refuse(queue({ ...LINK, sends: 10 }, ['a'])).closed, refuse(queue(LINK, ['a']), NOW + 25 * HOUR).closed],
    [true, true],
  )
})

test('a message that WeChat always refuses gives way to the others, and goes only once they get through', () => {
  const refuse = (link: Link) => markRefused(link, sendable(link, WECHAT)[0]?.id ?? '', link, WECHAT, NOW)
  let link = queue(LINK, ['bad'])
  for (let writes = 0; writes < 9; writes++) link = { ...refuse(link), refusals: undefined }
  link = queue(link, ['good'])
  assert.deepEqual(
    sendable(link, WECHAT).map(({ text }) => text),
    ['good', 'bad'],
  )
  assert.deepEqual(refuse(markSent(link, sendable(link, WECHAT)[0]?.id ?? '')).outbox, [])
})

test('another owner, or a new link, gets neither the conversation nor the unanswered messages of the last', () => {
  const records = write({ ...EMPTY, chat: 'phone:1', links: { telegram: LINK } }, 'me', 'hi')
  const left = ({ chat, inbox }: Records) => [chat, inbox.length]
  assert.deepEqual(left(addLink(records, 'telegram', { account: 'bot', owner: 'you' }, NOW)), [undefined, 0])
  assert.deepEqual(left(removeLink(records, 'telegram', NOW)), [undefined, 0])
  assert.deepEqual(left(addLink(records, 'telegram', { account: 'bot', token: 'renewed' }, NOW)), ['phone:1', 1])
  const unlinked = removeLink(addLink(records, 'wechat', { account: 'bot', owner: 'also me' }, NOW), 'wechat', NOW)
  assert.deepEqual(
    [left(unlinked), left(addLink(unlinked, 'wechat', { account: 'bot', owner: 'you' }, NOW))],
    [
      ['phone:1', 1],
      [undefined, 1],
    ],
  )
  assert.deepEqual(left(addLink(records, 'wechat', { account: 'bot', owner: 'also me' }, NOW)), ['phone:1', 1])
})

test('a command is known in any case and width, and a path or an emoticon is a message', () => {
  for (const typed of ['/status', ' ／Status ', '/status@mian_test_bot', '/mianmian_status', '/mianmian-status'])
    assert.equal(commandIn(typed)?.name, 'status', typed)
  assert.deepEqual([commandIn('/memory记住 香菜')?.input, commandIn('/stauts')?.name], ['记住 香菜', 'stauts'])
  for (const typed of ['/new/file.txt', '/捂脸', '/usr is full', '/ok', '/wake.sh', 'status'])
    assert.equal(commandIn(typed), undefined, typed)
})

test('she quotes the earlier message that a bubble goes back to, or the last one if she is late, and one emoji is a reaction', () => {
  const burst = ['我买了条围巾', '晚上吃火锅'].map((text, id) => ({ id: id + 1, at: NOW, who: 'user', text }) as const)
  const link = {
    ...LINK,
    known: [
      { id: 'm1', line: 1 },
      { id: 'm2', line: 2 },
    ],
  }
  const tied = (bubbles: string[], now = NOW) =>
    tiedTo(burst, draftsOf(bubbles), link, now).map(({ quotes, reactsTo }) => quotes?.id ?? reactsTo)
  assert.deepEqual(tied(['火锅好啊', '围巾什么颜色', '围巾贵吗']), [undefined, 'm1', undefined])
  assert.deepEqual(
    [tied(['火锅好啊']), tied(['火锅好啊'], NOW + HOUR), tied(['❤️']), tied(['❤️', '好'])],
    [[undefined], ['m2'], ['m2'], [undefined, undefined]],
  )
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
  assert.doesNotMatch(JSON.stringify(removeLink(records, 'wechat', NOW)), /private|bot/)
})

test("the config's token is used and not copied", () => {
  const settings = { telegramToken: '77:secret', telegramOwner: '5' }
  const records = followConfig(EMPTY, settings, NOW)
  assert.deepEqual([records.links.telegram?.owner, JSON.stringify(records).includes('secret')], ['5', false])
  assert.equal(followConfig(records, settings, NOW), records)
})

test('no marker reaches the phone', () => {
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
    draftsOf(bubbles).map(({ text }) => text),
    ['好呀~明天见~', '😂', '☁️', '🤗', '📷 窗外的雪', '🎤 晚安啦', '看😴了'],
  )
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

test('a server that WeChat names is followed only under its own domains, and never away from a configured one', () => {
  for (const own of ['https://a.weixin.qq.com', 'https://b.wechat.com:443'])
    assert.equal(serverFor(undefined, own), own)
  const others = [
    'https://other.invalid',
    'http://a.wechat.com',
    'https://a.wechat.com:8443',
    'https://notwechat.com',
    'https://wechat.com.invalid',
    'https://wechat.com@other.invalid',
    '',
  ]
  for (const other of others) assert.equal(serverFor(undefined, other), serverFor(undefined), other)
  assert.equal(serverFor('http://127.0.0.1:1', 'https://a.wechat.com'), 'http://127.0.0.1:1')
})

test('waits double up to a minute, unless the platform asks for longer', () => {
  const down = new PlatformError('unreachable', 'x')
  assert.deepEqual(
    [1, 2, 3, 2000].map((failures) => backOff(failures, down)),
    [1000, 2000, 4000, MINUTE],
  )
  assert.equal(backOff(1, new PlatformError('throttled', 'x', HOUR)), HOUR)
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
    platform: 'wechat',
  }
  const links = { wechat: { ...stored.links.wechat, known: [] }, telegram: { ...stored.links.telegram, known: [] } }
  // These two were a place in DSH's log of the chat.
  assert.deepEqual(recordsShape.parse({ ...stored, readTo: -1, inDsh: true }), { ...EMPTY, ...stored, links })
})
