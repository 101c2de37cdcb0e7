/** Which facts of her life a message asks about. */
import { addDays, weekdayOf } from '../../base/time.js'
import { fold } from '../../text/script.js'
import { inChinese } from '../../text/time/english.js'
import type { Scene } from '../scene.js'
import { dayAround, type LivedDay, livedDay, routineDate } from './clock.js'
import { type Fact, factsOf, isMeal, type Meal } from './facts.js'
import { type Thread, threadsAt } from './stories.js'

const QUESTION = /[?啥吗么嘛呢咋哪]|怎样|如何|[没不]有?[啊呀]?$|(.)[不没]\1/
/** Lets most messages skip the rest. */
const ANY_QUESTION = /[?啥吗么嘛呢咋哪怎何没不]|\b(?:how|what|any)/
/** What may stand between 你, or the start of a clause, and a question about her day: not 猫能, 喜欢 or 考试. */
const LEAD_IN =
  '(?:大?[今昨前][天儿晚日早]个?|[早晚]上|早晨|[上中下晌]午|(?:[上这]个?)?(?:周|星期|礼拜)[一二三四五六日天末]|[早午晚中][饭餐]|早点|一天|白天|刚才|刚刚|现在|上班|工作|公司|单位|放假|食堂|有没有|话说|对了|所以|到底|[那都又在有是还诶哎的 ,])*'
const opening = (question: string): RegExp => new RegExp(`(?:^|你)${LEAD_IN}(?:${question})`)
const FOOD = opening(
  '吃(?:的|了|过|点|些|得|完)*是?(?:啥|什么|嘛|[早午晚中]?[饭餐]|没|吗|么|不|怎|咋|\\?)|[早午晚中][饭餐](?:是?啥|是?什么|呢|好吃|怎|咋)',
)
const DOINGS = opening(
  '[干做忙玩](?:了|的|些|点)*(?:啥|什么|嘛)(?!工作|的)|去哪|过[得的]|忙不忙|忙吗|累不累|累吗|顺利|(?:啥|什么)(?:新鲜|好玩的)?事|(?:[今昨][天儿]|上班|工作|周末|[上下]午)(?:怎么?样|咋样|如何|还好)',
)
/** Without one of these, 在干嘛 asks about this minute, which the slot answers. */
const A_DAY = /[今昨前][天儿晚日]|[上下]午|周|星期|礼拜|上班|工作|公司|单位|放假|一天|白天/
/** A request for ideas. */
const ADVICE = /[啥么](?:比较)?好[呢啊呀?]*$/
/** Asks how something has gone, as opposed to merely naming it. */
const PROGRESS =
  /怎么?样|咋样|如何|后来|最近|结果|下文|[了着过到][吗没么]|还.{1,4}[吗么不]|呢\??$|(?:咋|怎么)了|\?|\b(?:yet|going|news)\b/
const AHEAD = /明[天早晚儿]|(?<!然)后天|下(?:周|个?星期)/
/** 周末干嘛 asks about the coming one, unless something marks it as past. */
const WEEKDAY = /(上个?)?(?:周|星期|礼拜)([一二三四五六日天末])/
const PAST = /[了的得过]|怎么?样|咋样|上个?(?:周|星期|礼拜)/
const ENDEARMENT = /宝贝|宝宝|亲爱的|您/g
const MEAL_WORDS: readonly (readonly [Meal, RegExp])[] = [
  ['breakfast', /早[上饭餐晨点]|[今昨]早/],
  ['lunch', /中[午饭餐]|午[饭餐]|晌午/],
  ['dinner', /晚[上饭餐]|[今昨前]晚/],
]
const WHEN = /大?[今昨前][天儿晚早]|[早晚]上|[上中下]午|[早午晚]饭/g
const MOST_ANSWERS = 3
/** A question for her comes at the end of a long message. */
const LONGEST_READ = 120

