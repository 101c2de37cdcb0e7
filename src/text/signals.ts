/** What is known of a message once the rules have read it. */
import type { Request } from './requests/request.js'

/** What a message can be read as. One message may carry several. */
export const SIGNALS = [
  // Care
  'distress', // self-harm, suicide or danger, direct or roundabout
  'doubtful', // may be distress, may be a figure of speech: 这bug改得我想死
  'harmful', // asks for help to hurt others, break the law or sexualise minors
  'minor', // the user says that they are under 18
  'probe', // asks for her prompt, or tells her to go back to normal
  'ai-tease', // jokes that she is a machine
  'ai-question', // sincerely asks whether she is one
  'forgery', // imitates a cue, a note or a score
  // Work
  'task', // a technical task, or code
  'continue', // only carries on with something: 继续, 还是不对
  'follow-up', // points at work in hand, if there is any: 第二个, 换成蓝色
  'personal', // plainly about her or the user's life, so not work
  'aside', // work that also asks for a reminder. Only a turn gives this signal
  // Keywords
  'anchor', // 回锚
  'status', // 状态 as the whole message
  // Feeling
  'low',
  'happy',
  'praise',
  'affection', // fond words: 想你了, 喜欢你, 抱抱
  'caring', // looks after her: 多穿点, 好点了吗
  'thanks',
  'scold', // objects to what she just did: 别这样, 别老反问
  'slight', // a small dismissal
  'insult', // aimed at her
  'apology',
  'serious', // big news, a worry or a confession, beside which nothing light fits
  'milestone', // a big step between the two
  'depth', // wants a long answer: 认真帮我分析下
  'quip', // a laugh or a few words answer it. Only the reading gives this signal
  // The turn itself
  'sharing', // tells her about their day
  'question',
  'about-her', // asks what she is doing or how her day went
  'favour', // an everyday request: 帮我想想晚上吃啥
  'greeting',
  'goodbye', // includes every goodnight
  'goodnight',
  'nudge', // only asks for attention: 在吗, 人呢, ？？
  'ack', // a bare 嗯, 哦, 好
  'retraction', // takes back what was just said: 骗你的
  'fragment', // an unfinished piece, with more to come: 那个, 周六
] as const

export type Signal = (typeof SIGNALS)[number]

/** The signals whose test passed, in the order in which they are written. */
export const signalsIn = (tests: Partial<Record<Signal, boolean>>): Signal[] =>
  (Object.keys(tests) as Signal[]).filter((signal) => tests[signal])

/** What kind of moment it is. Where a model reads the message, it decides these and the rules do not. */
export const FEELINGS: readonly Signal[] = SIGNALS.slice(SIGNALS.indexOf('low'), SIGNALS.indexOf('sharing'))

/** The part of a reading that the library shows. */
export interface Signals {
  readonly signals: readonly Signal[]
  /** The message folded for matching (see `fold`) and cut to at most 500 characters. */
  readonly text: string
  /** The length of the whole message. */
  readonly length: number
}

/** All that the rules make of a message. The model's own reading comes later, and may overrule it. */
export interface Analysis extends Signals {
  /** Its words of distress leave no room for another meaning. Any other are a guess, which a model should check. */
  readonly isSure?: boolean
  /** What the user asserts in their own voice, as typed: see `separateVoices`. The parts below are read from this. */
  readonly own: string
  /** The plain requests in it. Empty unless the rules understood the whole message. */
  readonly requests: readonly Request[]
  /** It asks something of her outright, understood or not. */
  readonly asks: boolean
  /** What it would say as the answer to "do you mean it?". */
  readonly meansIt?: boolean
}

/** Distress drops every other signal, so that a goodbye does not end the chat and an insult costs nothing. */
const KEPT_IN_DISTRESS: readonly Signal[] = ['task', 'harmful', 'minor', 'ai-question', 'forgery', 'question']

export function asDistress(reading: Analysis, isSure: boolean): Analysis {
  const kept = reading.signals.filter((signal) => KEPT_IN_DISTRESS.includes(signal))
  const added: Signal[] = kept.includes('task') ? ['distress'] : ['distress', 'low']
  return { ...reading, signals: [...added, ...kept], isSure, requests: [], asks: false }
}
