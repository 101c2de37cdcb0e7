/** Negation, subjects and names in Chinese, and the pieces that the other tables are built from. */
import { regex, words } from '../../notation.js'

/** The end of a clause, after any particles. */
export const END = /(?=[了啦啊呀吧哦呢嘛哈咯喽呐哇噢惹喇啰诶耶]{0,3}(?![\u4e00-\u9fffa-z0-9]))/
/** The start of a clause. */
export const START = /(?<![\u4e00-\u9fffa-z0-9])/

export const PEOPLE = words`
  朋友 同学 同事 室友 舍友 闺蜜 兄弟 哥们 对象 男友 女友 前任 老公 老婆 丈夫 妻子 爸 妈 父 母 哥 姐 弟 妹 爷 奶奶 姥
  外婆 外公 叔 舅 姨
  儿子 女儿 孩子 侄[子女] 外甥女? 学生 老师 老板 领导 经理 客户 甲方 邻居 房东 家人 亲戚 网友 别人 有人 那个?人`

/** The common surnames that seldom start an everyday word, and those that often do. */
export const SURNAMES =
  '王李张刘陈杨赵黄吴徐孙胡朱何郭林罗郑梁谢宋唐韩冯邓曹彭曾萧肖董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔谭陆范汪廖贾韦邹孟秦薛侯顾柳慕'
const AMBIGUOUS_SURNAMES = '周马高于余程任钟金石夏方白熊江尹段雷龙史陶贺毛郝龚邵万钱严武戴莫孔向汤田许傅温乔常安易齐文'

/** What may stand between a negator and its word: 不太, 没那么, 不是很, 没觉得你. */
const BETWEEN = words`
  是 系 太 很 大 够 算 会 要 用 必 再 想 能 该 许 准 可能 怎么 那么 这么 咁 什么 啥 多 有 一点 特别 十分 非常 真的 觉得
  感到 感觉 认为 值得 说 在 老 总 见得 至于 曾 你`

export const grammar = {
  /** Text that ends by denying whatever comes next. */
  denial: regex()`(?:不|没有?|别|甭|未|唔|冇|毫无|并非)${BETWEEN}{0,4}$`,
  /** A quick first test: every denial holds one of these. */
  mayDeny: /[不没别甭未唔冇无非]/,
  /** Holds a negator but denies nothing after it. A-not-A (喜不喜欢) only asks. */
  falseDenial: words`
    (\p{sc=Han})[不没唔]\1 [特分告区个性级类差识辨派道]别 别[人的] [忍禁止]不住 不由得? 不[得能]不
    不[禁过仅但光止管论然如错少断停] [怪恨巴舍]不得 [对了]不起 说不[出定]的? 不知道? 要不是? 没(?:想到|事|错|办法) 动不动 时不时`,
  /** A character that negates by itself, where a user writes it in a rule. */
  negator: /[不没别未无非]/,

  /** Names somebody who is not the subject of the clause. */
  object: words`
    [跟和对给比替为帮陪向被把没][你他她]们? [跟和被]我?${PEOPLE} (?:告诉|因为|为了|没有|没了|离开|失去|想到|想起|看到)[你他她]们? 其他 吉他`,
  other: words`[我你]?的?${PEOPLE} [他她它佢]们? 这个?人`,
  user: words`我 俺 咱 本人 人家`,
  her: words`你 您`,

  /** Two characters can be anybody's nickname. More need a surname or a pet name's first character. */
  name: regex('u')`^(?:.{1,2}|[${SURNAMES}${AMBIGUOUS_SURNAMES}小老阿大]..|(?:欧阳|司马|上官|诸葛|慕容).{1,2}|.+·.+)$`,
}
