import assert from 'node:assert/strict'
import { test } from 'node:test'
import fc from 'fast-check'
import { InputError } from '../../../src/base/shape.js'
import { checkFiles, idFor, isFileName } from '../../../src/persona/files.js'
import { readBook } from '../../../src/transfer/cards/book.js'
import { withMacros } from '../../../src/transfer/cards/macros.js'
import { greetingIn, tidyExamples, tidyProse } from '../../../src/transfer/cards/speech.js'
import { recognise } from '../../../src/transfer/import.js'
import { bytesOf, card, png, zip } from '../../support/importing.js'

const NAMES = { names: ['{{char}}', '青禾'], language: 'zh' } as const
const said = (lines: readonly { zh: string }[]) => lines.map(({ zh }) => zh).join()
const read = (content: unknown, fileName = 'card.json') => recognise(bytesOf(content), fileName).content
const proseOf = (content: unknown) => read(content).files.get('.md').toString()
const book = (...entries: object[]) => readBook({ entries }, '青禾', (text) => text.trim())

test('an example keeps what is said and loses how it was acted', () => {
  for (const [written, spoken] of [
    ['*她放下油壶。* “灯还亮着。” *没有回头。* “进来吧。”', '灯还亮着\n进来吧'],
    ['青禾擦着灯罩，头也不抬：“门没锁。”', '门没锁'],
    ['（把围巾往上拉了拉）外面冷吧（笑）', '外面冷吧'],
    ['*shrugs* no idea (tilts her head at you)', 'no idea'],
    ['"I *really* mean it," she says.', 'I really mean it'],
    ['*她念出“北风号”三个字。* 就是那条船', '就是那条船'],
    ['「早。」\n*海鸥落在栏杆上*\n<details>好感度：5</details>', '早'],
    ['你说的那个“老地方”在哪', '你说的那个“老地方”在哪'],
    ['*She taps the chart.* I did *not* ask for tea', 'I did not ask for tea'],
    ['*You* lit it?', 'You lit it?'],
    ['I said *never again*', 'I said never again'],
    ['ask the *gulls*', 'ask the gulls'],
    ['evening *fiddles with the wick* you came', 'evening\nyou came'],
    ['我*真的*没拿', '我真的没拿'],
    ['来啦*挥手*坐吧', '来啦\n坐吧'],
    ['一共 3*4*2 块', '一共 3*4*2 块'],
  ])
    assert.equal(
      tidyExamples(`<START>\n{{user}}: 在吗\n{{char}}: ${written}`, NAMES),
      `{{user}}：在吗\n{{char}}：${spoken}`,
    )
})

test('an exchange in which the character says nothing is left out', () => {
  const written = '<start>\n{{user}}: 喂\n青禾：*点头*\n<START>{{user}}: 冷吗\n青禾：还行'
  assert.equal(tidyExamples(written, NAMES), '{{user}}：冷吗\n{{char}}：还行')
})

test('an opening that is only a scene gives no example', () => {
  assert.equal(greetingIn('雨下了一夜。你推开灯塔的门。她没有抬头。', NAMES), '')
  assert.match(greetingIn('你好。我是青禾。', NAMES), /我是青禾/)
  assert.match(greetingIn('You made it. Come in, sit down.', NAMES), /You made it/)
  assert.equal(greetingIn('来了？坐吧', NAMES).replace('\n', ''), '来了？坐吧')
})

test('dialogue inside a description is tidied, and a profile that looks like it is not', () => {
  const profile = '{{char}}: (27岁, 左撇子)\n{{user}}: 她的邻居（刚搬来）\n她管那盏灯叫“老头”。*从不*迟到。'
  assert.equal(tidyProse(profile, NAMES), profile)
  assert.equal(
    tidyProse('看守。\n<START>\n{{user}}: "Why stay?"\n{{char}}: *Sighs.* "Well, someone must."\n怕水。', NAMES),
    '看守。\n\n{{user}}：Why stay?\n{{char}}：Well, someone must.\n怕水。',
  )
})

