import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import fc from 'fast-check'
import { tidyReply } from '../../../src/text/tidy/index.js'
import { renderBubbles, splitRendered } from '../../../src/text/tidy/render.js'

const RUNS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 1500) }
const SPEECH = ['好呀', '今天食堂的人特别多', '你吃了没', '周五(15号)行', '12.5元', '18:30见', '1,000块', 'ok啦']
const MARKUP = [
  ...'（）()【】[]〔〕“”「」"*_~`#>-|\\<：:，,。.！？… \n\r',
  ...['**', '~~', '```', '```\n', '- ', '1. ', '笑', '歪头', '她笑着说：', '林夏', '小雨：', '[图片：', '[捂脸]', '😊'],
  ...['<think>', '</think>', '<note>', '</note>', '<no', 'took;', '回:', 'https://example.com/a', 'k7 '],
]
const messy = fc.oneof(
  {
    weight: 5,
    arbitrary: fc
      .array(fc.constantFrom(...SPEECH, ...MARKUP), { maxLength: 30, size: 'max' })
      .map((all) => all.join('')),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
)
const options = fc.constantFrom({}, { names: ['林夏'], cue: '〔k7 12:10 食堂排队。30字左右〕' })

describe('the guard, on any text', () => {
  it('changes nothing the second time', () =>
    fc.assert(
      fc.property(messy, options, (text, given) => {
        const { bubbles } = tidyReply(text, given)
        assert.deepEqual(tidyReply(bubbles.join('\n'), given), { bubbles })
      }),
      RUNS,
    ))

  it('gives trimmed bubbles that survive rendering', () =>
    fc.assert(
      fc.property(messy, (text) => {
        const { bubbles } = tidyReply(text)
        assert.ok(bubbles.every((bubble) => bubble !== '' && bubble === bubble.trim()))
        assert.deepEqual(splitRendered(renderBubbles(bubbles)), bubbles)
      }),
      RUNS,
    ))

  it('keeps every spoken word, in order, whatever stands between them', () => {
    const between = fc.constantFrom(
      '，',
      '。',
      '！',
      '\n',
      ' ',
      '（叹气）',
      '，*歪头* ',
      '<think>嗯</think>，',
      '\n<note>took</note>',
    )
    const words = (text: string): string => text.replace(/[\s，。！]/g, '')
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...SPEECH), between)), (parts) => {
        const { bubbles } = tidyReply(parts.flat().join(''))
        assert.equal(words(bubbles.join('')), parts.map(([said]) => said).join(''))
      }),
      RUNS,
    )
  })

  it('gets through a long run of anything that opens', () => {
    for (const unit of ['（', '(', '【', '[', '*', '“', '〔', '<think>', '<note>', '[图片：'])
      assert.match(tidyReply(`到了\n${unit.repeat(100_000)}`).bubbles[0] ?? '', /^到了$/, unit)
  })
})
