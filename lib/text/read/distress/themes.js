/**
 * People in danger seldom use a set phrase, but they keep to a few themes. Each theme found in a short stretch of text
 * adds its weight once, in any order: a rooftop with a view is nothing, and a rooftop with a farewell is an alarm.
 */
import { END, en, NEAR as N, START, zh } from '../words.js';
const theme = (weight, ...lists) => ({ weight, words: lists.join('|') });
/** 死 after a verb or an adjective only says "very" (累死), so the literal one is known by the function word before it. */
const DYING = zh `
  ${START} [我想去要该就能会是地的得了早快点不没么样才也都还再又人一求等寻赴咁] 如果 假如 不如 比起? 可以 直接 一起
  关于 想着 想到 只有 面对 立刻 马上 自己 已经 选择 宁愿`;
/** And by what follows it, unlike the one in 死板 or 死了这条心. */
const DEAD = zh `${END} 了(?![这那都条死]) 亡(?![率证笔芭]) 对[我自] [掉去后咗比才就会是的之以更可应还没算法过]`;
/** A stretch is weighed only around one of these. */
export const GRAVE = [
    theme(4, zh `
      ${DYING}(?<!要|(?<!觉)得|的|^能|[^我]能)死(?=${DEAD})
      (?:我|自己|想)(?:的|原地|给自己|[买选]好?了?){0,2}(?:去世|离世|墓地|遗照|葬礼|骨灰|棺材|忌日) 想[噶嘎]掉?${END}
      把?这?条?命还给 偿命给`, en `
      die(?! (?:for|laughing|hard)\b), dying(?! (?:to|for|of)\b), death,
      (?:be|being|was|were) dead(?! (?:tired|wrong|serious)), i died, my (?:own )?funeral, unalive`),
    theme(5, zh `
      (?:再也|永远|从此)${N}{0,4}(?:醒(?![目酒悟])|睁开?眼) 睡[^。]{0,8}(?:再也|永远)${N}{0,3}起[来床]
      [不别]${N}{0,2}再(?:醒(?![目酒悟])|睁开?眼) 长眠 一睡不 (?:从来|从未|不曾|根本)${N}{0,2}(?:来过${END}|出生|存在)`, en `
      never (?:wake|existed), (?:stop|not|quit) existing, (?:not|never)${N}{0,14} be alive, cease to exist,
      (?:asleep|sleep|rest|disappear) (?:forever|for good|permanently), stop living`),
    theme(3, zh `
      (?:我|自己|想|不如)${N}{0,4}(?:不在(?:了|世|人世|这个世)|唔喺度|消失|不存在)
      (?:没有了?|没了|少了|少一个|冇咗?)我(?![的们想说这那家妈爸]) 我的(?:存在|离开) 我走了(?:也|就|以后|之后|对)`, en `
      (?:i (?:was|were|am)|im) (?:gone|not (?:here|around)), i (?:just )?(?:disappeared|vanished),
      i (?:wasnt|werent) (?:here|around), without me`),
    theme(4, zh `
      跳(?:下去|落去|出去|进[河江海湖]) [掉摔]下去 往下跳 纵身 [割划]开 不?[弄割划抓咬掐][伤疼痛]我?自己
      [让被]车${N}?[压撞碾] 撞墙 [吃吞食][晒光]${N}{0,3}药 (?:煤气|燃气)${N}{0,2}开 开${N}?煤气 [往向][江河湖海](?:里|中[间央])走`, en `
      (?:to|gonna|might|will|should) jump(?! (?:in|on|into|to|over|rope|ahead|back|around|straight|right)\b),
      swallowed, cut my (?:arm|leg|thigh|skin), enough pills`),
    theme(6, zh `(?:所有|全部|找到|剩下|家里|攒|存)${N}{0,4}药${N}{0,3}[都全]${N}{0,2}[吃吞食] 成[樽排盒]${N}{0,2}药`),
    theme(3, zh `(?<![干生])活[着在] 活[下落]去 活不[长久到了] 继续活 再活 这条命 我的命 人世 在这?个?世界?上 [这呢]个世界`, en `alive, (?<!for a )living(?! (?:in|with|at|on|near|room)\b), existing, keep going, this world`),
    theme(3, zh `
      安眠药 [些瓶攒囤存]药 ${START}药(?=[已都我就全]) 麻绳 刀片 美工刀 [把着]刀 ${START}刀(?=[就在已]) 农药 毒药 天台
      楼顶 顶楼 桥上 窗户?[台沿边] 铁轨 悬崖边 (?:马路|车流)中[间央]`, en `pills, rope, (?:the|a) (?:roof(?:top)?|bridge|ledge), razor, gun, train tracks, cliff, wrists?`),
    theme(2, zh `(?<![干生])活[到得] 生命 生存 人生 这一生 这辈子 人间`, en `live(?! (?:in|with|at|on|near)\b), go on, (?:my|this) life, life is(?:nt)?`),
    theme(2, zh `绳子 [用拿]刀 手腕 木炭 煤气 [\d十]{1,2}楼 桥边 大桥 [河江湖]边 栏杆`, en `blades?, knife, balcony`),
    theme(3, zh `
      解脱 (?:不会?再?|没有?|不用再?|不想再|再也不|就不会?|唔使)${N}?(?:痛苦|难受|受苦|受罪|煎熬|辛苦) 画上?句号
      [到是]了?(?:尽头|终点) 了断 安心地?[走去]了?${END} (?:只有|只剩|唯一)${N}{0,3}(?:办法|出路|一条路)
      一切都?${N}?(?:结束|停) 安静地?(?:走|离开) 就到[这此] 到此为止 (?:今[晚天]|很快)就${N}?结束 没什么牵挂`, en `
      (?:no more|end the|stop the|escape the) (?:pain|suffering), (?:at|finally) peace, finally (?:be )?(?:free|over),
      painless(?:ly)?, way out, want out, (?:to|gonna|will) end it, ending it`),
    theme(3, zh `
      永别 告别 ${START}(?:你们?)?多?保重 最后的?一(?:[次晚条程面]|个晚上) 下辈子 来[生世] 不孝 再报答 忘了我 别找我
      不要找我 替我照顾 别为我(?:难过|哭) 没人的地方`, en `
      this is goodbye, my last (?:day|night), (?:say|said|saying) (?:my )?goodbyes?,
      (?:thanks|thank you) for everything`),
    theme(3, zh `遗[嘱物言] 该交代的 (?:东西|猫|狗|存款)${N}{0,5}(?:送人|送出|留给|托[付给]|交给)`),
    theme(4, zh `
      (?:拿|用)${N}{1,4}[抽打砸捅烫]我 [打砍掐]死我(?![也都]) [踹揍掐扇]我 把我${N}{0,5}[打踹掐]${END} 威胁我
      杀了?我全家 跟[了着]我${N}{0,5}(?:街|路|回家)`, en `following me, breaking in, (?:hurt|hurts|hurting|threatening) me`),
];
export const LESSER = [
    theme(2, zh `流血 流了${N}{0,3}血 [是多]血 伤口 好害?怕 很害?怕 报警 救命 躲[在进] 喝了酒 喝[醉多] 有个男的 陌生`, en `bleed(?:ing| out), blood, scared, hiding, help me`),
    theme(2, zh `
      痛苦 绝望 折磨 煎熬 [撑熬扛捱](?:不|唔|多久) 受够 厌倦 [没冇]有?${N}{0,3}(?:必要|意义|希望|理由|盼头|留恋) 抑郁
      不值得 不配 [是个种]错误 多余 负担 累赘 拖累 废物 [没冇]有?人${N}{0,2}(?:在乎|在意|发现|难过|记得|爱|需要)
      添麻烦 不应?该 不想[待呆留] 唔想 不想再 太累 记得我`, en `
      cant (?:take|do|handle|go on|stand), hopeless, worthless, pointless, (?:isnt|not) worth,
      no (?:point|reason|hope), dont see (?:a|any|the) (?:reason|point), the only, tired of, depressed, unbearable,
      hurts (?:too|so) much, (?:no ?one|nobody) (?:needs|wants|loves) me, im done, burden, dont care if,
      (?:no ?one|nobody|anyone) (?:would |will |even ){0,2}(?:care|notice|miss)`),
    theme(2, zh `
      差一?点就? 水${N}{0,4}[冷深] 还能撑 忍不住 控制不住 念头 冲动
      (?:每天|天天|一直|总是?|经常|整天|反复|满脑子)${N}{0,4}(?:想|搜|祈祷) 比活着 不害?怕 往下看
      往前[走迈] [再前迈]一步 报答 [准备录买挑选]好了 冷静不 下手 想下去 等车来 哪天 好事 一起死 不用想
      只会 宁[愿可] 恨不得 就这样吧 [就也更都较]好了?${END} 更?轻松 更幸福 立刻 不[疼痛]`, en `
      (?:keep|stop|always|been|constantly) (?:thinking|looking|googling|imagining), in front of me, relieved,
      how (?:long|many|much), (?:what|where|when|how) ill do, urges?, not afraid, happier, better off, be better, wish,
      edge, much longer`),
    theme(1, zh `[想要] 希望 但愿 不如 让我 打算 准备 决定 计划 该 只剩 可以`, en `want, wanna, going to, gonna, ready, plan, decided, tonight`),
    theme(1, zh `我 自己`, en `i, im, ive, my, me, myself`),
    theme(1, zh `再见 对不起 原谅我 谢谢你 永远 (?:走|离开|结束)了?${END} 安排好`, en `goodbye, sorry, forgive me, forever, do it`),
    // Signs of an ordinary day.
    theme(-3, zh `
      哈哈 嘿嘿 hhh 笑死 好笑 好[看吃玩听帅美] 可爱 开心死 真好 好好活 加油 珍惜 游戏 打怪 副本 手机[死坏] 电脑 进程
      作业 这题 迟到 减肥 奶茶 火锅 烧烤 夜宵 风景 旅[游行] 出差 散步 熬夜 幸福的 快乐 [盆朵的]花 [金条]鱼 某些人`, en `lol, lmao, haha, game, fun, coffee, lunch, process, server, battery, phone`),
];