test('macros are settled in any letter case, and other braces stay as typed', () => {
  const unknown = new Set<string>()
  const settled = (text: string) => withMacros(text, unknown)
  assert.equal(settled('<BOT>和{{ User }}，<user>和{{CHAR}}'), '{{char}}和{{user}}，{{user}}和{{char}}')
  assert.equal(settled('{{original}}甲{{// 别给{{user}}看}}{{comment: 注}}{{hidden_key:键}}{{reverse:丙乙}}'), '甲乙丙')
  assert.match(settled('{{random:茶,酒}}{{pick::{{user}}::水}}{{roll:d6}}'), /^[茶酒](\{\{user\}\}|水)[1-6]$/)
  assert.equal(settled('{{日期}} {{getvar::x}}'), '{{日期}} {{getvar::x}}')
  assert.deepEqual([...unknown], ['{{日期}}', '{{getvar::x}}'])
})

test('a nickname stands for the character in the text, and finds the role', () => {
  const { name, files } = read(card({ nickname: '阿禾$&', description: '{{char}}守着灯' }))
  assert.equal(name, '青禾')
  assert.match(files.get('.md').toString(), /阿禾\$&守着灯/)
  assert.deepEqual(JSON.parse(files.get('.json')).aliases, ['阿禾$&'])
})

test('every part meant for the model is kept, and what is meant for readers is in no file', () => {
  const parts = {
    personality: '寡言',
    scenario: '台风夜',
    system_prompt: '不替人做主',
    post_history_instructions: '别剧透',
  }
  const extensions = { depth_prompt: { prompt: '左手有疤', depth: 4 }, regex_scripts: [{ id: 'a' }] }
  const written = card({ ...parts, extensions, creator_notes: 'NOTES', alternate_greetings: ['OTHER'] })
  const { files, dropped } = read(png(['chara', written]))
  for (const words of [...Object.values(parts), '左手有疤']) assert.ok(files.get('.md').includes(words), words)
  for (const bytes of files.values()) assert.doesNotMatch(bytes.toString(), /NOTES|OTHER/)
  assert.deepEqual(files.get('.png'), png())
  assert.match(said(dropped), /creator_notes.*alternate_greetings.*extensions\.regex_scripts/)
})

test('V1, V2 and V3 give the same persona, however the file was saved', () => {
  const { data } = card({ personality: '寡言\n怕水' })
  const shouted = { NAME: ' 青禾 ', Description: data.description, personality: '寡言\r\n怕水' }
  for (const same of [data, { spec: 'chara_card_v3', data }, png(['Chara', data]), `\ufeff${JSON.stringify(shouted)}`])
    assert.equal(proseOf(same), proseOf(card(data)))
})

test('ccv3 is read before chara, unless it is damaged', () => {
  const [older, newer] = [card({ name: '旧' }), card({ name: '新' })]
  assert.equal(read(png(['chara', older], ['CCV3', newer])).name, '新')
  const { name, dropped } = read(png(['ccv3', 'e30x'], ['chara', older]))
  assert.equal(name, '旧')
  assert.match(said(dropped), /ccv3 数据已损坏/)
})

test('a picture inside a V3 card becomes the avatar, and one at an address is listed', () => {
  const inside = { type: 'icon', uri: `data:image/png;base64,${png().toString('base64')}` }
  const { files, dropped } = read(card({ assets: [{ type: 'icon', uri: 'https://example.com/a.png' }, inside] }))
  assert.deepEqual(files.get('.png'), png())
  assert.match(said(dropped), /assets：1 个/)
})

test('lore keeps its conditions, and each entry that cannot be used is named with the reason', () => {
  const { lore, count, dropped } = book(
    { keys: ['灯，塔', '{{char}}'], content: '@@depth 4\n甲', insertion_order: '7', secondary_keys: ['夜'] },
    {
      keys: ['/(船|艇)/i', 'C++', '/\\d+号/'],
      use_regex: true,
      content: '乙',
      selective: true,
      secondary_keys: ['沉'],
    },
    { keys: ['雾'], content: '丙', selective: true, secondary_keys: ['晴'], extensions: { selectiveLogic: 2 } },
    { keys: ['停'], content: '丁', enabled: false, comment: '旧设定' },
    { keys: [], content: '戊' },
    { keys: ['空'], content: ' ' },
    { constant: true, content: '<% if (x) { %>' },
  )
  assert.deepEqual(lore, [
    { keys: ['灯', '塔', '青禾'], secondaryKeys: [], content: '甲', constant: false, order: 7 },
    { keys: ['船', '艇', 'C++'], secondaryKeys: ['沉'], content: '乙', constant: false, order: 0 },
    { keys: ['雾'], secondaryKeys: [], excludeKeys: ['晴'], content: '丙', constant: false, order: 0 },
  ])
  assert.equal(count, 3)
  assert.match(
    said(dropped),
    /@@depth.*第 1 条.*\\d\+号.*停用.*第 4 条 旧设定.*关键词.*第 5 条.*内容.*第 6 条.*脚本.*第 7 条/,
  )
})

