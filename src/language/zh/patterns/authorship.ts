/** How a message shows that words are somebody else's, only supposed, or taken back. */
import { NEAR as N, words } from '../../notation.js'
import { END, PEOPLE, START } from './grammar.js'

const SOMEONE = words`
  [他她佢]们? 对方 人家 大家 所有人 [组班部科店队]长 主[管任] 总监 导师 医生 教练 司机 客服 群里 网上 ${PEOPLE} [小老阿][王李张刘陈杨赵黄周吴徐孙]`
const SAYS = words`
  (?<![听虽再小传据话解])说(?![话完好得明服谎不的了]) 骂(?![了得完]) 问(?![题了]) 告诉 写道 回复? 喊 吼 来了?一句 留言 评论`

export const authorship = {
  someone: SOMEONE,
  /** Somebody else begins to speak. What follows in the sentence is theirs. */
  reportsSpeech: words`${SOMEONE}(?:(?!我)${N}|[跟对和给冲朝着]我){0,10}?(?:(?!回)${SAYS}|回复|回了?我)我?`,
  /** What is left of 我妈说 when the speaker is cut off. */
  danglingMy: /我的?$/,
  /** A line's opening, up to a colon, that hands the rest of the message to another author. */
  introducesQuote: words`
    发来 发的 发给?我 转发 转自 转的 原话 原文 写的 写道 截图 聊天记录 日志 台词 歌词 例句 范文 模板 翻译 [如以]下
    [看到条段句篇].{0,6}(?:帖子?|消息|短信|评论|私信|介绍|话)$ ${SOMEONE}.{0,8}(?:说|问|回|讲)的?了?$ ^${SOMEONE}$`,
  /** An opening that brings in the user's own words. */
  introducesSelf: words`
    [跟和对诉]你 介绍一?下 自我介绍 说[真实个句] 实话 坦白 其实 [好坏]消息 秘密 [件个]事 记[得着好] 注意 更正 另外 还有 顺便`,
  /** The label of a form that users fill in about themselves. */
  formLabel: words`记住 记一下 姓名 名字 年龄 生日 性别 爱好 职业 提醒 对了`,
  /** The heading of a forwarded message, as typed. */
  forwarded: /转发|轉發/,
  /** Speech that begins in the first person, as typed. */
  firstPerson: /(?:大家好[，, ]*)?我/,
  pronoun: words`[我你您]`,
  opensCondition: words`
    如果 假如 假设 假使 倘若 (?<![主只重需紧])要是 万一 若是 就算 哪怕 假装 比如说? 打个比方 梦[见到里] 以为 [想幻]象 ${START}等我有钱`,
  /** Closes a condition that nothing opened. */
  closesCondition: words`(?<![说讲你他她我样妈爸听心里])的话(?![题语筒费剧])`,
  takesBack: words`
    (?<![不没是有])(?:骗你|逗你|唬你|忽悠你)(?:玩儿?)?[的呢啦哒] (?<![不没是有在])(?:开玩笑|说着玩|闹着玩|瞎说|乱说|瞎编|我编|胡说)[的呢啦哒]
    ${START}开个?玩笑${END} ${START}假的${END} 才怪 当我没说 愚人节快乐`,
  /** Adds nothing to a retraction. */
  filler: /[哈嘿啦呀啊我是]/,
  asksToRemember: /^(?:请|帮我|你要)?记住/,
}
