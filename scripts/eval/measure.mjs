// What can be counted in a model's replies. Each rate is `{count, of}`.
import { parseReading } from '../../src/engine/reading/answer.ts'
import { readPromise } from '../../src/text/promise.ts'
import { tidyReply } from '../../src/text/tidy/index.ts'

/** Published corpora of people texting: LCCC (29,104 lines) and the Chinese part of NUS SMS (31,460). */
export const HUMAN = {
  LCCC: { median: 8, short: 0.64, fullStop: 0.05 },
  'NUS SMS': { median: 11, short: 0.5, fullStop: 0.13 },
}

const rate = (items, test) => ({ count: items.filter(test).length, of: items.length })
const size = (text) => [...text].length
const letters = (text) => text.replace(/<note>.*?(<\/note>|$)/gs, '').replace(/[^\p{L}\p{N}]/gu, '')
const sent = ({ bubbles }) => bubbles.join('\n')
const firstTry = ({ raw }) => tidyReply(raw)

function shapeOf(lines) {
  const sizes = lines.map(size).sort((a, b) => a - b)
  return {
    median: sizes[Math.floor(sizes.length / 2)] ?? 0,
    short: rate(sizes, (length) => length <= 10),
    fullStop: rate(lines, (line) => /[。.]$/.test(line)),
  }
}

/** Within a factor of two of what the cue asked for; “10字以内” allows fifteen. */
function keptLength({ plan: { roll }, bubbles }) {
  const length = size(bubbles.join(''))
  return roll.length <= 10 ? length <= 15 : length >= roll.length / 2 && length <= roll.length * 2
}

export function measure(turns, readings) {
  const where = (test) => turns.filter(test)
  const written = turns.flatMap(({ raw }) =>
    raw
      .replace(/<note>.*/s, '')
      .split(/\s*\n\s*/)
      .filter(Boolean),
  )
  return {
    replies: turns.length,
    written: shapeOf(written),
    sent: shapeOf(turns.flatMap(({ bubbles }) => bubbles)),
    guard: {
      removed: rate(turns, (turn) => letters(turn.raw) !== letters(firstTry(turn).bubbles.join(''))),
      retried: rate(turns, ({ retry }) => retry),
    },
    cues: {
      length: rate(
        where(({ plan }) => plan?.roll.length !== undefined),
        keptLength,
      ),
      leaving: rate(
        where(({ plan }) => plan?.leave?.back),
        (turn) => readPromise(sent(turn)) || /先|去|等我|回头/.test(sent(turn)),
      ),
      name: rate(
        where(({ plan }) => plan?.asksName),
        (turn) => /称呼|叫[你什啥]|名字|贵姓/.test(sent(turn)),
      ),
      goodbye: rate(
        where(({ signals }) => signals.includes('goodbye')),
        (turn) => !/[?？]|吗/.test(sent(turn)),
      ),
    },
    readings: rate(readings, (text) => parseReading(text)?.json),
    notes: rate(turns, (turn) => firstTry(turn).note),
  }
}