test('decorators and key logic hold as specified, or are listed as left out', () => {
  const second = { selective: true, secondary_keys: ['夜', '/雨|雪/'] }
  const { lore, dropped } = book(
    { keys: ['灯'], content: '@@additional_keys 夜, 雾\r\n@@exclude_keys 白天\n@@activate_only_after 20\n甲' },
    { keys: ['灯'], content: '乙', ...second, extensions: { selectiveLogic: 3 } },
    { keys: ['灯'], content: '丙', ...second, extensions: { selectiveLogic: 1, probability: 30 } },
    { keys: ['灯'], content: '@@only_theirs 1\n@@@exclude_keys 晴\n丁' },
    { keys: ['灯'], content: '@@exclude_keys 晴\n@@@dont_activate\n戊' },
    { keys: ['灯'], content: '@@dont_activate\n@@activate\n己' },
    { keys: ['灯'], content: '@@is_greeting 2\n庚' },
  )
  const plain = { keys: ['灯'], secondaryKeys: [], constant: false, order: 0 }
  assert.deepEqual(lore, [
    { ...plain, content: '甲', alsoKeys: [['夜', '雾']], excludeKeys: ['白天'] },
    { ...plain, content: '乙', alsoKeys: [['夜'], ['雨', '雪']] },
    { ...plain, content: '丙' },
    { ...plain, content: '丁', excludeKeys: ['晴'] },
    { ...plain, content: '戊', excludeKeys: ['晴'] },
    { ...plain, content: '己', constant: true },
  ])
  assert.match(
    said(dropped),
    /@@activate_only_after.*第 1 条.*NOT ALL.*第 3 条.*概率.*@@only_theirs.*备选开场白.*第 7 条/,
  )
})

test('a card is in the language that its character speaks', () => {
  const dataOf = (data: object) => JSON.parse(read(card(data)).files.get('.json'))
  const english = {
    name: 'Ida',
    description: 'Ida keeps the light. She hates gulls.',
    first_mes: '*nods* "Lost, are you?"',
  }
  const { language, greeting, description } = dataOf(english)
  assert.deepEqual([language, greeting, description], ['en', 'Lost, are you?', 'Ida keeps the light'])
  assert.doesNotMatch(proseOf(card({ ...english, mes_example: '{{user}}: hi\n{{char}}: hello' })), /[\p{sc=Han}：]/u)
  const listed = { ...english, description: '[Ida= "gruff", "tall"]', personality: 'Gruff and tall.' }
  assert.equal(dataOf(listed).description, 'Gruff and tall')
  const styled = '<div style="color: red; font-size: large; text-align: center">“当心台阶。”</div>'
  assert.equal(dataOf({ ...english, first_mes: styled }).language, 'zh')
})

const ICONS = [
  { type: 'icon', name: 'winter', uri: 'embeded://assets/icon/images/1.gif', ext: 'gif' },
  { type: 'icon', name: 'main', uri: 'embeded://assets/icon/images/2.png', ext: 'png' },
  { type: 'emotion', name: '困', uri: 'embeded://assets/icon/images/1.gif', ext: 'gif' },
  { type: 'emotion', name: '../../x', uri: 'embeded://assets/icon/images/1.gif', ext: 'gif' },
]
const CHARX = {
  'card.json': card({ assets: ICONS }),
  'assets/icon/images/1.gif': 'GIF89a',
  'assets/icon/images/2.png': png(),
  'module.bin': 'x',
}

