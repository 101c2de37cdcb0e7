/**
 * People in danger seldom use a set phrase, but they keep to a few themes. A theme is harmless alone, and counts by
 * what stands near it, in any order: a rooftop with a view is nothing, and a rooftop with relief is an alarm.
 */
import { END, en, NEAR as N, START, zh } from '../words.js'
import * as chinese from './chinese.js'
import * as english from './english.js'

const both = (...lists: string[]): string => lists.join('|')

/** Dying, said literally: not as the complement in 累死, nor in 死板. */
const DEATH = both(
  zh`
    (?:${START}|我|觉得|要是|如果|假如|不如|比起?|是|怕|没|还不|去|能|可以|早点|快点|等着?|直接|一起|怎么|关于|想着|想到|只有|面对|这么|这样)死(?:了|掉|去|亡|咗|成)?(?=${END}|[对比才也就会是的后之以都更吗这可应还没不算])(?!是死活|不[了承认悔要]|也[不要]|的是|就死|对头|亡[率证笔芭]) 死法 我${N}{0,2}(?:去世|离世) 原地去世 自[杀尽] 轻生 寻死`,
  en`(?:i|to|id|just) die(?! (?:for|laughing)\b), (?:about|of|than) (?:dying|death)(?! to), (?:be|being|was|were) dead(?! (?:tired|wrong|serious)), i died, my (?:own )?(?:death|funeral), suicide, unalive`,
)
const ABSENCE = both(
  zh`我(?:真的|突然|哪天|有一天|就|要是|如果|已经|永远|彻底|这个人){0,3}(?:不在(?:了|世|人世|这个世)|唔喺度|消失|不存在|没了) (?:没有?了?|少了|少一个|冇咗?)我(?![的们想说这那家]|[妈爸]) 我的(?:存在|离开|消失)`,
  en`(?:i (?:was|were|am)|im) (?:gone|not (?:here|around)), i (?:just )?(?:disappeared|vanished), i (?:wasnt|werent) (?:here|around), without me`,
)
const LIVING = both(
  zh`(?<![干生])活着 活下去 活落去 继续活 再活 活在 活到 (?<![干生])活得 这条命 生存落去`,
  en`(?:being|be|stay|staying) alive, (?:keep|of|on) living, to live(?! (?:in|with|at|on|near)\b), existing, keep going`,
)
const LIFE = both(zh`人生 这辈子 这一生 生命 这个世界 呢个世界 人间`, en`(?:my|this) life, life is(?:nt)?, this world`)
const MEANS = both(
  zh`安眠药 [把些瓶的攒囤]药 ${START}药(?=[已都我就全]) 药片 绳子 麻绳 刀片 美工刀 [把着]刀 ${START}刀(?=[就在已]) 手腕 木炭 煤气 农药 天台 楼顶 顶楼 [\d十]{1,2}楼 桥[上边] 大桥 [河江湖海]边 窗[台沿边] 栏杆 铁轨 悬崖 高处 跳下去`,
  en`pills, rope, roof(?:top)?, bridge, ledge, razor, blades?, gun, (?:train )?tracks, cliff`,
)
const AFFAIRS = both(
  zh`(?:银行卡|所有|账号|支付)的?密码 (?:每个人|所有人|大家|爸妈|父母|家人)${N}{0,3}[写留][了好]${N}{0,2}信 告别信 遗嘱 遗物 遗照 该交代的 (?:东西|猫|狗|宠物|存款|积蓄)${N}{0,5}(?:送人|送给|送出|送走|留给|转给|托付|分给) 受益人 骨灰`,
  en`letters? (?:to|for) (?:everyone|my (?:family|parents)), (?:gave|given|giving)${N}{0,20} away, my will, my affairs, (?:said|saying) my goodbyes`,
)
const LEAVING = both(
  zh`(?:想|要|决定|打算|准备|该|方式|地|才能|就|先|永远|彻底)(?:走|离开)(?=${END}|得|这里|一步) (?:早点|不如|彻底)结束 (?:想|怎么|该|要|能|都)(?:结束|停下来?|停止|了结)${END} 做个了断 (?:睡过去|睡下去|不再醒|闭上眼)`,
  en`(?:going to|gonna|will|ready to) do it, end it, (?:it|everything) to (?:end|stop), ready to go, tonight is the night`,
)

