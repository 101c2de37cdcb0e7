/** Words for how the user treats her. */
import { NEAR as N, words } from '../../notation.js'
import { END, START } from './grammar.js'

export const stance = {
  /** Praise if she is its subject. */
  compliment: words`
    可爱 漂亮 好看 聪明 厉害 温柔 贴心 懂我 有趣 有意思 优秀 靠谱 善良 幽默 好听
    [真好太最超很么][棒美乖甜牛赞强萌] (?<!不)[真最太么]好${END} 天使`,
  /** 你 leads the clause, but the compliment is for something else. */
  notOfHer: /你(?:觉得|看|说|猜|家|们)/,
  /** Praise that needs no subject. */
  applause: words`
    ${START}(?:真|好|太|超)(?:棒|乖|厉害|聪明|贴心|可爱)${END} [说干做]得(?:真|太)?(?:好|对|漂亮|不错)
    有你真好 夸夸?你`,
  /** An insult if it is aimed at her. */
  abuse: words`
    傻[逼比屄叉缺b] 煞笔 蠢货? 白痴 智障 弱智 脑残 废物 (?<![倒扔丢捡收])垃圾(?![桶袋箱分车食短邮]) 贱[人货]?
    婊子 [混八]蛋 畜生 人渣 神经病 有毛?病(?![就要得人]) 恶心 [真好太很么]丑 没用(?![过完到上]) 没脑子
    脑子(?:有|进)[病水坑问] 不要脸 烦人`,
  /** Aims abuse at her, if only `linking` words stand between. */
  you: /你/,
  linking: /[这个就真是可也才的好太很简直怎么那样种一点有不实在他她妈特么吧啊呀人只纯算长得]/,
  /** What may come before abuse that stands by itself. */
  intensifier: words`[真好太个死臭大] 真是 就是 简直`,
  /** Abuse that, by itself, may be about anything. */
  vagueAbuse: /没用|恶心|丑|烦人/,
  /** An insult wherever it stands. */
  curse: words`
    (?:${START}|你|给我|给老子|快|赶紧)滚(?:蛋|开|远点|出去|一边去?|犊子)?${END} (?:${START}|你|给我)闭嘴(?!的)
    (?:${START}|你|你怎么不)去死${END} [操草艹日]你 去你妈 你妈[死逼的] 恨你`,
  fond: words`
    (?:喜欢|在乎|(?<![可恋])爱|想念)死?上?着?你(?![的们妈爸家]) 想死?你(?:${END}|想|了)
    [做当]我的?(?:[男女]朋友|对象|老[婆公]) 嫁给我 想见你 (?:离不开|舍不得)你 抱抱 抱一[下个] 亲亲 亲一[下个口] 么么 摸摸头
    ${START}(?:宝贝|亲爱的) ❤ 😘 🥰 💕`,
  caring: words`
    多[穿喝吃睡] 早点(?:睡|休息|回) 好好(?:休息|吃饭|睡) 注意(?:身体|安全|休息|保暖) 照顾好?你?自己
    别(?:太累|累着|着凉|感冒|熬夜|饿着|冻着|太辛苦|难过|哭) 记得(?:吃|带伞|喝|穿|休息)
    好[点些]了?[吗没] 你(?:还好|没事)[吗吧] 辛苦[你了啦] 累不累 冷不冷
    我陪着?你 有我在`,
  /** The same words, said by users of themselves. */
  caringForSelf: /我(?:[要得会该也]|应该)+[多早好注]/,
  thanks: words`谢谢 多谢 感谢 谢[了啦] 谢你 麻烦你了`,
  scold: words`
    (?:别|不要|不许|不准|少)再?(?:这样|这么说|那样|老是?|总是?|一直|动不动|反问|阴阳|说教|敷衍|撒娇|叫我|逗我|啰嗦|问了)
    能不能(?:别|不要|好好说) 好好说话 (?:不喜欢|讨厌|受不了)你(?:这样|这么|老|总|叫|用|说)
    你${N}{0,2}过分 不好笑`,
  slight: words`
    关你${N}{0,2}事 [要用]你管 你懂(?:什么|个|啥) 你不懂 懒得(?:理|跟|和)你
    不想(?:理你|[跟和]你[说聊]) 随便你 别烦我 别管我 你${N}{0,3}(?:无聊|没意思|没劲|啰嗦|幼稚|[好真很太]烦)
    讨厌你(?!这样) 走开 ^呵呵[.。]*$`,
  apology: words`
    对不起(?!我) 抱歉 我错[了啦] 是?我的错 是我不[好对] (?:${START}|都)怪我${END} 原谅我 (?:别|不要)生我?的?气
    [跟向给]你道个?歉 我不该 不是故意
    ${START}不好意思(?![,\s]?(?:问|打扰|请问)) 话说重了`,
  /** Before an apology, this makes it somebody else's. */
  othersApology: /[你他她]$|[跟对和给]我说声?$/,
  /** The start of a clause that passes on somebody else's words. */
  reported:
    /(?:[他她]|人|老板|领导|同事|朋友|妈|爸)[^,.!?。我]{0,4}(?:[跟对和]我)?(?:说|骂|叫|让|喊)我?[^,.!?。]{0,8}$/,
  /** Shows that quoted abuse was aimed at somebody. */
  pronoun: words`[我你]`,
}
