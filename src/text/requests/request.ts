/** What a user can ask of her in plain words, the clauses in which they ask it, and the patterns that read those. */
import { languageOf } from '../../language/detect.js'
import { regex } from '../../language/notation.js'
import { mergeLanguages, PATTERNS, type Patterns } from '../../language/patterns.js'
import { splitTime, withoutLiterals } from '../time/scan.js'

/** The `when` of a quiet with no end, and of a reminder that is called off for good. */
export const ALWAYS = '*'

export interface Request {
  readonly kind:
    | 'remind' // 明天三点提醒我打电话
    | 'invite' // 八点一起看电影, which stands if she agrees
    | 'move' // 改到四点
    | 'cancel' // 不用提醒我了
    | 'done' // 今天吃过了，不用提醒我了
    | 'time' // only a time, as in answer to "when?"
    | 'quiet' // 今晚别给我发消息
    | 'busy' // 我在开车
    | 'free' // 到了
    | 'remember' // 记住我对花生过敏
    | 'name' // 叫我阿泽
    | 'bareName' // 阿泽, which is a name if she has asked for one
  /** Its purpose, or which item it means, as typed. May be empty. */
  readonly what: string
  /** Its words of time, for `readMoment`. May be empty. */
  readonly when: string
  /** It asks in so many words, so it gets an answer even if nothing can be done. */
  readonly explicit: boolean
  /** Another clause, which gave it a time or a purpose. */
  readonly from?: Clause
}

export interface Clause {
  readonly text: string
  /** Aligned with `text`, for matching. */
  readonly plain: string
  /** Its words of time, and the others. */
  readonly when: string
  readonly rest: string
}

/** Each pattern for requests, in all languages at once. */
export const SAYS = mergeLanguages(({ requests }) => requests)

/** The words that the rules add to a request, in the language of its text. */
export const wordsFor = (text: string): Patterns['requestWords'] => PATTERNS[languageOf(text)].requestWords

/** A space ends a Chinese clause, but not an English one. */
const CLAUSE = /(?:[^\s,。!?;~…]|(?<=[a-z\d'’.]) +|(?<=\S) +(?=[a-z\d]))+\??/g
const FULL_STOP = regex('g')`(?<!${SAYS.abbreviation})\.(?=\s|$)`

export const clauseOf = (text: string): Clause => ({ text, plain: withoutLiterals(text), ...splitTime(text) })

/** A clause that is only a time stays with the next: 明天 下午三点 叫我. */
export function clausesOf(message: string): Clause[] {
  const found: Clause[] = []
  for (const { 0: whole, index } of withoutLiterals(message).replace(FULL_STOP, ';').matchAll(CLAUSE)) {
    const text = message.slice(index, index + whole.length).trim()
    const last = found.at(-1)
    if (last?.rest === '') found[found.length - 1] = clauseOf(`${last.text} ${text}`)
    else found.push(clauseOf(text))
  }
  return found
}

const LEADING = regex('i')`^(?:[\s,，:：]|${SAYS.beforePurpose})+`
const TRAILING = regex('i')`(?:[\s,，.。?？!！~]|${SAYS.afterPurpose})+$`

/** A purpose without the politeness round it. */
export const trimmed = (what: string): string => what.replace(LEADING, '').replace(TRAILING, '')
