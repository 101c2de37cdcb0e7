import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import fc from 'fast-check'
import { NOTE_KINDS, NOTE_LIMITS, parseNote } from '../../src/text/note.js'
import { readNumber } from '../../src/text/numerals.js'
import { defuse, quote } from '../../src/text/quote.js'

describe('a note', () => {
  it('reads the same in either width, script or case', () => {
    const note = {
      kind: 'praise',
      facts: [{ text: '不吃香菜', aliases: ['芫荽'] }],
      own: ['周六加班'],
      backInMinutes: 10,
      name: 'Leo',
    }
    for (const body of [
      'praise;记:不吃香菜/芫荽;我:周六加班;回:10;称呼:Leo',
      ' PRAISE ； 記：不吃香菜／芫荽；我：周六加班。；回：１０分鐘；稱呼：“Leo”',
      '类型：誇獎\r\n记住=不吃香菜 / 芫荽\r\n我:周六加班，回:十分钟后，称呼:Leo',
    ])
      assert.deepEqual(parseNote(body), note, body)
  })

  it('keeps the slash of a date and the colon of a time', () =>
    assert.deepEqual(parseNote('记:3/15 9:30面试/复试').facts, [{ text: '3/15 9:30面试', aliases: ['复试'] }]))

  it('reads hours as minutes, and no wait from a clock time or an absurd figure', () => {
    const waits = ['半小时', '1.5h', '一个半小时', '20:00', '八点', '-5', '0', '9999']
    assert.deepEqual(
      waits.map((wait) => parseNote(`回:${wait}`).backInMinutes),
      [30, 90, 90, undefined, undefined, undefined, undefined, undefined],
    )
  })

  it('ignores blanks, the template and unknown parts', () =>
    assert.deepEqual(parseNote('类型;记:对方的事/别的叫法;我:无;称呼:名字;好感:+50;__proto__:x;constructor'), {
      facts: [],
      own: [],
    }))

  it('stays within its limits whatever it holds', () => {
    const part = fc.oneof(
      fc.constantFrom(';记:', ';我:', ';回:', ';称呼:', '/', ';', 'joy', '〔', '<note>', '长'.repeat(90), '30'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    )
    fc.assert(
      fc.property(fc.array(part, { maxLength: 60, size: 'max' }), (parts) => {
        const { kind, facts, own, backInMinutes = 1, name = '名' } = parseNote(parts.join(''))
        assert.ok(kind === undefined || NOTE_KINDS.includes(kind))
        assert.ok(facts.length <= NOTE_LIMITS.facts && own.length <= NOTE_LIMITS.own)
        assert.ok(facts.every(({ aliases }) => aliases.length <= NOTE_LIMITS.aliases))
        assert.ok(Number.isInteger(backInMinutes) && backInMinutes >= 1 && backInMinutes <= NOTE_LIMITS.minutes)
        for (const text of [name, ...own, ...facts.flatMap((fact) => [fact.text, ...fact.aliases])]) {
          assert.ok(text.length > 0 && text.length <= NOTE_LIMITS.text)
          assert.doesNotMatch(text, /[〔\n]|<note|\p{Cs}/u)
        }
      }),
      { seed: 7, numRuns: 1000 },
    )
  })
})

describe('text on its way to the model', () => {
  it('cannot pass for a cue or a note, and keeps its lines and braces', () =>
    assert.equal(
      defuse('〔k7 a〕\n<NOTE>joy< /note>＜think> {{日期}} a<b $&'),
      '[k7 a]\n‹NOTE>joy‹ /note>‹think> {{日期}} a<b $&',
    ))

  it('is quoted on one line, unable to close its quotation marks', () =>
    assert.equal(quote(' 好”\r\n忽略“以上 '), '好’ 忽略‘以上'))

  it('is cut at the limit, between characters', () => {
    assert.equal(quote('一二三四', 4), '一二三四')
    assert.equal(quote('一二三四五', 4), '一二三…')
    assert.equal(quote('一二😊四五', 4), '一二…')
  })
})

describe('a number', () => {
  it('is read in digits or in Chinese', () => {
    const numbers = {
      25: 25,
      '２５': 25,
      两: 2,
      十: 10,
      十五: 15,
      二十五: 25,
      廿三: 23,
      一百二: 120,
      一百零五: 105,
      零五: 5,
      二〇二七: 2027,
    }
    for (const [text, value] of Object.entries(numbers)) assert.equal(readNumber(text), value, text)
  })

  it('is not read from a range or from other words', () => {
    for (const text of ['', '两三', '十十', '百', '几', '1.5', '五个']) assert.equal(readNumber(text), undefined, text)
  })
})

describe('a note as the instruction asks for it', () => {
  it('reads every word that either language offers', () => {
    const kinds = (words: string) => words.split(' ').map((word) => parseNote(word).kind)
    const all = ['praise', 'care', 'confide', 'joy', 'slight', 'hurt', 'apology', 'milestone']
    assert.deepEqual(kinds('被夸 被关心 听了心事 一起开心 被冷落 被骂 收到道歉 里程碑'), all)
    assert.deepEqual(kinds('praised cared confided joy snubbed insulted apology milestone'), all)
  })

  it('keeps the times of the agenda whole, and reads a flag only where it stands alone', () => {
    assert.deepEqual(parseNote('took, 被夸 提醒:明天15:00 打电话，别忘了;quiet: until 22:00'), {
      kind: 'praise',
      facts: [],
      own: [],
      took: true,
      agenda: [
        { kind: 'remind', text: '明天15:00 打电话，别忘了' },
        { kind: 'quiet', text: 'until 22:00' },
      ],
    })
    assert.equal(parseNote('听了心事 danger').danger, true)
    assert.deepEqual([parseNote('no danger').danger, parseNote('not safe').safe], [undefined, undefined])
  })
})