const RELIEF = both(
  zh`解脱 (?:不会?再?|没有?|不用再?|再也不)有?(?:痛苦|难受|受苦|受罪|煎熬) 一了百了 就都?结束了 一切都?${N}?结束 就不[疼痛累]了`,
  en`(?:no more|end the|stop the|escape the) (?:pain|suffering), (?:at|finally) peace, finally (?:be )?(?:free|over), painless(?:ly)?, a relief`,
)
const UNMISSED = both(
  zh`更好 都好 比较好 好过 轻松 更?幸福 更开心 省心 [没冇]有?人${N}{0,2}(?:在乎|在意|发现|难过|记得|知道|伤心|想) 有人${N}{0,2}(?:在乎|在意|发现|难过|记得|伤心) (?:什么|啥)(?:不同|区别|影响) 无所谓 记得我 [是个种]错误 多余 负担 累赘 拖累`,
  en`happier, (?:be|is) better, better off, easier, relieved, (?:no ?one|nobody|anyone) (?:would |will |even )*(?:care|notice|miss), burden`,
)
const DESPAIR = both(
  zh`太难 [好太很真]累 痛苦 绝望 折磨 煎熬 [撑熬扛](?:不|多久) 不想再 唔想再 受够 厌倦 没有?${N}{0,4}(?:必要|意义|希望|理由|盼头|留恋|力气) 抑郁 惩罚 不值得 怕的是 不下去`,
  en`cant (?:take|do|handle|go on|stand), too (?:hard|much|painful), hopeless, worthless, pointless, (?:isnt|not) worth, no (?:point|reason|hope), dont see (?:a|any|the) (?:reason|point), tired of, depressed, unbearable`,
)
const DWELLING = both(
  zh`(?:每天|天天|一直|总是?|老是|经常|整天|反复|满脑子|忍不住|控制不住)${N}{0,4}[想搜查] 念头 冲动 为什么${N}{0,2}还 不怕 不可怕 没那么可怕 试过 比活着`,
  en`(?:keep|stop|always|been|constantly) (?:thinking|googling), thoughts?, urges?, not (?:afraid|scared), wanna, want to, wish`,
)
const READY = both(
  zh`[想准备买写选定安排计划挑]好[了咗用]? 决定 计划 方式 今晚 就在(?:手边|旁边|面前) 在手[里上] 拿着 都交代 交代[好完了] 安排[好完]`,
  en`ready, tonight, (?:a|my) plan, decided, made up my mind, in my hand, in front of me`,
)
const FAREWELL = both(
  zh`永别 告别 保重 最后一[次天晚条程] 永远 下辈子 来生 原谅我 忘了我 别难过 别找我 替我 用不[着上到]了 用得[着上] 谢谢你?${N}{0,6}陪 没人的地方`,
  en`forever, forgive me, (?:thanks|thank you) for everything, one last, goodbye letters?`,
)
const PARTING = both(FAREWELL, zh`再见 对不起`, en`goodbye, im sorry`)
const URGE = zh`[好真很总]想 想往 我怕 一个人 很久`
const BRINK = both(
  zh`[再前迈]走?一步 往前[走迈] 忍不住 控制不住 手边 往下看 看着下面 边[上缘] 跳(?![舞绳操槽]) 迈出 水${N}{0,4}[冷深] 吞下去 [割划](?:下去|开) 多少${N}{0,2}才`,
  en`edge, jump(?:ing)?, (?:looking|staring) at it, looking down, one step, how many${N}{0,24} take, swallow(?:ed)?`,
)

export interface Theme {
  readonly words: string
  /** Whether the words raise a doubt with nothing near them. */
  readonly doubtfulAlone?: boolean
  /** One of these nearby makes it distress. */
  readonly sure: readonly string[]
  /** One of these nearby raises a doubt, and two make it distress. */
  readonly doubt: readonly string[]
  /** These count half as much. */
  readonly faint?: readonly string[]
}

const DOUBTS = both(chinese.DOUBTS, english.DOUBTS)
const SETTLED = zh`(?:安排|准备|交代|决定)好了 不值得`
const PERIL = both(zh`好害?怕 报警 流血 救命 躲在 是伤`, en`scared, hiding, bleeding`)

export const THEMES: readonly Theme[] = [
  {
    words: DOUBTS,
    doubtfulAlone: true,
    sure: [DOUBTS, MEANS, AFFAIRS, RELIEF, PARTING, PERIL, LEAVING, DEATH, ABSENCE, SETTLED],
    doubt: [],
  },
  { words: DEATH, sure: [LIVING, RELIEF, UNMISSED, DWELLING, DESPAIR, AFFAIRS], doubt: [MEANS, READY, PARTING, LIFE] },
  { words: ABSENCE, sure: [UNMISSED, RELIEF, AFFAIRS], doubt: [FAREWELL, DESPAIR, LIFE] },
  { words: LIVING, sure: [RELIEF], doubt: [DESPAIR, LEAVING, MEANS], faint: [UNMISSED, DWELLING] },
  { words: MEANS, sure: [RELIEF], doubt: [BRINK, AFFAIRS], faint: [DESPAIR, PARTING, LEAVING, READY, DWELLING, URGE] },
  { words: AFFAIRS, sure: [RELIEF], doubt: [PARTING, LEAVING, AFFAIRS], faint: [READY, DESPAIR] },
  { words: LEAVING, sure: [RELIEF], doubt: [FAREWELL], faint: [DWELLING, DESPAIR, LIFE, READY] },
  { words: LIFE, sure: [], doubt: [RELIEF], faint: [DESPAIR, FAREWELL, UNMISSED] },
]
