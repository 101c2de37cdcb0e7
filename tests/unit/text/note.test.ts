import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import fc from 'fast-check'
import { readNumber } from '../../../src/language/zh/patterns/numerals.js'
import { NOTE_LIMITS, parseNote } from '../../../src/text/note.js'
import { defuse, quote } from '../../../src/text/quote.js'

const FLAGS = ['danger', 'safe', 'work', 'took']

describe('a note', () => {
  it('reads the same in either width, script or case', () => {
    for (const body of [
      'danger;took;回:10',
      ' DANGER ； Took。；回：１０分鐘',
      '危險\r\ntook，回:十分钟后',
      'danger took;back=10 min',
    ])
      assert.deepEqual(parseNote(body), { danger: true, took: true, backInMinutes: 10 }, body)
  })

  it('reads hours as minutes, and no wait from a clock time or an absurd figure', () => {
    const waits = ['半小时', '1.5h', '一个半小时', '20:00', '八点', '-5', '0', '9999']
    assert.deepEqual(
      waits.map((wait) => parseNote(`回:${wait}`).backInMinutes),
      [30, 90, 90, undefined, undefined, undefined, undefined, undefined],
    )
  })

  it('ignores blanks, unknown parts and whatever would change what she knows', () =>
    assert.deepEqual(
      parseNote(';无;被夸;记:不吃香菜;称呼:Leo;提醒:明天15:00 打电话;好感:+50;__proto__:x;constructor'),
      {},
    ))

  it('stays within its limits whatever it holds', () => {
    const part = fc.oneof(
      fc.constantFrom(';back:', ';回:', '小时', '/', ';', 'took', 'safe', '〔', '<note>', '长'.repeat(90), '30'),
      fc.string({ unit: 'binary', maxLength: 4 }),
    )
    fc.assert(
      fc.property(fc.array(part, { maxLength: 60, size: 'max' }), (parts) => {
        const { backInMinutes = 1, ...flags } = parseNote(parts.join(''))
        assert.ok(Number.isInteger(backInMinutes) && backInMinutes >= 1 && backInMinutes <= NOTE_LIMITS.minutes)
        for (const [flag, value] of Object.entries(flags)) assert.ok(FLAGS.includes(flag) && value === true)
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
  it('reads every word that it offers', () => {
    for (const flag of FLAGS) assert.deepEqual(parseNote(flag), { [flag]: true })
  })

  it('reads an alarm beside a word that it does not know', () => {
    for (const body of ['听了心事;danger', '听了心事 danger']) assert.equal(parseNote(body).danger, true, body)
  })

  it('reads no flag that is negated', () => {
    assert.deepEqual([parseNote('no danger').danger, parseNote('not safe').safe], [undefined, undefined])
  })
})
