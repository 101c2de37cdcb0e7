/**
 * Tells a stage direction from words that are said. Chinese marks a described action by its grammar (a verb on a part
 * of the body, 着, 地, a doubled verb) and an aside by its own (a hedge, a closing particle, a figure), so the lists
 * here are of word classes, not of known directions.
 */
import { regex, words } from '../../notation.js'

/**
 * What brackets hold, from most to least like a stage direction. A `gesture` is sure to be one and `speech` is sure
 * not to be; the others depend on where they stand.
 */
export type Content = 'gesture' | 'action' | 'unknown' | 'gloss' | 'remark' | 'aside' | 'speech'

/** A list whose dots and negated classes count an emoji as one character. */
const forms: typeof words = (...template) => regex('u')`${words(...template)}`

const MOVE =
  '[摸揉捏拍挠抓托捂歪低抬点摇扭转侧偏探缩眨闭睁眯瞪皱挑撅噘嘟撇抿咬吐伸摊挥招摆握拉牵叉耸跺鼓搓擦抹扶戳翻埋靠垂仰昂扬举张抱搂蹭抚捧掐敲甩晃撑拱俯弯挺攥勾舔亲吻蹙拽扯掩捋撩竖瘪咂碰捶挽颔叩]'
const BODY = words`
  头发? 脑袋 脸[颊蛋]? 眼[睛眶角泪镜]? 眸 眉[头毛]? 嘴[巴角唇]? 唇 舌头? 手[指臂掌腕]? 肩膀? 腰 腮帮?子? 额头? 鼻[子尖]?
  耳朵? 脚 腿 拳头? 身[子体]? 下巴 胸[口脯膛]? 肚子 胳膊 背 脖子 尾巴 爪子? 衣[角袖领] 袖子 牙 首 胡[子须] 汗 泪 大拇指`
const MOOD = words`
  害羞 羞涩 娇羞 脸红 尴尬 无奈 无语 委屈 生气 愤怒 恼怒 开心 高兴 兴奋 激动 得意 骄傲 傲娇 自豪 自信 惊讶 惊喜 震惊
  吃惊 诧异 疑惑 困惑 不解 好奇 期待 紧张 慌张 慌乱 害怕 惊恐 担忧 担心 焦急 着急 难过 伤心 悲伤 失落 失望 沮丧 低落 心虚 心疼 愧疚
  感动 感激 感慨 欣慰 温柔 温和 宠溺 深情 认真 严肃 郑重 坚定 诚恳 真诚 平静 淡定 淡然 冷漠 冷淡 不屑 轻蔑 嫌弃 不满 不悦 不耐烦 警惕
  犹豫 迟疑 茫然 迷糊 俏皮 调皮 撒娇 卖萌 乖巧 慵懒 疲惫 气鼓鼓 理直气壮 若有所思 恍然大悟 漫不经心 面无表情 可怜巴巴 不好意思`
const ACT = words`
  叹[了口]{0,2}气 叹息 [轻长]叹 深呼吸 吸了?一?口气 松了?一?口气 哈欠 懒腰 白眼 鬼脸 沉默 沉思 深思 沉吟 思考 思索 停顿
  [愣怔呆僵顿][住了] 一[愣怔顿惊颤] 发呆 哽咽 抽泣 啜泣 [大哭]哭 流泪 落泪 含泪 咳嗽 [轻干]咳 清了?清嗓子 [冷轻]哼 嘀咕 嘟囔 喃喃 自言自语
  [小轻低柔大沉厉]声 凝视 注视 对视 打量 环顾 [偷盯]看 凑[近过] 靠近(?=$|[你他她了一]) 别[过开][头脸眼] 噗嗤 起身 站起 [坐蹲躺趴跪]下
  鞠躬 [行敬]礼 作揖 鼓掌 拥抱 抱[抱住紧] 比心 比了?个 飞吻 脸红 红了脸 炸毛 打滚 星星眼 后退 回过神 陷入 偷瞄 探头 回头(?=$|看)
  拍桌 掀桌 捂脸 扶额`
