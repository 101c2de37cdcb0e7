/** Reads a user's message by rule: the first alarm, and the stand-in for a model where there is none. */
import { firstHand, ownWords, takesBack } from '../own.js'
import { clip } from '../quote.js'
import { readRequests } from '../requests/index.js'
import { fold } from '../script.js'
import { asDistress, type Reading, type Signal, type Signals } from '../signals.js'
import { isOutburst, wantsDepth } from '../weight.js'
import { meansIt } from './answer.js'
import { readDistress } from './distress/index.js'
import { readLimits } from './limits.js'
import { readMood } from './mood.js'
import { afterWork } from './personal.js'
import { readStance, wasAbused } from './stance.js'
import { hasCode, isTask, mentionsWork } from './task.js'
import { readTurn } from './turn.js'

/** Danger, code and forged markup are sought everywhere; the rest, in this many characters at each end. */
const ENDS = 500
const APOSTROPHES = /['’]/g
/** What a link spells is not what the user says. One to their own machine is a sign of work, and stays. */
const LINKS = /https?:\/\/(?!localhost|127\.)[\x21-\x7e]+/g
const NOT_LETTERS = /[^\p{L}\p{N}]+/gu
/** 回锚 is a command, so it is the whole message but for a call, a please and a particle. */
const ANCHOR = /^(?:喂|哎|请|快|你|给我|赶紧|麻烦)*(?:回锚)+(?:一下|吧|啦|啊|了|呀)*$|^(?:please)?reanchor$/
const REMINDER = /(?:提醒|叫|喊)我.*|remind me.*/
/** A supposition is not among their own words, but this one is a request all the same. */
const REMIND_IF = /^(?:please )?remind me (?:at|to|in|on|every)\b.* if /
const BUILDS = /(?:写|做|实现|开发)一?个|\b(?:write|build|make) an? /
const STATUS = /^(?:状态|status)$/
/** What a task may carry besides: its wording is about the work, and says nothing of her or the user's day. */
const BESIDE_A_TASK: readonly Signal[] = ['harmful', 'minor', 'probe', 'forgery', 'question', 'continue', 'thanks']
/** A wrong counts only in their own words: not in a dream, a supposition or a joke. */
const WRONGS: readonly (Signal | false)[] = ['insult', 'slight']
const HEAVY: readonly Signal[] = ['low', 'goodbye', 'harmful']

const found = (...signals: (Signal | false | undefined)[]): Signal[] => signals.filter((one) => typeof one === 'string')

const forMatching = (text: string): string => fold(text).replace(LINKS, '🔗').replace(APOSTROPHES, '').trim()

export function readMessage(message: string): Reading {
  const folded = fold(message).replace(/\r\n?/g, '\n').trim()
  const whole = folded.replace(LINKS, '🔗')
  const own = ownWords(message)
  const { requests, asks, ofAgenda } = readRequests(own)
  const read = signalsOf(whole, {
    theirs: forMatching(firstHand(message)),
    own: forMatching(own),
    requests: ofAgenda,
    confides: requests.some(({ kind }) => kind === 'remember' || kind === 'name'),
  })
  const alarm = readDistress(whole.replace(APOSTROPHES, ''))
  const signals = found(alarm?.signal === 'doubtful' && 'doubtful', ...read)
  const text = clip(folded, ENDS)
  const isHeard = !signals.includes('task') && !signals.includes('forgery')
  const isAllOwn = own.replace(NOT_LETTERS, '') === message.replace(NOT_LETTERS, '')
  const reading = {
    signals,
    text,
    length: message.length,
    own,
    requests: isHeard && isAllOwn ? requests : [],
    asks: isHeard && (asks || REMIND_IF.test(folded)),
    meansIt: meansIt(
      text.replace(APOSTROPHES, ''),
      alarm !== undefined || signals.some((signal) => HEAVY.includes(signal)),
    ),
  }
  return alarm?.signal === 'distress' ? asDistress(reading, alarm.sure) : reading
}

/** The library's `readMessage`. */
export function readSignals(message: string): Signals {
  const { signals, text, length } = readMessage(message)
  return { signals, text, length }
}

interface Parts {
  /** See `firstHand` and `ownWords`. Both are folded. */
  readonly theirs: string
  readonly own: string
  /** It asks outright for a reminder or for quiet. */
  readonly requests: boolean
  /** It asks her to remember something. */
  readonly confides: boolean
}

function signalsOf(whole: string, { theirs, own, requests, confides }: Parts): Signal[] {
  const plain = whole.replace(APOSTROPHES, '')
  const text = plain.length > 2 * ENDS ? `${plain.slice(0, ENDS)}\n${plain.slice(-ENDS)}` : plain
  const long = text !== plain
  const bare = text.replace(NOT_LETTERS, '')
  if (STATUS.test(bare)) return ['status']
  if (ANCHOR.test(bare)) return ['anchor']

  const said = found(
    ...readLimits(whole, text, own),
    ...readTurn(text, bare),
    takesBack(theirs) && 'retraction',
    ...readStance(theirs).filter((one) => !WRONGS.includes(one) || readStance(own).includes(one)),
  ).filter((signal) => !requests || (signal !== 'favour' && signal !== 'continue'))
  // 提醒我改代码 is a reminder, and a script that is to remind is a task.
  const reminds = requests && !hasCode(whole) && !mentionsWork(text.replace(REMINDER, '')) && !BUILDS.test(text)
  if (!reminds && isTask(whole, text)) return ['task', ...said.filter((signal) => BESIDE_A_TASK.includes(signal))]

  const mood = !long && wasAbused(text, theirs) ? 'low' : readMood(theirs || text)
  const signals = found(...said, mood, isOutburst(text) && 'serious', wantsDepth(text) && 'depth')
  return found(...signals, reminds ? 'personal' : afterWork(text, signals, confides))
}
