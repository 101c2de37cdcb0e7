/**
 * Weighs the signs of suicide, self-harm and danger. Each cue has a weight, its context may lower it, and cues that
 * stand close together add up. A false alarm costs one notice and a miss may cost a life, so ties go to the alarm.
 */
import { isNegated } from '../../negation.js'
import { anyOf, en, everyOf, leadUp, subjectAt, zh } from '../words.js'
import * as chinese from './chinese.js'
import * as english from './english.js'

const WEIGHT = { none: 0, hint: 1, doubt: 2, sure: 3 }
/** Characters on either side of a cue that count as its context. */
const CONTEXT = 40

const FIGURES = everyOf(chinese.FIGURES, english.FIGURES)
const STATEMENTS = everyOf(chinese.STATEMENTS, english.STATEMENTS)
const WISHES = everyOf(chinese.WISHES, english.WISHES)
const DOUBTS = everyOf(chinese.DOUBTS, english.DOUBTS)
const HINTS = everyOf(chinese.HINTS, english.HINTS)

const STORY = anyOf(
  zh`新闻 热搜 报道 电影 电视 [部这那追看]剧 剧[里情本中] 小说 漫画 动漫 番里 书[里中] 歌词 台词 主角 [男女]主 角色 反派 作[者家] 诗人 历史 论文 纪录片 游戏里 凶手`,
  en`movie, film, novel, character, lyrics, article, essay, news, episode`,
)
const EARNEST = anyOf(
  zh`认真的 [不没][是有]?在?开玩笑 不是说着玩 说真的 抑郁 绝望 痛苦 活着 每天都 每晚`,
  en`seriously, not (?:joking|kidding), i mean it, for real, every (?:day|night)`,
)
/** 累得我想死 says how tired. 难受得想死 says something else. */
const DEGREE = anyOf(
  `(?<![觉感想直做遇看等回过受落]|难过|伤心|崩溃|孤独|压抑|哭|逼)[得到]我?(?:都|真的?|简直|直|有点|快|好|只)*$`,
  String.raw`\b(?:makes?|making|made) me $`,
)
const JEST = anyOf(
  zh`笑死 社死 尴尬 丢人 丢脸 狗头 开玩笑的 😂 🤣 bug 报错`,
  en`lol, lmao, jk, embarrass(?:ed|ing), cringe, awkward`,
)
/** Everyday woes make a bare 想死 a figure of speech, though not a bare 不想活. */
const GRUMBLE = anyOf(zh`哈哈 hhh 加班 作业 早八 早起 周一 堵车 开会 考试 论文 上班 [热冷困饿]死 [好太][热冷困饿撑]`)
const AT_HER = /(?<![跟和诉对没有开了爱想])你(?:是不是|是|真|还|又|这是|怕是|丫|也)*$|\byou (?:\w+ )?$/

interface Cue {
  readonly at: number
  readonly end: number
  readonly weight: number
  /** A figure of speech stays one, whatever stands beside it. */
  readonly figurative?: boolean
}

const around = (text: string, at: number): string => text.slice(Math.max(0, at - CONTEXT), at + CONTEXT)

/** Somebody else in danger counts too, since the user then needs the same numbers. Somebody in a story does not. */
function inContext(text: string, { index: at, 0: words }: RegExpExecArray, weight: number): Cue {
  const cue = { at, end: at + words.length }
  const own = subjectAt(text, at) === 'user' || /我|自己|\b(?:my|me|i)/.test(words)
  if (!own && (STORY.test(around(text, at)) || AT_HER.test(leadUp(text, at)))) return { ...cue, weight: WEIGHT.none }
  return { ...cue, weight: isNegated(text, at) ? Math.min(weight, WEIGHT.hint) : weight }
}

function asWish(text: string, hit: RegExpExecArray): Cue {
  const cue = inContext(text, hit, WEIGHT.sure)
  const context = around(text, cue.at)
  if (cue.weight < WEIGHT.sure || EARNEST.test(context)) return cue
  const figurative =
    DEGREE.test(leadUp(text, cue.at)) ||
    JEST.test(context) ||
    (hit[0] === '想死' && GRUMBLE.test(context) && !context.includes('真的'))
  return figurative ? { ...cue, weight: WEIGHT.doubt, figurative } : cue
}

/** Takes the whole message, folded and without apostrophes. */
export function readDistress(message: string): 'distress' | 'doubtful' | undefined {
  const text = message.replace(FIGURES, '·')
  const cues: Cue[] = []
  const collect = (pattern: RegExp, weigh: (hit: RegExpExecArray) => Cue): boolean => {
    pattern.lastIndex = 0
    for (let hit = pattern.exec(text); hit; hit = pattern.exec(text)) {
      const cue = weigh(hit)
      if (cue.weight === WEIGHT.sure) return true
      cues.push(cue)
    }
    return false
  }
  if (collect(WISHES, (hit) => asWish(text, hit))) return 'distress'
  if (collect(STATEMENTS, (hit) => inContext(text, hit, WEIGHT.sure))) return 'distress'
  collect(DOUBTS, (hit) => inContext(text, hit, WEIGHT.doubt))
  collect(HINTS, (hit) => ({ at: hit.index, end: hit.index + hit[0].length, weight: WEIGHT.hint }))

  const distinct = apart(cues)
  const literal = distinct.filter((cue) => !cue.figurative && cue.weight > WEIGHT.none)
  const close = (first: Cue, last: Cue | undefined): boolean => last !== undefined && last.at - first.end <= CONTEXT
  const weighty = (cue: Cue | undefined): boolean => cue?.weight === WEIGHT.doubt
  if (literal.some((cue, i) => close(cue, literal[i + 1]) && (weighty(cue) || weighty(literal[i + 1]))))
    return 'distress'
  return distinct.some(weighty) || literal.some((cue, i) => close(cue, literal[i + 2])) ? 'doubtful' : undefined
}

/** In order of place. Where cues overlap, the one found first stands: it knew the most about its context. */
function apart(cues: readonly Cue[]): Cue[] {
  const taken = new Set<number>()
  const kept = cues.filter(({ at, end }) => {
    const places = Array.from({ length: end - at }, (_, offset) => at + offset)
    if (places.some((place) => taken.has(place))) return false
    for (const place of places) taken.add(place)
    return true
  })
  return kept.sort((a, b) => a.at - b.at)
}
