/** The Chinese that search needs: which words name nothing, and how a message asks about the past. */
import { dates } from '../dates.js'
import { NUMBER, readNumber } from './numerals.js'

type Rewrites = readonly (readonly [RegExp, string])[]

const NUMBERS = new RegExp(NUMBER, 'g')
const PERSON =
  /爸爸?|妈妈?|父亲|母亲|哥哥?|姐姐?|弟弟?|妹妹?|爷爷|奶奶|外[公婆]|姥[姥爷]|老[公婆]|媳妇|[男女]朋?友|对象|儿子|女儿|同事|同学|室友|舍友|闺蜜|邻居|老板|领导|叔叔|阿姨|舅舅|姑姑/

export const search = {
  /** Everyday names for one thing. The first stands for the rest. */
  synonyms: [
    '妈 妈妈 母亲 老妈',
    '爸 爸爸 父亲 老爸',
    '哥 哥哥',
    '姐 姐姐',
    '弟 弟弟',
    '妹 妹妹',
    '猫 猫咪 猫猫 小猫',
    '狗 狗狗 狗子 小狗',
    '老婆 媳妇 妻子',
    '老公 丈夫',
    '女朋友 女友',
    '男朋友 男友',
    '外婆 姥姥',
    '外公 姥爷',
    '领导 上司',
    '老家 家乡 故乡',
    '旅游 旅行',
    '年龄 年纪 岁数',
    '周 星期 礼拜',
  ],
  /** Gives a date the one spelling that `searchForms.date` matches. */
  spellings: [[/(?<!\d)0?(\d{1,2})月0?(\d{1,2})[日号]/g, '$1月$2日']] as Rewrites,
  spellDate: dates.date,
  /** How a thing is asked for, and the word that its answer would use. */
  askedAs: [
    [/住在?(?:哪里|哪儿|哪|什么地方)/g, ' 住址 '],
    [/多高/g, ' 身高 '],
    [/多重|多少斤/g, ' 体重 '],
    [/多大(?:年龄)?|几岁/g, ' 岁 '],
    [/(?:哪里|哪儿|哪)的?人/g, ' 老家 '],
    [/是?[做干](?:什么|啥)的|职业/g, ' 工作 '],
  ] as Rewrites,
  /** How a thing is told, and a further word that finds it. */
  toldAs: [
    [/住在|搬家?[到去]/, '住址'],
    [/在.+(?:上班|工作)/, '工作单位'],
    [/\d岁/, '年龄'],
  ] as Rewrites,

  /** Words and single characters that name nothing. */
  grammar: `什么 咋样 怎么 怎么样 怎样 为什么 多少 多大 多久 哪里 哪儿 哪天 几号 几点 时候 来着 如何 是否 记得 记不记得 记住 知道 告诉
  今天 明天 昨天 后天 现在 最近 刚才 刚刚 已经 以前 以后 之前 之后 后来 上次 下次 每天 天天 一直 总是 经常 平时 今年 早上 上午 中午
  下午 晚上 今晚 一个 一下 一点 一些 一起 一样 一定 一只 有点 这样 那样 这里 那里 自己 大家 别人 人家 对方 用户 因为 所以 但是 可是
  不过 而且 然后 如果 虽然 或者 另外 其实 只是 只有 可以 可能 应该 觉得 感觉 真的 真是 特别 非常 比较 好像 终于 居然 竟然 突然 到底 将要`,
  grammarCharacters:
    '的了吗呢吧啊呀哦啦嘛哈嗯哇哟噢呗么我你您他她它咱们是在有没不也都就还又很太这那哪啥谁个和跟与把被给得着过要会能其',
  /** Words and single characters too common to bring a memory to mind, though one may ask by them. */
  common: `喜欢 讨厌 希望 开心 高兴 快乐 难过 难受 好看 好吃 好玩 好听 可爱 漂亮 厉害 不错 舒服 辛苦 谢谢 感谢 加油 晚安 早安 早点
  朋友 东西 事情 时间 地方 问题 名字 样子 意思 生活 世界 心情 开始 结束 继续 准备 打算 需要 出来 出去 回来 回去 回家 起来 看到 看见
  发现 以为 认识 吃饭 睡觉 起床 休息 上班 下班 工作 学习 努力 注意 参加 活动 主要 内容 机会 关系 办法 肯定 确实 估计 反正 当然 必须
  永远 从来 本来 原来 完全 根本 简直 实在 其他 所有 一般 一次 一天 一年 两个 几天 小时 分钟 周末 第一 最后 亲爱 宝贝 宝宝 哥 姐
  呵呵 嘿嘿 嘻嘻 可怜 羡慕 期待 相信 明白 放心 不用 容易 正常 重要 真心 等你
  生日快乐 节日快乐 每次 马上 越来越 专门 幸福 祝福 健康 一辈子 妹子 妹纸 姐妹 兄弟 妈呀 妈的 辣么 狗血 单身狗 吃醋`,
  commonCharacters: '吃喝去来说看想好爱叫做到让对再才最真挺多点些一人啥呵嘿唉哎额嘞咯滴只别快啵',
  /** Words that hold one of the characters above and still name something. */
  exceptions: `成都 京都 首都 太原 太极 太阳 会计 会议 开会 年会 聚会 约会 例会 晚会 演唱会 过敏 过年 哈尔滨 哈士奇 酒吧 网吧 吉他 的士
  和平 不锈钢 被子 个税 能源 在职 有机 爱好 爱人 对象 点心 快递 马来西亚 多肉 看病 小说 小吃 一中`,
  /** Characters that name a thing by themselves, wherever they stand. */
  nouns: '猫狗兔龟虾蟹葱姜蒜辣醋茶酒烟妈爸弟妹胃牙腰',
  /** What says nothing of a reminder's or a story's subject, of words with three letters or more. */
  noSubjectWords: '',
  /** The source of a pattern for what the forms of a word differ in, so that "hiking" finds "hikes". */
  ending: '',
  /** A prefix of all the forms of a word. */
  root: (word: string): string => word,

  /** The other person whom a statement is about, if it opens with one. */
  person: (statement: string): string | undefined => PERSON.exec(statement.slice(0, 5))?.[0],
  /** What stands before a name when somebody is introduced. */
  naming: ['叫'],
  /** Reads the count that `searchForms.ago` captures. */
  readCount: readNumber,
  /** The numbers in a text, where they are figures or this language's numerals. */
  numbersIn: (text: string): number[] => (text.match(NUMBERS) ?? []).flatMap((written) => readNumber(written) ?? []),
  /** How many days back a phrase goes that the reader of dates does not know. `weekday` is today's, from Sunday. */
  daysBack: (_text: string, _weekday: number): number | undefined => undefined,
}

