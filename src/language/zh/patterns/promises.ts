/** How she promises to come back in Chinese: 十分钟后找你, 等我五分钟, 八点找你, 马上回来. */
import { MASKS, type PromiseGrammar } from '../../times.js'
import { NUMBER } from './numerals.js'

const FILLER =
  '(?:左右|多|以?后|之后|以?前|之前|以?内|的时候|的样子|吧|我|就|再|准时|才|能|会|一定|肯定|[^你不没别,]{1,3}[完好]了?|[ ,]){0,6}'
const BACK =
  '(?:[回过]?来?找你|回来|回你|回复你|联系你|叫你|喊你|陪你|[跟和]你[说聊]|给你发|(?:接着|继续)?聊|回(?=$|[^\\p{L}]|[哈啊哦呀]))'
const FRAMES = [
  `${MASKS.length}+${FILLER}(?:${BACK}|就[好来]|见(?!\\p{L}))`,
  `(?:等我|等等我|稍等我?|稍|给我|容我)个?(?:大概)? ?${MASKS.length}+`,
  `(?:今天|明天|明儿)?(?:凌晨|早上|早晨|[上中下]午|傍晚|晚上|夜里|今晚|明早|明晚)?(?:大概)? ?${MASKS.clock}+${FILLER}${BACK}`,
  `(?:马上|很快|立马|去去|晚点|晚些|一会儿?|[等待过]一?会儿?|等一?下)${FILLER}${BACK}|等我(?:一下|一?会儿?|下)(?=$|[^\\p{L}]|[哈啊哦呀我马])`,
  // 明早聊 is only a goodbye.
  `(?<nextDay>明早|明晚|明[天儿](?:一早|早上|[上中下]午|晚上))${FILLER}[回过]?来?(?:找|联系)你`,
]

/** Someone else, another day, a habit, a supposition or a denial: words before a time that make it no promise. */
const NOT_HERS =
  /[你他她它您]|[姐哥妈爸]|快递|外卖|师傅|老板|同事|室友|朋友|客户|领导|人家说|昨|前天|上次|上回|那天|刚才|刚刚|之前|本来|原本|说好|每[天次晚]|平时|一般|经常|总是|后天|周[一二三四五六日天末]|星期|下周|如果|要是|万一|不|没|别|记得|早点/
/** Lead-ins that hold one of those words and still leave the promise hers. */
const STILL_HERS = /^.*(?:你先?(?:忙|玩|吃|睡)|等我|不[聊说]了|别急|[那就]我|我(?=先|去|得|要))/
/** Words after it that make it a question, a story or the user's errand. */
const NOT_MEANT =
  /^(?:[^, ]{0,4}(?:(?<![好行以])[吗么]|没有?$)|的|过|[找陪叫给跟]我|了(?!再|就|找)|不了|[^, ]{0,2}(?<![好行以][吗不嘛么])\?)/
/** A clause that makes the next one a report or a story of the past. */
const REPORTS = /(?:[你他她姐哥妈爸]|师傅|老板)[^不]?说:?$|^我?(?:昨|前天|上次|那天)/
/** The near end of a range: 5-10分钟, 两三点. */
const RANGE_START = new RegExp(
  `${NUMBER}[-~到](?=${NUMBER}个?(?:分|小时))|(?<![周期拜])[一两二三四五六七八](?=[二三四五六七八九]点)`,
  'g',
)

export const promises: PromiseGrammar = {
  mayPromise: /[回聊见]|[找系叫喊陪跟和给]你|就[好来]|[等给容]我|稍等/,
  normalise: (reply) =>
    reply
      .replace(/“[^“”]*”|「[^「」]*」|\[(?:图片|表情):[^[\]]*\]|[\n。!;…]+/g, ',')
      .replace(RANGE_START, '')
      .replace(/(十)?几(?=个?(?:分|小时|钟头))/g, (_, ten) => (ten ? '15' : '5'))
      .replace(/半分钟/g, '1分钟')
      .replace(/(?<!点[\d零一二三四五六七八九十]{1,3})分(?=[就再回])|mins?/g, '分钟')
      .replace(/(?<=\d) (?=点)/g, '')
      .replace(/零点/g, '0点')
      .replace(/(?<=(?<![今明傍])[晚早快慢迟])一点/g, '些'),
  frames: FRAMES.map((frame) => new RegExp(frame, 'gu')),
  vagueMinutes: (frame) => (/^(?:马上|很快|立马|去去|等我一?下)/.test(frame) ? 3 : frame.startsWith('晚') ? 60 : 15),
  isHers(before, frame, after) {
    const [clause = '', earlier = ''] = before.split(/[, ?]/).reverse()
    const lead = clause.replace(STILL_HERS, '')
    const isOthers = NOT_HERS.test(lead) && !(lead === '你' && frame.startsWith('等'))
    return !isOthers && (clause.includes('我') || !REPORTS.test(earlier)) && !NOT_MEANT.test(after)
  },
  tomorrow: /明[天儿早晚][^, ?]* ?$/,
  leaving: /我先?去|等我|去去就|稍等/,
}
