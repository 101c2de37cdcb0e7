/** Chinese patterns for her days: the user's questions about them, and checks on what a model writes of them. */
import type { Day, TimePhrase } from '../../times.js'
import { WEEKDAYS } from '../dates.js'

/** A question about one of her days. */
export interface DayQuestion {
  /** A past day, as `near`, `weekday` or `weekend`. Missing for today. */
  readonly day?: Day
  /** `nearestMeal`: a bare 吃了吗 means the meal nearest to now, eaten or not. A list is of the meals that it names. */
  readonly about: 'doings' | 'meals' | 'nearestMeal' | readonly string[]
}

/** Her name, folded, and the parser of times. */
type Context = { readonly name: string; readonly scan: (text: string) => TimePhrase[] }

const QUESTION = /[?啥吗么嘛呢咋哪]|怎样|如何|[没不]有?[啊呀]?$|(.)[不没]\1/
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
const AHEAD = /明[天早晚儿]|(?<!然)后天|下(?:周|个?星期)/
/** 周末干嘛 asks about the coming one, unless something marks it as past. */
const WEEKDAY = /(上个?)?(?:周|星期|礼拜)([一二三四五六日天末])/
const PAST = /[了的得过]|怎么?样|咋样|上个?(?:周|星期|礼拜)/
const ENDEARMENT = /宝贝|宝宝|亲爱的|您/g
const MEALS = {
  breakfast: /早[上饭餐晨点]|[今昨]早/,
  lunch: /中[午饭餐]|午[饭餐]|晌午/,
  dinner: /晚[上饭餐]|[今昨前]晚/,
}
const WHEN = /大?[今昨前][天儿晚早]|[早晚]上|[上中下]午|[早午晚]饭/g

function dayIn(question: string): Day | undefined {
  const daysAgo = [/昨/, /前[天晚]/, /大前天/].findLastIndex((word) => word.test(question)) + 1
  if (daysAgo > 0) return { kind: 'near', days: -daysAgo }
  const [, lastWeek, name] = WEEKDAY.exec(question) ?? []
  if (!name) return undefined
  return {
    kind: 'weekday',
    weekday: { 天: 6, 末: 5 }[name] ?? '一二三四五六日'.indexOf(name),
    weeks: lastWeek ? -1 : 0,
  }
}

function readQuestion(question: string): DayQuestion[] {
  const aboutFood = FOOD.test(question)
  if (!aboutFood && !(DOINGS.test(question) && A_DAY.test(question))) return []
  if (ADVICE.test(question) || AHEAD.test(question) || (WEEKDAY.test(question) && !PAST.test(question))) return []
  const named = Object.entries(MEALS).flatMap(([meal, words]) => (words.test(question) ? meal : []))
  const meals = named.length > 0 ? named : /[今昨前][天儿]/.test(question) ? 'meals' : 'nearestMeal'
  return [{ day: dayIn(question), about: aboutFood ? meals : 'doings' }]
}

/** Reads the last two questions of a folded message. Undefined: it is in Chinese and asks nothing at all. */
function questionsIn(text: string, { name }: Context): DayQuestion[] | undefined {
  const spoken = text.replaceAll(name, '你').replace(ENDEARMENT, '你')
  const clauses = spoken.split(/(?<=[,.!?;。\s])/).map((clause) => clause.replace(/[,.!;。\s]+$/, ''))
  const questions = clauses.flatMap((clause, index) => {
    if (!QUESTION.test(clause)) return []
    // 我中午吃的面，你呢 takes its topic from what came before, and 昨天中午 吃的啥 its time.
    const before = clauses.slice(0, index).join('')
    const when = before.match(WHEN)?.join('') ?? ''
    if (/^那?你呢/.test(clause)) return [when + (/吃/.test(before) ? '吃的啥' : '过得怎样')]
    return [/[我他她]/.test(before) ? clause : when + clause]
  })
  if (questions.length === 0 && /\p{sc=Han}/u.test(text)) return undefined
  return questions.slice(-2).flatMap(readQuestion)
}

export const schedule = {
  /** Every question has one of these, which lets most messages skip `questionsIn`. */
  mayAsk: /[?啥吗么嘛呢咋哪怎何没不]/,
  questionsIn,
  /** After the name of a story, this asks how it has gone. */
  progress: /怎么?样|咋样|如何|后来|最近|结果|下文|[了着过到][吗没么]|还.{1,4}[吗么不]|呢\??$|(?:咋|怎么)了|\?/,
  /** Before the name of a story, this makes it the user's: 我姥姥怎么了. */
  theirOwn: /我[^你]{0,4}$/,

  /** The year in front of a break's name, in a user's calendar. */
  yearPrefix: /^\d{4}年\s*(?=\S)/,
  opensWithToday: /^(?:今天|今儿|刚才|刚刚)[,，\s]*/i,
  /** The weekday that a text opens with, from 0 for Sunday, or -1. */
  openingWeekday: (text: string): number => WEEKDAYS.indexOf(/^(?:周|星期|礼拜)(.)/.exec(text)?.[1] ?? '?'),
  /** After the name of a festival, this says that it is still to come. */
  festivalAhead: /[前快]/ as RegExp | null,
  atWork: /工位|办公室|打卡|食堂|上班|下班/,
  offWork: /(?:不用|没|不)上班/ as RegExp | null,
  theUser: /对方|用户|[跟和陪给]你/,
}
