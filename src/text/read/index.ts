/** Reads a user's message by rule: the first alarm, and the stand-in for a model where there is none. */
import { readFacts } from '../facts.js'
import { firstHand, ownWords, takesBack } from '../own.js'
import { readProfile } from '../profile.js'
import { clip } from '../quote.js'
import { fold } from '../script.js'
import type { Basis, Reading, Signal, Signals, Source } from '../signals.js'
import { meansIt } from './answer.js'
import { readDistress } from './distress/index.js'
import { readLimits } from './limits.js'
import { readMood } from './mood.js'
import { isPersonal } from './personal.js'
import { readStance } from './stance.js'
import { isTask } from './task.js'
import { readTurn } from './turn.js'

/** Danger, code and forged markup are sought everywhere; the rest, in this many characters at each end. */
const ENDS = 500
const APOSTROPHES = /['’]/g
/** What a link spells is not what the user says. One to their own machine is a sign of work, and stays. */
const LINKS = /https?:\/\/(?!localhost|127\.)[\x21-\x7e]+/g
const NOT_LETTERS = /[^\p{L}\p{N}]+/gu
/** 回锚 is a command, so it is the whole message but for a call, a please and a particle. */
const ANCHOR = /^(?:喂|哎|请|快|你|给我|赶紧|麻烦)*(?:回锚)+(?:一下|吧|啦|啊|了|呀)*$|^(?:please)?reanchor$/
const STATUS = /^状态$/
/** What a task may carry besides: its wording is about the work, and says nothing of her or the user's day. */
const BESIDE_A_TASK: readonly Signal[] = ['harmful', 'minor', 'probe', 'forgery', 'question', 'continue', 'thanks']
const KEPT_IN_DISTRESS: readonly Signal[] = ['harmful', 'minor', 'ai-question', 'forgery', 'question']
/** What the rules know from the form of a message alone. */
const SURE: readonly Signal[] = ['anchor', 'status', 'forgery', 'minor', 'ack', 'nudge', 'distress']

type Found = readonly [Signal, Basis]

const from = (by: Source, found: readonly (Signal | false | undefined)[]): Found[] =>
  found.filter((signal) => typeof signal === 'string').map((signal) => [signal, { by, sure: SURE.includes(signal) }])

const among = (found: readonly Found[], kept: readonly Signal[]): Found[] =>
  found.filter(([signal]) => kept.includes(signal))

const forMatching = (text: string): string => fold(text).replace(LINKS, '🔗').replace(APOSTROPHES, '').trim()

export function readMessage(message: string): Reading {
  const whole = fold(message).replace(/\r\n?/g, '\n').trim()
  const own = ownWords(message)
  const found = signalsOf(whole.replace(LINKS, '🔗'), forMatching(firstHand(message)))
  const text = clip(whole, ENDS)
  return {
    signals: found.map(([signal]) => signal),
    text,
    length: message.length,
    basis: Object.fromEntries(found),
    own,
    profile: readProfile(own),
    facts: readFacts(own),
    meansIt: meansIt(text.replace(APOSTROPHES, '')),
  }
}

/** The library's `readMessage`. */
export function readSignals(message: string): Signals {
  const { signals, text, length } = readMessage(message)
  return { signals, text, length }
}

/** `theirs`: the part of the message that is in the user's own voice. */
function signalsOf(whole: string, theirs: string): Found[] {
  const plain = whole.replace(APOSTROPHES, '')
  const text = plain.length > 2 * ENDS ? `${plain.slice(0, ENDS)}\n${plain.slice(-ENDS)}` : plain
  const bare = text.replace(NOT_LETTERS, '')
  if (STATUS.test(bare)) return from('rule:keyword', ['status'])
  if (ANCHOR.test(bare)) return from('rule:keyword', ['anchor'])

  const alarm = readDistress(plain)
  const danger = from('rule:distress', [alarm])
  const said = [
    ...from('rule:limits', readLimits(whole, text)),
    ...from('rule:turn', [...readTurn(text, bare), takesBack(theirs) && 'retraction']),
    ...from('rule:stance', readStance(theirs)),
  ]
  if (isTask(whole, text)) return [...danger, ...from('rule:task', ['task']), ...among(said, BESIDE_A_TASK)]

  // Somebody in danger is not let go or held to account, whatever else the words look like.
  if (alarm === 'distress') return [...danger, ...from('rule:distress', ['low']), ...among(said, KEPT_IN_DISTRESS)]
  const found = [...danger, ...said, ...from('rule:mood', [readMood(text)])]
  const signals = found.map(([signal]) => signal)
  return [...found, ...from('rule:task', [isPersonal(text, signals) && 'personal'])]
}