export const searchForms = {
  date: /\d{1,2}月\d{1,2}日/,
  /** What else says nothing of a subject. */
  noSubject: /提醒|那件事|那事|的事/g,
  /** The names that a statement gives: 团子 in 猫叫团子. */
  names: /(?<=叫做?|名字是)[^\s,。!;做我你他她]{2,4}(?=$|[\s,。!;])/g,
  question:
    /\?|(?:[吗么嘛]|(?<![还正]要?[在得去].{1,10})呢)[\s。!~]*$|什么|怎么|怎样|为啥|干嘛|干啥|[叫是吃喝做]啥|哪|谁|多少|多大|多久|几[点号月岁天个时]|周几|(?<verb>.)[不没]\k<verb>|了没[\s。!~]*$/,

  refersBack:
    /记不?记?得|(?:你|是不是).{0,3}忘[了记]|[说提讲聊]过|[说提讲聊]的[那啥什]|来着|(?<![晚早马线路])上[次回]|那天|那[个位]谁|我[家们]?那[个位只]|考考你|你懂的|不是说/,
  wantsFact: /什么|啥|哪|谁|多[少大久高重]|(?<![这那前后面好十过没])几[^乎]|[周期]几|怎么?样|如何|是否/,
  /** Words that only make it a question about the past. */
  filler:
    /记不?记?得|忘[了记]|[说提讲聊]过|来着|考考你|你懂的|话说|对了|上次|上回|那天|那[个位只]|不是说|名字|几|[跟和][你我]说|聊/g,
  aboutTalk: /[说聊讲]|[干做](?:了?什么|了?啥|嘛)/,
  aboutHer: /你(?!还?(?:记|知道|猜))/,

  writtenDate: /\d月\d/,
  firstDay: /第一天|头一天|刚认识|第一次(?:聊|说话|找你)|最开始/,
  /** Captures the count, and then the unit if it is days and not weeks. */
  ago: /([\d一二两三四五六七八九十]{1,3})个?(?:(天)|周|星期|礼拜)[以之]?前/,
  weekend: /周末/,
  lastWeek: /上个?(?:周|星期|礼拜)/,
  otherDay: /前[两几]天/,
  lastMonth: /上个?月/,
  /** 周一我说啥来着 is about last Monday, though 周一 by itself is the next, unless something points `ahead`. */
  wasSaid: /(?<![下这本]个?)(?:周|星期|礼拜)[一二三四五六日天].{0,8}[说聊讲提问]/,
  ahead: /明|后天|下个?[周星礼]|月/,
  evening: /晚|夜里/,
  smallHours: /凌晨|半夜/,
  morning: /早上|早晨|上午/,
  noon: /中午/,
  afternoon: /下午/,
}
