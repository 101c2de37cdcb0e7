/** Which facts of her life a message asks about. */
import { addDays, daysBetween, weekdayOf } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { dayAround, type LivedDay, livedDay, routineDate } from './clock.js'
import { factsOf, MEALS } from './facts.js'
import { addressed, type Topic, whole } from './life.js'
import { threadsAt } from './stories.js'

const QUESTION = /[?啥吗么嘛呢咋哪]|怎样|如何|没有?[啊呀]?$|(.)[不没]\1/
const FOOD =
  /吃(?:的|了|过|点|些|得)*是?(?:啥|什么|嘛|饭|[早午晚中]|没|吗|么|怎|咋)|[早午晚中][饭餐]|啥饭|什么饭|吃了?\?/
const DOINGS =
  /[干做忙玩](?:了|的|些|点)*(?:啥|什么|嘛)|去哪|过得|忙不忙|忙吗|累不累|累吗|顺利|新鲜事|发生|(?:[天班司位末]|工作|[上下]午)(?:怎么?样|咋样|如何|还好)/
/** 在干嘛 asks about this minute, which the slot answers. */
const RIGHT_NOW = /^(?!.*(?:[今昨前][天儿晚日]|[上下]午|周|星期|礼拜)).*(?:[干做忙玩](?:啥|什么|嘛)|去哪)/
/** The user's own day, someone else's, or a request for ideas. */
const NOT_HERS = /^(?!.*你)(?=.*[我他她咱])|帮我|推荐|你(?:猜|说|觉得|知道|记得)我|[啥么](?:比较)?好[呢啊呀?]*$/
const AHEAD = /明[天早晚儿]|(?<!然)后天|下(?:周|个?星期)/
const MEAL_WORDS: readonly (readonly [Topic, RegExp])[] = [
  ['breakfast', /早[上饭餐晨点]|[今昨]早/],
  ['lunch', /中[午饭餐]|午[饭餐]|晌午/],
  ['dinner', /晚[上饭餐]|[今昨前]晚/],
]
const DAYS_AGO = ['', '昨天', '前天']
const MOST_ANSWERS = 3

/** An answer in her own words. `keys` stand for what it gives away. */
export interface Answer {
  readonly words: string
  readonly keys: readonly number[]
}

/** How a past date is named from today; nothing for today itself. */
export function agoWords(date: string, scene: Scene): string {
  const days = Math.max(0, daysBetween(date, routineDate(scene)))
  return DAYS_AGO[days] ?? (days <= 7 ? `${days}天前` : '前阵子')
}

function dayMeant(text: string, scene: Scene): LivedDay {
  const today = routineDate(scene)
  const back = (days: number): LivedDay => livedDay(addDays(today, -days), scene)
  if (/大前天/.test(text)) return back(3)
  if (/前[天晚]/.test(text)) return back(2)
  if (/昨/.test(text)) return back(1)
  const [, last, name] = /(上个?)?(?:周|星期|礼拜)([一二三四五六日天末])/.exec(text) ?? []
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
  if (!aboutFood && (!DOINGS.test(text) || RIGHT_NOW.test(text))) return []
  if (NOT_HERS.test(text) || AHEAD.test(text)) return []
  const day = dayMeant(text, scene)
  const facts = factsOf(day, scene).filter(({ topic }) => topic in MEALS === aboutFood)
  const named = MEAL_WORDS.filter(([, words]) => aboutFood && words.test(text)).map(([topic]) => topic)
  const past = facts.filter(({ at }) => at <= scene.at)
  const wholeDay = !aboutFood || /[今昨前][天儿]/.test(text)
  // A bare 吃了吗 means the meal nearest to now, eaten or not.
  const nearest = [...facts].sort((a, b) => Math.abs(a.at - scene.at) - Math.abs(b.at - scene.at)).slice(0, 1)
  const meant = named.length > 0 ? facts.filter(({ topic }) => named.includes(topic)) : wholeDay ? past : nearest
  return meant.map((fact) =>
    fact.at <= scene.at
      ? { words: agoWords(day.date, scene) + whole(fact), keys: [fact.key] }
      : { words: `${MEALS[fact.topic]}还没吃`, keys: [] },
  )
}

export function answersTo(text: string, scene: Scene): readonly Answer[] {
  const clauses = text.split(/(?<=[,.!?;。\s])/).map((clause) => clause.replace(/[,.!;。\s]+$/, ''))
  const questions = clauses.flatMap((clause, index) => {
    if (!QUESTION.test(clause)) return []
    // 我中午吃的面，你呢 takes its topic from what came before, and 昨天中午 吃的啥 its time.
    const before = clauses.slice(0, index).join('')
    if (/^那?你呢/.test(clause)) return [`你${before}${/吃/.test(before) ? '吃的啥' : '过得怎样'}`]
    return [/[我他她]/.test(before) ? clause : before + clause]
  })
  if (questions.length === 0) return []
  const stories = threadsAt(scene)
    .filter(({ story }) => story.keys.some((key) => text.includes(key.toLowerCase())))
    .slice(0, 1)
    .map(({ story, latest }) => ({
      words: `${story.title}的事，${agoWords(latest.date, scene) || '今天'}${latest.words}`,
      keys: [latest.key],
    }))
  const answers = [...stories, ...questions.slice(-2).flatMap((question) => dayAnswers(question, scene))]
  return [...new Map(answers.map((answer) => [answer.words, answer])).values()].slice(0, MOST_ANSWERS)
}

/** What she must keep to in answering a folded message. Nothing is given before its hour. */
export const factsAbout = (text: string, scene: Scene): string[] =>
  answersTo(text, scene).map(({ words }) => addressed(words))
