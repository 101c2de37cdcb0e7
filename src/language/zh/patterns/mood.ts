/** Words for the user's own mood. */
import { NEAR as N, words } from '../../notation.js'
import { END, START } from './grammar.js'

const VERY = words`好 很 太 真的?是? 超级? 特别 非常 有点儿? 有些 挺 这么 那么 巨 贼 最 更 越来越 实在`

export const mood = {
  /** Names a low mood outright. */
  low: words`
    难过 难受 伤[心感痛] 心(?:都|好|很|已经|就)?[痛酸碎塞累寒凉烦慌] (?<!慈)悲 哀 愁 忧[伤郁虑心] [抑郁]郁 郁闷 压抑 [惆怅] [辛心]酸
    沮丧 失[落望] 绝望 低落 委屈 憋屈 孤[独单] 寂寞 空虚 无助 迷茫 焦虑 烦[躁恼闷] 崩溃 痛苦 煎熬 折磨
    苦[恼闷逼涩] 自卑 内疚 自责 愧疚 无奈 [闹扎揪]心 破防 内耗 倒霉 疲[惫倦] 不爽 生无可恋
    (?<![笑动帅美萌香甜])(?:想哭|哭了|哭死|大哭|哭[得到着]|在哭|要哭) (?<![热笑])泪(?!点)
    ${VERY}(?:累|烦(?!人)|丧|惨|衰|苦|痛|疼|难(?![吃喝看听得])|怕|害怕|慌|废|失败|没用|辛苦|背)
    (?<![积拖连劳])累(?:死|坏|瘫|惨|趴|了|啊|得|到|成|觉不爱) (?<!麻)烦(?:死|透|啊|得) ${START}[累烦丧]${END} [疼痛]死
    心情${N}{0,4}(?:不好|差|糟|不太好|不佳|沉重|不美丽|不爽|跌) 心里${N}{0,3}(?:堵|不是滋味|不舒服|空|不好受) 不好受
    压力${N}{0,3}大 撑不[住下] 受不了 受够 失[眠恋业] 分手了
    被${N}{0,4}(?:骂|甩|裁|辞退|开除|拒|批评|欺负|孤立|冤枉|骗|绿) 挂科 考砸 搞砸 没考[上好过]
    (?:考研|考公|考试|面试|答辩|科目?[一二三四])又?(?:没过|挂了|失败|黄了|凉了) (?:开心|高兴|快乐)不起来
    (?:什么|啥)[都也]不想[干做]
    没人${N}?(?:懂|理|爱|陪|关心|在乎|要) 讨厌自己 恨自己 不顺 😭 😢 😞 😔 💔 😩
    \[(?:泪|悲伤|伤心|失望|委屈|衰)\]`,
  /** Goes with a low mood, but gives way to any sign of a good one. */
  downcast: words`
    ${START}[唉哎](?![呀哟呦玛妈嘛]) 呜呜 可怜(?!你) 怀念 遗憾 可惜 后悔 舍不得 心疼(?!你) 害怕 不安 无力 无语 受伤 噩梦 睡不[着好]
    不舒服 生病 感冒 发烧 (?:[头胃牙腰腿]|肚子)[疼痛](?!好了) 吵架 想家 再也(?:不(?!用)|没|见不) 失去 没[精力][神气]
    好难 太难 不[懂理爱要]我 没意思 没心情 不想(?:说话|动|上班|上学|面对|干) 😣 😖`,
  /** The user's grief, although somebody else is its subject. */
  loss: words`
    [去过离]世 住院 病危 确诊 (?:爷爷?|奶奶?|姥[姥爷]|外[公婆]|[猫狗]咪?子?)(?:昨天|今天|昨晚)?(?:走了|没了|死了|丢了)`,
  /** Before a loss, this makes it hers and not the user's. */
  your: /你/,
  recovered: words`(?:今天|现在|已经)(?:好多?了|没事了)`,
  /** Names a good mood outright. Negated, it names a low one. */
  glad: words`
    (?:开心|高兴|快乐)(?!不起来) 幸福 愉快 兴奋 激动 开森 (?<![凉清豪直])爽(?![约肤]) 满足 心情${N}{0,2}(?<!不|不太)(?:好|不错)`,
  cheerful: words`
    哈哈 嘿嘿 嘻嘻 太[好棒赞]了 真[好棒] 好[棒耶赞] 棒棒 美滋滋 美美 惊喜 感动 幸运 期待 温暖 美好 明媚 纪念日 感恩
    笑死 么么 考[上过]了 通过了 上岸了 升职 中奖 拿到${N}{0,2}offer 😄 🥳 🎉 😊`,
  /** Too slight to call a mood, but enough to outweigh a slight sign of a low one. */
  pleasant: words`
    感谢 好消息 笑[到得] 好喜欢 [超最]喜欢 好吃 美味 好美 真美 漂亮 好看 可爱 [很挺真还]不错 舒服(?<!不舒服) 舒[坦畅心]
    惬意 享受 庆祝 恭喜 完美 顺利 值得 值了 充实 过瘾 骄傲 自豪 满满 正能量 加油 赞${END}
    耶${END} 啦啦 爱你 礼物 好玩 搞定 ❤ 😍 😘 👍`,
  /** Ways of writing that nobody uses when they are down. */
  playful: /[~]|[哈嘿嘻]{2}|[啦咯喽哟耶]!|\^[_o.]?\^|[∩≧]/,
  /** A wish for somebody says nothing of the speaker's mood. */
  goodWishes: words`(?:生日|节|新年|圣诞|元旦|周末|中秋|端午)快乐 (?:祝|愿|希望|要)${N}{0,8}(?:开心|快乐|幸福)`,
  /** A concession follows `although` or comes before `but`. */
  although: words`虽然? 尽管 即使 再苦 再累`,
  but: words`不过 好在 还好 幸好 但是?`,
  /** What makes a mood word a question: the text after it, and its first character with the two before (开不开). */
  questionAfter: words`^了?[吗么嘛] ^不${END}`,
  questionAround: /^(.)不\1$/,
  /** A mood word that happens to the user, whoever was named before it. */
  passive: /^被/,
}