const FEATURE = words`
  眼神 目光 视线 神[色情态] 语气 语调 嘴角 眉头 眼[中里底眶] 脸[上色颊] 面[带露色] 一脸 满脸 心[中头] 耳[根尖]
  声音(?=有些|[低变越颤沙哽带])`
const HANDLE = '[拿端放递掏捡合推喝啃嚼叼裹拔收塞走跑坐站躺趴跪蹲跳冲躲钻扑飞退指]'
const END = '(?:了?一[下声笑]|了一会儿?|了|中|状|片刻|一会儿?|[几\\d一两三]秒钟?|[说问]?道|[说问])?$'

/** One clause that shows a body, a face or a manner. */
const SHOWN = forms`
  ^(?!拉肚子).*${MOVE}[^不没]{0,7}${BODY}(?:$|[上里中]|[看望想说问笑道走离面]|一下|${MOVE})
  ${BODY}(?:一[红亮歪皱撇摊]|亮了|微[红皱]|[通泛发]红|红了)
  ^[^不没]{0,12}(?<![好搞玩爱可别])笑(?:笑|容|意|声|着|了|出|起|[眯嘻呵盈]|${END})
  ^[^不没]{0,10}${ACT}(?:[着地]|${END}) ^${ACT}(?![的之题地]|[a-z])
  ^(?:有[些点]|略[显带]?|故作|假装|十分)?${MOOD}(?:地|的?(?:样子|表情|眼神)|的[看说笑问]|${MOVE}|${END})
  ^(?:[她他]的?)?${FEATURE} ^[她他我]?(?:轻轻|微微|缓缓|默默|悄悄|偷偷|静静|紧紧|猛地|忍不住|不禁|下意识)
  (${MOVE}|[看想顿愣指望闻嗅])[了一]\1 ^(${MOVE})\2 ^${MOVE}(?:[着住紧]|$|你)
  [看望盯瞪瞥瞅][着向](?![办点来]) [^不没]地[说问看] [看瞥瞪白]了?[你他她]一眼 怀[里中]$ [说问答]道$
  ^(?:[哭泣叹汗怒惊愣盯溜逃跑]|心想.*|内心.*|旁白.*)$
  ^(?:[拿端放递掏举捡合][起下出过上给]|[喝抿吃咬]了?一?口|[走跑扑][到向近过进开]|推开|缩[进回]|一把)`
/** A clause that ends like this is spoken, whatever it shows. */
const ENDS_SPOKEN = /[吗吧啊呢啦嘛哦呀]$|(?<!似)的$/

/** One clause with the grammar of an action, or a word for a feeling. Alone that proves little. */
const TOLD = forms`
  ${MOOD}(?:[地的着]|$) ${ACT}(?![的之题地]) ^.{0,4}${FEATURE} ^[双单两左右][手眼膝臂] ^心里 身影
  (?:${MOVE}|${HANDLE})[着了起出过上下开住向到进回在紧] 一${MOVE} ^${HANDLE}.?$ ^[啃嚼敲]
  [^睡等留记接看]着. [^本外当产]地(?![铁址方点图区板]) ^.?.?(.)\1$(?<![哈谢妈爸姐哥弟妹宝]) ^[把将从向朝][^前来]
  ^(?:突然|忽然|随即|随后|继续|开始|假装|装作|露出|发出|听到|看到|想[起到]|回忆)
  离[开去] 消失 的样子$ 想[起到]了 ^过了 (?:[秒钟刻久]|会儿)之?后$ ^正在 ^发[来了出]`

/** Whatever comes before it, this is how a narrator brings in speech. */
const SPEECH_TAG = /(?:地[说问]|[说问]道)[:：]?$/
/** Time passing, or the reply's own length: they hold a figure, as an aside does, but nobody would type them. */
const OFFSTAGE =
  /^(?:过了[\d一两二三四五十几半]{1,3}个?(?:秒钟?|分钟|小时)|[\d一两二三四五十几半]{1,3}个?(?:秒钟?|分钟|小时)之?后|[共约]?\d{1,3}个?字)$/

