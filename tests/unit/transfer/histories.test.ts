import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { InputError } from '../../../src/base/shape.js'
import { MAX_HISTORY_TEXT_BYTES, readHistory } from '../../../src/transfer/histories/index.js'
import { bytesOf, card, png, zip } from '../../support/importing.js'

const AT = Date.parse('2025-06-05T14:56:00+08:00')
const T = AT / 1000

const read = (content: unknown, zone = 'Asia/Shanghai') => readHistory(bytesOf(content), 'conversations.json', zone)
const first = (content: unknown, zone?: string) => read(content, zone).conversations[0]
const times = (content: unknown, zone?: string) => first(content, zone).lines.map(({ at }) => at - AT)
/** Each conversation's lines, with `me` for the user. */
const script = (content: unknown) =>
  read(content).conversations.map(({ lines, speakers, user }) =>
    lines.map(({ by, text }) => `${by === user ? 'me' : speakers.find(({ id }) => id === by).name}: ${text}`),
  )
const refuses = (content: unknown, why: RegExp) =>
  assert.throws(
    () => read(content),
    (error: InputError) => assert.match(error.phrase.en, why) ?? true,
  )

const jsonl = (...rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n')
const HEADER = { user_name: 'unused', character_name: 'unused', chat_metadata: {} }
const mine = (mes: unknown, more = {}) => ({ name: '小舟', is_user: true, send_date: AT, mes, ...more })
const hers = (mes: unknown, more = {}) => mine(mes, { name: '阿灯', is_user: false, ...more })

const gpt = (role: string, parts: unknown, more = {}) => ({
  author: { role },
  create_time: T,
  content: { content_type: 'text', parts: [parts].flat() },
  ...more,
})
const seek = (seconds: number, fragments: Record<string, string>) => ({
  inserted_at: new Date(AT + seconds * 1000).toISOString().replace('Z', '000+00:00'),
  fragments: Object.entries(fragments).map(([type, content]) => ({ type, content })),
})
const tree = (nodes: [parent: number | null, message: object | null][], more = {}) => ({
  title: '搬家',
  mapping: Object.fromEntries(nodes.map(([parent, message], id) => [id, { parent: parent?.toString(), message }])),
  ...more,
})
const chain = (messages: object[], more = {}) =>
  tree(
    messages.map((message, id) => [id - 1, message]),
    more,
  )

const sent = (id: number, text: unknown, more = {}) => ({
  type: 'message',
  date_unixtime: `${T}`,
  from: `P${id}`,
  from_id: `user${id}`,
  text,
  ...more,
})
const chat = (type: string, ...messages: object[]) => ({ name: 'Chat', type, id: 2, messages })

const weflow = (...messages: object[]) => ({
  session: { wxid: 'wxid_deng', displayName: '阿灯' },
  messages: messages.map((message) => ({ createTime: T, type: '文本消息', isSend: 0, ...message })),
})
const COLUMNS = 'localId,TalkerId,Type,SubType,IsSender,CreateTime,Status,StrContent,StrTime,Remark,NickName,Sender'
const row = (content: string, { talker = 1, type = '1,0', me = 0, time = `${T}`, who = '阿灯,灯,wxid_deng' } = {}) =>
  `7,${talker},${type},${me},${time},2,${content},2025-06-05 14:56:00,${who}`
const csv = (...rows: string[]) => [COLUMNS, ...rows].join('\n')

const SAMPLES = {
  sillytavern: jsonl(HEADER, mine('搬完了'), hers('累不累')),
  chatgpt: JSON.stringify([chain([gpt('user', '搬完了'), gpt('assistant', '累不累')])], null, 1),
  deepseek: JSON.stringify([chain([seek(0, { REQUEST: '搬完了' }), seek(1, { RESPONSE: '累不累' })])], null, 1),
  telegram: JSON.stringify(chat('personal_chat', sent(1, '搬完了'), sent(2, '累不累')), null, 1),
  wechat: csv(row('搬完了', { me: 1 }), row('"累不累\n歇歇"')),
}

test('each product is known by its content, also with a BOM and CRLF', () => {
  for (const [product, text] of Object.entries(SAMPLES)) {
    assert.equal(read(text).product, product)
    assert.equal(script(text)[0][0], 'me: 搬完了')
    assert.deepEqual(read(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`), read(text))
  }
})

test('cards, exports, states and prose are not histories, whatever keys they hold', () => {
  const odd = card({ extensions: { mapping: {}, is_user: true, chat_metadata: {}, wxid: 'x' } })
  const others = [
    odd,
    JSON.stringify(odd, null, 2),
    png(['chara', odd]),
    zip({ 'card.json': odd, 'conversations.json': SAMPLES.chatgpt }),
    zip({ 'card.json': odd }).subarray(0, 60),
    zip({ 'conversations.json': [{ chat_messages: [] }] }),
    { format: 'dsh-persona-mianmian', mapping: {} },
    { version: 3, chats: {}, messages: [] },
    '{"name": "cut',
    'name: 阿灯\n她说 "is_user": true',
    '<html><title>A page</title>',
    'a,b\n1,2',
    '',
  ]
  for (const other of others) assert.equal(read(other), undefined)
})

test('SillyTavern gives the chosen swipe and hidden lines, but no notes or narration', () => {
  const file = jsonl(
    hers('选中的', { swipes: ['另一条', '选中的'], swipe_id: 1 }),
    mine('藏起来的', { is_system: true }),
    hers('欢迎', { name: 'SillyTavern System', is_system: true }),
    hers('天黑了', { name: 'System', extra: { type: 'narrator' } }),
    hers({ message: '来自 Chub' }, { name: '老周' }),
    hers('', { swipes: ['甲', '乙'], swipe_id: 1 }),
  )
  assert.deepEqual(script(file), [['阿灯: 选中的', 'me: 藏起来的', '老周: 来自 Chub', '阿灯: 乙']])
  assert.equal(first(file).title, '阿灯, 老周')
})

test('a time that names no zone is in the zone of the user', () => {
  const at = (send_date: unknown, zone?: string) => times(jsonl(mine('嗯', { send_date })), zone)[0]
  for (const fixed of [AT, `${AT}`, '2025-06-05T06:56:00.000Z']) assert.equal(at(fixed, 'America/Lima'), 0)
  for (const local of ['June 5, 2025 2:56pm', '2025-6-5 @14h 56m 00s 0ms', '2025-06-05@14h56m00s', '2025-06-05T14:56'])
    assert.deepEqual([at(local), at(local, 'Asia/Tokyo')], [0, -3_600_000], local)
  assert.equal(at('2025-6-5 @14h 56m 50s 82ms'), 50_082)
  assert.equal(at('June 5, 2025 12:56am'), -14 * 3_600_000)
  assert.equal(at('June 5, 2025 12:56pm'), -2 * 3_600_000)
})

test("a missing time is the neighbour's, then the conversation's, and a file with none is refused", () => {
  const at = (create_time: number | null) => gpt('user', '嗯', { create_time })
  assert.deepEqual(times([chain([at(null), at(T + 5), at(null), at(T + 9)])]), [5000, 5000, 5000, 9000])
  const { conversations } = read([chain([at(null)], { create_time: T }), chain([at(null)])])
  assert.deepEqual(
    conversations.map(({ lines }) => lines[0].at),
    [AT, AT],
  )
  assert.deepEqual(
    times(jsonl({ ...HEADER, create_date: '2025-06-05@14h56m01s' }, mine('嗯', { send_date: '' }))),
    [1000],
  )
  refuses([chain([at(null)])], /no time/)
})

test('ChatGPT gives the branch that was shown, even from a tree with a cycle', () => {
  const nodes = (root: number | null): Parameters<typeof tree>[0] => [
    [root, null],
    [0, gpt('user', '问')],
    [1, gpt('assistant', '留下的')],
    [1, gpt('assistant', '重写的', { create_time: T + 9 })],
  ]
  for (const root of [null, 2])
    assert.deepEqual(script([tree(nodes(root), { current_node: '2' })]), [['me: 问', 'ChatGPT: 留下的']])
  assert.deepEqual(script([tree(nodes(null), { current_node: 'gone' })]), [['me: 问', 'ChatGPT: 重写的']])
})

test('ChatGPT gives only what was said', () => {
  const mixed = (...parts: unknown[]) => gpt('user', [], { content: { content_type: 'multimodal_text', parts } })
  const picture = { content_type: 'image_asset_pointer' }
  const file = [
    chain([
      gpt('system', '规则'),
      gpt('user', '设定', { metadata: { is_visually_hidden_from_conversation: true } }),
      mixed(picture, '看这个'),
      mixed(picture),
      mixed({ content_type: 'audio_transcription', text: '说的话' }),
      gpt('assistant', [], { content: { content_type: 'thoughts', parts: ['想'] } }),
      gpt('assistant', '记一下', { recipient: 'bio' }),
      gpt('tool', '结果'),
      gpt('assistant', '去\ue200entity\ue202["city","苏州",0]\ue201吧\ue200cite\ue202turn0search1\ue201【3†source】'),
    ]),
  ]
  assert.deepEqual(script(file), [['me: 看这个', 'me: 说的话', 'ChatGPT: 去苏州吧']])
  assert.equal(read(file).skipped, 1)
})

test('DeepSeek gives the latest branch without its thinking, and no reply before its question', () => {
  const file = tree([
    [null, null],
    [0, seek(30, { REQUEST: '改过的' })],
    [1, seek(29, { THINK: '想', RESPONSE: '新答[citation:2]' })],
    [0, seek(0, { REQUEST: '原来的' })],
    [3, seek(1, { RESPONSE: '旧答' })],
  ])
  assert.deepEqual(script([file]), [['me: 改过的', 'DeepSeek: 新答']])
  assert.deepEqual(times([file]), [30_000, 30_000])
})

test('a ZIP gives its conversations in the order of their files, and nothing else in it is unpacked', () => {
  const part = (text: string) => [chain([gpt('user', text)])]
  const file = zip({
    'export/user.json': 'not JSON',
    'export/conversations-001.json': part('二'),
    'export/conversations-000.json': part('一'),
    'export/shared_conversations.json': part('分享'),
    '__MACOSX/export/conversations-000.json': 'not JSON',
  })
  assert.deepEqual(script(file), [['me: 一'], ['me: 二']])
  refuses(file.subarray(0, -30), /incomplete or damaged/)
  refuses(zip({ 'conversations-000.json': SAMPLES.chatgpt.slice(0, -9) }), /conversations-000\.json: .*cut short/)
})

test('a ZIP64 archive is read', () => {
  // Written by `zip -fz`.
  const file =
    'UEsDBC0AAAAIAG4FIV7gBESN//////////8SABQAY29udmVyc2F0aW9ucy5qc29uAQAQAGkAAAAAAAAAVwAAAAAAAAAdiksKgDAQ' +
    'Q++StQiuxF5FRAYZ2oL9MJ2uSu9uaxYh75GzIVDOPlqYBpoVuBSy/HNVl2QuSe8wqIUFfcEjTMq3+jDstu58DJeictT5ziRaYE44' +
    'j6vPXB9QSwECHgMtAAAACABuBSFe4AREjVcAAAD/////EgAMAAAAAAABAAAApIEAAAAAY29udmVyc2F0aW9ucy5qc29uAQAIAGkA' +
    'AAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAEwAAAAAAAAAmwAAAAAAAABQSwYHAAAAAOcAAAAA' +
    'AAAAAQAAAFBLBQYAAAAAAQABAEwAAAD/////AAA='
  assert.deepEqual(script(Buffer.from(file, 'base64')), [['me: hi']])
})

test('text over the limit is refused, and so is a ZIP that unpacks to more than it says', () => {
  const claiming = (size: number) => {
    const file = zip({ 'conversations.json': SAMPLES.chatgpt })
    file.writeUInt32LE(size, file.indexOf('PK\x01\x02') + 24)
    return file
  }
  refuses(claiming(MAX_HISTORY_TEXT_BYTES + 1), /256 MB/)
  refuses(claiming(10), /damaged/)
  const large = Buffer.alloc(MAX_HISTORY_TEXT_BYTES + 1)
  large.write(SAMPLES.telegram)
  refuses(large, /256 MB/)
})

test('Telegram gives text and captions, but no forwards or service messages', () => {
  const file = chat(
    'personal_chat',
    sent(2, ['看 ', { type: 'bold', text: '这个' }, ' 呀'], { photo: 'a.jpg' }),
    sent(1, '别人的话', { forwarded_from: null }),
    sent(1, '置顶', { type: 'service' }),
    sent(1, '', { media_type: 'sticker' }),
    sent(1, '好', { from_id: 1, date_unixtime: undefined, date: '2025-06-05T14:56:07' }),
  )
  assert.deepEqual(script(file), [['P2: 看 这个 呀', 'me: 好']])
  assert.deepEqual([times(file), read(file).skipped], [[0, 7000], 3])
})

test('the user of Telegram is known wherever the file shows it, and only there', () => {
  const group = chat('private_supergroup', sent(1, '甲'), sent(2, '乙'), sent(3, '丙'))
  assert.equal(first(group).user, undefined)
  assert.equal(first({ ...chat('personal_chat', sent(1, '甲'), sent(3, '丙')) }).user, undefined)
  assert.deepEqual(script(chat('saved_messages', sent(2, '备忘'))), [['me: 备忘']])
  const unanswered = first(chat('personal_chat', sent(2, '在吗')))
  assert.deepEqual(
    unanswered.speakers.map(({ id }) => id),
    [unanswered.user, 'user2'],
  )
  const account = { personal_information: { user_id: 3 }, chats: { list: [chat('personal_chat'), group] } }
  assert.deepEqual(script(account), [['P1: 甲', 'P2: 乙', 'me: 丙']])
  const unnamed = { chats: { list: [chat('bot_chat', sent(1, '嗨'))] }, left_chats: { list: [group] } }
  assert.deepEqual(script(unnamed), [['me: 嗨'], ['me: 甲', 'P2: 乙', 'P3: 丙']])
})

test('WeFlow gives text, the own words of a reply, and transcripts', () => {
  const file = weflow(
    { content: '见[引用 一]', isSend: 1 },
    { type: '引用消息', content: '好呀[引用 小舟：去吗]' },
    { type: '其他消息', localType: 244813135921, content: '我也去', senderDisplayName: '老周' },
    { type: '语音消息', content: '[语音转文字] 到了' },
    { type: '语音消息', content: '[语音消息]' },
    { type: '系统消息', content: '撤回了一条消息' },
  )
  assert.deepEqual(script(file), [['me: 见[引用 一]', '阿灯: 好呀', '老周: 我也去', '阿灯: 到了']])
  assert.equal(first(weflow({ content: '在', isSend: null })).user, undefined)
  assert.equal(read(file).skipped, 2)
})

test('a CSV gives a conversation for each talker, with quoted cells and replies', () => {
  const reply = '<msg><appmsg><title>好&#x20;&amp;行</title><refermsg><title>别人的</title></refermsg></appmsg></msg>'
  const file = csv(
    row('"一, ""二""\n三"', { me: 1 }),
    row('在', { talker: 2, who: ',老周,wxid_zhou' }),
    row('<msg><img/></msg>', { type: '3,0' }),
    row(reply, { type: '49,57' }),
    row(reply, { type: '49,5' }),
    row('5" 的屏', { talker: 2, who: ',老周,wxid_other' }),
  )
  assert.deepEqual(script(file), [
    ['me: 一, "二"\n三', '阿灯: 好 &行'],
    ['老周: 在', '老周: 5" 的屏'],
  ])
  assert.deepEqual(
    read(file).conversations.map(({ speakers }) => speakers.length),
    [2, 3],
  )
  assert.equal(read(file).skipped, 2)
})

test('a CSV reads the same after a spreadsheet has saved it', () => {
  const clean = read(csv(row('在')))
  assert.deepEqual(read(csv(row('在')).replace(COLUMNS, COLUMNS.toUpperCase()).replaceAll(',', ';')), clean)
  assert.deepEqual(read(csv(row('在', { time: '1.75E+09' }), ',,,')), clean)
})

test('a history that cannot be read names the cause, and the line', () => {
  const cutInACharacter = (text: string) => bytesOf(text).subarray(0, bytesOf(text).lastIndexOf('累') + 1)
  refuses(cutInACharacter(SAMPLES.sillytavern), /^line 3: .*cut short/)
  refuses(cutInACharacter(SAMPLES.wechat), /^line 3: a quotation mark/)
  refuses(cutInACharacter(SAMPLES.telegram), /cut short/)
  refuses(`${SAMPLES.wechat}\n8,1,1,0,0,${T},2,到`, /^line 5: .*cut short/)
  refuses(csv(row('在', { me: 7 })), /^line 2: "7" .* IsSender/)
  refuses(csv(row('在')).replace('IsSender', 'Mine'), /no IsSender column/)
  refuses(Buffer.from(csv(row('\xc4\xe3\xba\xc3', { who: ',,' })), 'latin1'), /not UTF-8/)
  refuses('<!DOCTYPE html>\n<html><head><title>Exported Data</title>', /choose JSON/)
  for (const empty of [[], jsonl(HEADER), csv(), chat('personal_chat', sent(1, '')), zip({ 'conversations.json': [] })])
    refuses(empty, /no text messages/)
})

test('any value in any field gives a sound history or an InputError', () => {
  const files = [SAMPLES.chatgpt, SAMPLES.deepseek, SAMPLES.telegram, JSON.stringify(weflow({ content: '在' }))]
  fc.assert(
    fc.property(fc.constantFrom(...files), fc.nat(24), fc.jsonValue(), (text, place, odd) => {
      let seen = 0
      try {
        const history = read(JSON.stringify(JSON.parse(text, (_, value) => (seen++ === place ? odd : value))))
        for (const { lines, speakers } of history?.conversations ?? [])
          for (const { at, by, text } of lines)
            assert.ok(Number.isInteger(at) && text && speakers.some(({ id }) => id === by), 'a whole line')
      } catch (error) {
        if (!(error instanceof InputError)) throw error
      }
    }),
    { numRuns: 500 },
  )
})