test('a CHARX gives the card, its main icon and its expressions, also zipped again or behind a picture', () => {
  const inFolder = Object.fromEntries(Object.entries(CHARX).map(([name, content]) => [`青禾/${name}`, content]))
  for (const file of [zip(CHARX), zip(inFolder), Buffer.concat([Buffer.from('ffd8ffe0ffd9', 'hex'), zip(CHARX)])]) {
    const { files, dropped } = read(file)
    assert.deepEqual([...files.keys()], ['.json', '.md', '.png', '/stickers/困.gif'])
    assert.deepEqual([String(files.get('.md')), files.get('.png')], [proseOf(card()), png()])
    assert.match(said(dropped), /assets：2 个.*module\.bin/)
  }
})

test('an archive that is no card, is cut short or unpacks to too much is refused with the cause', () => {
  assert.throws(() => read(zip({ 'a.txt': 'a' })), /没有 card\.json/)
  assert.throws(() => read(zip(CHARX).subarray(0, -30)), /不完整/)
  const large = zip({ 'card.json': Buffer.alloc(33 * 2 ** 20, ' ') })
  assert.throws(() => read(large), /最多 32 MB/)
  // The same, with a directory that says it is small.
  large.writeUInt32LE(100, large.indexOf('PK\x01\x02') + 24)
  assert.throws(() => read(large), /损坏/)
})

test('an entry too long for a cue loses nothing: it is cut between sentences, or joins the prose if constant', () => {
  const content = Array.from({ length: 1800 }, (_, index) => `第${index}级台阶上刻着一个名字。`).join('')
  const { lore, prose, count } = book({ keys: ['台阶'], content }, { constant: true, content: content.slice(0, 1500) })
  assert.equal(count, 2)
  assert.deepEqual(prose, [content.slice(0, 1500)])
  assert.equal(lore.map((entry) => entry.content).join(''), content)
  assert.ok(lore.length > 1 && lore.every((entry) => entry.content.endsWith('。')))
})

test('a book larger than a persona can hold is cut short, and says so', () => {
  const entries = Array.from({ length: 6000 }, (_, index) => ({ keys: [`键${index}`], content: '长'.repeat(300) }))
  const { files, loreEntries, dropped } = read(card({ character_book: { entries } }))
  checkFiles(files)
  assert.ok(loreEntries > 4000 && loreEntries <= 5000)
  assert.match(said(dropped), /放不下/)
})

test('any name gives an id that is a plain file name', () => {
  const names = ['../../x', 'C:\\Windows\\a', 'CON', 'README', '.hidden', '🌸', 'a.emotions', 'Ｄｒ. Who?']
  assert.deepEqual(names.map(idFor), [
    'x',
    'c-windows-a',
    'con-role',
    'readme-role',
    'hidden',
    'role',
    'a-emotions',
    'dr-who',
  ])
  fc.assert(
    fc.property(fc.string({ unit: 'binary', size: 'medium' }), (name) => isFileName(idFor(name))),
    { seed: 5, numRuns: 1000 },
  )
})

const SCRAPS = [
  ...'*“”"「（）()<>{}:：\n\0\ud83d 〔灯。/|\\',
  '{{char}}',
  '{{user}}:',
  '<START>',
  '{{random:',
  '}}',
  '@@',
  '```',
]
const scraps = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 40 }).map((some) => some.join(''))
const anything = fc.oneof(scraps, scraps, fc.array(scraps, { maxLength: 3 }), fc.jsonValue({ maxDepth: 2 }))
const fieldsNamed = (names: string) => Object.fromEntries(names.split(' ').map((name) => [name, anything]))
const entries = fc.array(
  fc.record(fieldsNamed('keys content enabled constant selective secondary_keys use_regex insertion_order extensions')),
  { maxLength: 4 },
)