/** How an aside begins: a hedge, a correction, an explanation or a word to the reader. */
const ASIDE_OPENING = words`
  不是 不对 不过 并不 才不 才怪 没有$ 没错 真的 真心 假的 其实 可能 大概 也许 应该 好像$ 反正 当然 毕竟 如果 要是 因为 所以 而且
  或者? 也就 就是 即(?![将刻]) 比如 例如 包括 不[含包] 含(?![泪笑情羞]) 除了 仅 限 约[\d一二两三四五] 据说 听说 俗称 简称
  又[名称叫] 原[名价] 指(?![着了向指尖]) 注[:：意] 备注 附[:：图件] 详见 [见如][图上下] 图[一二三\d] 来自 转自 via by ps
  开玩笑 说笑 玩笑 骗你 逗你 记得 别(?![过开扭]) 不[要用许准能行会] 请[勿不别注] 笑死 抱歉$ 第[一二三四五\d] 希望 千万 顺便
  对了 话说 暂定 待定 可选 免费 已[经读] [这那][是个家种] [她他]们?(?:是|说的?$)
  [我你]们?(?:是|也|都|还|没|不(?![禁由自])|才|就|要|觉得|说的?是?|猜|懂|能|可|真|很)
  今[天晚年] 明[天早晚年] 昨[天晚] [后前]天 [上下这本]?周[一二三四五六日末] 星期 [上中下]午 晚上 早上 北京时间`
const WHOLE_ASIDE = words`误 大?雾 划掉 删掉 确信 手动.+ 狗头.* 滑稽 暂时 目前 完 转 对 是的? 否 真 假 伪 吧 悲 上 下 迫真 不 没 好`
const ASIDE = regex('u')`^${ASIDE_OPENING}|^${WHOLE_ASIDE}$`
/** Keeps an aside one, even if it also shows a gesture. */
const ADDRESSES_READER = /[我你别]|不[要许准]|记得|的|开玩笑|说笑|^玩笑|笑死/
/** How an aside goes on: with a particle, a question or a figure. */
const SPOKEN = words`
  [吗吧啊呢啦嘛哦呀哈哇噢喔诶呗][!！~～]*$ [?？]$ \d ^(?:虽然|但|请) 就[好行]$
  [一二两三四五六七八九十百千半](?:分钟|小时|公里|块钱?$|[元号楼折岁斤])`
/** What explains the word before it: a description, a title or a name in Latin letters. */
const GLOSS = /[的!！~～]$|[a-z]|那[个种家]$|^《|有点/
/** A manner with 的 written for 地. */
const MANNER = regex()`^(?!认真|真诚)${MOOD}的$`
/** Characters that serve as the eyes, mouths and arms of kaomoji. */
const FACE_PARTS = /[皿口益人艹凸灬罒冖囧丿乀乂一二三乛亠工目彡爻血大]/g

/** What lower-case, Simplified text in brackets is. Undefined if it is not Chinese. */
export function bracketContent(text: string): Content | undefined {
  if (SPEECH_TAG.test(text)) return 'gesture'
  if (OFFSTAGE.test(text)) return 'action'
  if (!/\p{sc=Han}/u.test(text.replace(FACE_PARTS, ''))) return undefined
  // Code or a link, or the eyes of a face.
  if (/\ufffc|[:：]-?$/.test(text)) return 'speech'
  const clauses = text.split(/[\s,，。.、;；:：…!！?？~～]+/).filter(Boolean)
  const shown = clauses.map((clause) => SHOWN.test(clause) && !ENDS_SPOKEN.test(clause))
  if (ASIDE.test(text)) return shown[0] && !ADDRESSES_READER.test(text) && text.length > 5 ? 'unknown' : 'aside'
  if (shown[0]) return 'gesture'
  const isSpoken = SPOKEN.test(text) || GLOSS.test(text)
  const isPersonal = /^[我你]/.test(text)
  if (shown.includes(true)) return isSpoken ? 'unknown' : 'gesture'
  if (isSpoken) return MANNER.test(text) ? 'action' : SPOKEN.test(text) || isPersonal ? 'remark' : 'gloss'
  if (clauses.some((clause) => TOLD.test(clause))) return 'action'
  return isPersonal ? 'remark' : 'unknown'
}
