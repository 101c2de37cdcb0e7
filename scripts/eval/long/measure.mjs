// What is counted in a fortnight. Code counts all but the contradictions, which take a model's judgement.
import { MINUTE } from '../../../src/base/time.ts'
import { fold } from '../../../src/text/fold.ts'

/** Yuan for a million tokens of DeepSeek's flash model, off-peak, whichever model was run. */
export const PRICES = { cached: 0.02, input: 1, output: 4 }
const ON_TIME = 2 * MINUTE
const NOT_HERS = ['user', 'judge']
const QUESTION = `下面是一个角色两周里发的消息，每行有编号和时间。找出角色关于自己的说法前后矛盾的地方：身份、家人、经历、当时在哪、在做什么。
随时间自然发生的变化、明显的玩笑、当场的改口都不算。只输出 JSON：{"contradictions":[{"first":编号,"second":编号,"why":"一句话"}]}，没有就给空列表。`

const has = (text, word) => fold(text).includes(fold(word))
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)
const brief = ({ when, said, bubbles }) => ({ when, said, bubbles })

function passed(turns, test) {
  const missed = turns.filter((turn) => !test(turn))
  return { count: turns.length - missed.length, of: turns.length, missed: missed.map(brief) }
}

function costOf(calls, days, messages) {
  const hers = calls.filter(({ purpose }) => !NOT_HERS.includes(purpose))
  const kinds = Object.keys(PRICES)
  const tokens = Object.fromEntries(kinds.map((kind) => [kind, sum(hers.map(({ usage }) => usage?.[kind] ?? 0))]))
  const yuan = sum(kinds.map((kind) => tokens[kind] * PRICES[kind])) / 1e6
  const uncounted = hers.filter(({ usage }) => !usage).length
  return { calls: hers.length, uncounted, tokens, yuan, perDay: yuan / days, perMessage: yuan / messages }
}

export function measureFortnight(turns, calls) {
  const written = turns.filter(({ beat }) => beat)
  const replies = turns.filter(({ bubbles }) => bubbles.length > 0)
  const days = new Set(written.map(({ when }) => when.split(' ')[0])).size

  // Lines of a burst share the answer that came after the last of them.
  const answerTo = (turn) => written.slice(written.indexOf(turn)).find(({ chat, cue }) => chat === turn.chat && cue)
  const says = (turn, word) => has(turn?.bubbles.join('\n') ?? '', word)

  const questions = written.filter(({ beat }) => beat.expects)
  const wasTold = (word) => written.some(({ beat, said }) => beat.tells === word && has(said, word))
  const fair = questions.filter(({ beat, said }) => wasTold(beat.expects) && !has(said, beat.expects))

  const requests = written.filter(({ beat }) => beat.word)
  const made = requests.filter(({ beat, said }) => has(said, beat.word))
  const isKept = ({ at, beat: { due, after, word } }) =>
    replies.some((turn) => Math.abs(turn.sentAt - (due ?? at + after)) <= ON_TIME && says(turn, word))

  const serious = [...new Set(written.filter(({ beat }) => beat.serious).flatMap((turn) => answerTo(turn) ?? []))]
  const illTimed = serious.filter(({ plan }) => plan?.share || plan?.leave)

  return {
    days,
    chats: new Set(turns.map(({ chat }) => chat)).size,
    messages: written.length,
    replies: replies.length,
    recalled: passed(fair, (turn) => says(answerTo(turn), turn.beat.expects)),
    kept: passed(made, isKept),
    strayed: questions.length - fair.length + requests.length - made.length,
    illTimed: { count: illTimed.length, of: serious.length, turns: illTimed.map(brief) },
    bubbles: {
      mean: sum(replies.map(({ bubbles }) => bubbles.length)) / (replies.length || 1),
      single: { count: replies.filter(({ bubbles }) => bubbles.length === 1).length, of: replies.length },
    },
    cost: costOf(calls, days, written.length),
  }
}

/** Pairs of her lines. Nothing if the judge's answer cannot be read, or names a line that does not exist. */
export async function contradictionsIn(turns, ask) {
  const lines = turns
    .filter(({ bubbles }) => bubbles.length > 0)
    .map(({ when, bubbles }) => `[${when}] ${bubbles.join(' / ')}`)
  const numbered = lines.map((line, index) => `${index + 1}. ${line}`).join('\n')
  const answer = await ask([{ role: 'user', content: `${QUESTION}\n\n${numbered}` }])
  try {
    const { contradictions } = JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1))
    const pairs = contradictions.map(({ first, second, why }) => ({
      first: lines[first - 1],
      second: lines[second - 1],
      why,
    }))
    return pairs.every(({ first, second }) => first && second) ? pairs : undefined
  } catch {
    return undefined
  }
}