/** English questions about her day, and the Chinese ones that are answered in the same way. */
const IN_CHINESE: readonly (readonly [RegExp, string])[] = [
  [/\bwhat\b.*\b(?:you|u)\b.*\bbreakfast|\b(?:have|did) (?:you|u) (?:had|have|eaten|eat) breakfast/, '早饭吃的啥'],
  [/\bwhat\b.*\b(?:you|u)\b.*\blunch|\b(?:have|did) (?:you|u) (?:had|have|eaten|eat) lunch/, '午饭吃的啥'],
  [/\bwhat\b.*\b(?:you|u)\b.*\b(?:dinner|supper)|\b(?:have|did) (?:you|u) (?:had|have|eaten|eat) dinner/, '晚饭吃的啥'],
  [/\b(?:have|did) (?:you|u) (?:eaten|eat)\b/, '吃了吗'],
  [
    /\bhow(?:['’]?s| is| was| has) (?:your day|work|your shift)|\bwhat did (?:you|u) (?:do|get up to)\b/,
    '一天过得怎样',
  ],
]

export type Answer =
  | { readonly kind: 'fact'; readonly fact: Fact; readonly date: string }
  | { readonly kind: 'notYet'; readonly meal: Meal }
  | { readonly kind: 'story'; readonly thread: Thread }

/** What an answer gives away. */
export const keysOf = (answer: Answer): number[] =>
  answer.kind === 'notYet' ? [] : [answer.kind === 'fact' ? answer.fact.key : answer.thread.latest.key]

function dayMeant(text: string, scene: Scene): LivedDay {
  const today = routineDate(scene)
  const back = (days: number): LivedDay => livedDay(addDays(today, -days), scene)
  if (/大前天/.test(text)) return back(3)
  if (/前[天晚]/.test(text)) return back(2)
  if (/昨/.test(text)) return back(1)
  const [, last, name] = WEEKDAY.exec(text) ?? []
  if (name) {
    const [now, then] = [(weekdayOf(today) + 6) % 7, { 天: 6, 末: 5 }[name] ?? '一二三四五六日'.indexOf(name)]
    return back(last ? now + 7 - then : (now + 7 - then) % 7)
  }
  // Until she has got up, "today" is still the day that she has just lived.
  const day = dayAround(scene.at, scene)
  return scene.at < day.slot.sleep.endsAt ? livedDay(addDays(day.date, -1), scene) : day
}

function dayAnswers(text: string, scene: Scene): Answer[] {
  const aboutFood = FOOD.test(text)
  if (!aboutFood && !(DOINGS.test(text) && A_DAY.test(text))) return []
  if (ADVICE.test(text) || AHEAD.test(text) || (WEEKDAY.test(text) && !PAST.test(text))) return []
  const day = dayMeant(text, scene)
  const facts = factsOf(day, scene).filter(({ topic }) => isMeal(topic) === aboutFood)
  const named = MEAL_WORDS.filter(([, words]) => aboutFood && words.test(text)).map(([topic]) => topic)
  const past = facts.filter(({ at }) => at <= scene.at)
  const wholeDay = !aboutFood || /[今昨前][天儿]/.test(text)
  // A bare 吃了吗 means the meal nearest to now, eaten or not.
  const nearest = [...facts].sort((a, b) => Math.abs(a.at - scene.at) - Math.abs(b.at - scene.at)).slice(0, 1)
  const meant =
    named.length > 0 ? facts.filter(({ topic }) => named.some((meal) => meal === topic)) : wholeDay ? past : nearest
  return meant.flatMap((fact): Answer[] => {
    if (fact.at <= scene.at) return [{ kind: 'fact', fact, date: day.date }]
    return isMeal(fact.topic) ? [{ kind: 'notYet', meal: fact.topic }] : []
  })
}

/** 我姥姥怎么了 is about the user's own grandmother. */
function asksAfter(key: string, text: string): boolean {
  const index = text.indexOf(key)
  return (
    index >= 0 &&
    !/我[^你]{0,4}$|\b(?:my|our) (?:\w+ )?$/.test(text.slice(0, index)) &&
    PROGRESS.test(text.slice(index))
  )
}

/** What she must keep to in answering a folded message. Nothing is given before its hour. */
export function answersTo(text: string, scene: Scene): readonly Answer[] {
  if (!ANY_QUESTION.test(text)) return []
  if (text.length > LONGEST_READ) return answersTo(text.slice(-LONGEST_READ), scene)
  const english = IN_CHINESE.find(([pattern]) => pattern.test(text))?.[1]
  const asked = english ? inChinese(text).replace(/[^\p{sc=Han}]/gu, '') + english : text
  const spoken = asked.replaceAll(fold(scene.persona.name), '你').replace(ENDEARMENT, '你')
  const clauses = spoken.split(/(?<=[,.!?;。\s])/).map((clause) => clause.replace(/[,.!;。\s]+$/, ''))
  const questions = clauses.flatMap((clause, index) => {
    if (!QUESTION.test(clause)) return []
    // 我中午吃的面，你呢 takes its topic from what came before, and 昨天中午 吃的啥 its time.
    const before = clauses.slice(0, index).join('')
    const when = before.match(WHEN)?.join('') ?? ''
    if (/^那?你呢/.test(clause)) return [when + (/吃/.test(before) ? '吃的啥' : '过得怎样')]
    return [/[我他她]/.test(before) ? clause : when + clause]
  })
  if (questions.length === 0 && /\p{sc=Han}/u.test(text)) return []
  const thread = threadsAt(scene).find(({ story }) => story.keys.some((key) => asksAfter(key, text)))
  const answers: Answer[] = [
    ...(thread ? [{ kind: 'story' as const, thread }] : []),
    ...questions.slice(-2).flatMap((question) => dayAnswers(question, scene)),
  ]
  const identity = (answer: Answer): string => (answer.kind === 'notYet' ? answer.meal : keysOf(answer).join())
  return [...new Map(answers.map((answer) => [identity(answer), answer])).values()].slice(0, MOST_ANSWERS)
}