test('whatever its fields hold, a card with a name becomes a persona that loads', () => {
  const fields = fieldsNamed('nickname description personality first_mes mes_example system_prompt extensions assets')
  const name = scraps.map((rest) => `禾${rest}`)
  const cards = fc.record({ ...fields, name, character_book: fc.oneof(fc.record({ entries }), anything) })
  fc.assert(
    fc.property(cards, (data) => {
      const draft = read(card(data))
      checkFiles(draft.files)
      assert.doesNotMatch(draft.name, /[\n〔{]/)
    }),
    { seed: 5, numRuns: 600 },
  )
})

test('a card with bytes changed or cut off is read or refused, and never crashes the reader', () => {
  const whole = card({ first_mes: '*抬头* “来了？”', character_book: { entries: [{ keys: ['灯'], content: '亮' }] } })
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 })
  const files = fc.constantFrom(png(['chara', whole]), bytesOf(whole), zip(CHARX))
  fc.assert(
    fc.property(files, damage, fc.option(fc.nat(500), { freq: 2 }), (file, changes, cut) => {
      const bytes = Buffer.from(file.subarray(0, cut ?? file.length))
      for (const [at, value] of changes) bytes[at % bytes.length] = value
      try {
        checkFiles(read(bytes).files)
      } catch (error) {
        if (!(error instanceof InputError)) throw error
      }
    }),
    { seed: 5, numRuns: 2000 },
  )
})

test("a lorebook with SillyTavern's field names means what it does with the specification's", () => {
  const second = { selective: true, keysecondary: ['晴'], selectiveLogic: 2 }
  const entries = {
    0: { uid: 0, key: ['雾'], content: '甲', order: 7, disable: false, ...second },
    1: { key: [], constant: true, content: '乙', disable: true },
    2: { keys: ['灯'], content: '丙', enabled: true, disable: true },
    3: { keys: [], key: ['船'], content: '丁', caseSensitive: true, probability: 50, useProbability: true },
  }
  for (const written of [{ entries }, { spec: 'lorebook_v3', data: { entries } }]) {
    const { files, dropped } = read(card({ character_book: written }))
    assert.deepEqual(JSON.parse(files.get('.json')).lore, [
      { keys: ['雾'], secondaryKeys: [], excludeKeys: ['晴'], constant: false, content: '甲', order: 7 },
      { keys: ['船'], secondaryKeys: [], constant: false, content: '丁', order: 0 },
    ])
    assert.match(said(dropped), /停用的条目：第 2 条、第 3 条.*大小写：第 4 条.*概率.*第 4 条/)
  }
  assert.match(said(read(card({ character_book: { items: [{ content: '甲' }] } })).dropped), /不是世界书/)
})

test("Pygmalion's and Oobabooga's JSON give the same persona as a card, and YAML is refused by name", () => {
  const [name, about, hello, example] = ['青禾', '灯塔的看守。', '来了？', 'You: 冷吗\n青禾: 还行']
  const v1 = { name, description: about, first_mes: hello, mes_example: example }
  const pygmalion = { char_name: name, char_persona: about, char_greeting: hello, example_dialogue: example }
  const oobabooga = { name, context: about, greeting: hello, example_dialogue: example }
  for (const same of [pygmalion, oobabooga, { ...pygmalion, ...v1 }, { ...pygmalion, description: '' }])
    assert.deepEqual(read(same), read(v1))
  assert.match(proseOf({ ...pygmalion, world_scenario: '台风夜' }), /处境\n台风夜/)
  for (const [yaml, file] of [
    ['name: 青禾\ngreeting: 来了\ncontext: |-\n  灯塔的看守。', 'download'],
    ['char_name: 青禾\nchar_persona: 看守', 'a.txt'],
    ['name: 青禾\npersonality: 寡言', 'a.YML'],
  ])
    assert.throws(() => read(yaml, file), /YAML.*Oobabooga/)
  assert.equal(read('name: 青禾\n\n你守灯塔。\ncontext: 台风夜', 'a.md').name, '青禾')
})

test('a list in a macro is parted by double colons if it has any, and else by commas', () => {
  const settled = (text: string) => withMacros(text, new Set())
  for (const macro of ['pick::茶,酒', 'random:: 茶, 酒', 'random:茶::酒', 'pick 茶::酒', 'pick::{{random:茶,酒}}::酒'])
    assert.match(settled(`{{${macro}}}`), /^[茶酒]$/, macro)
  assert.match(settled('{{pick::茶,热的::酒,温的}}'), /^(茶,热的|酒,温的)$/)
  assert.equal(settled('{{pick::茶\\,酒}}{{space}}{{roll::3d1+2}} {{roll 1d1 - 1}}'), '茶,酒 5 0')
})
