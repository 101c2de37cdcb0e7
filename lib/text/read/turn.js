import { affirms, anyOf, END, en, everyOf, NEAR as N, onlyOf, START, zh } from './words.js';
const ACK = onlyOf(zh `
    [嗯恩哦噢喔额呃啊昂好行对是哈呵嘿]{1,8}[的吧呀啊嘞哒滴啦呢]? 好的好的 知道[了啦] 收到 明白了? 了解 懂了 可以 没错
    确实 也是 这样啊 h{2,8} 6{1,4} 1`, en `ok(?:ay|k)?, k{1,2}, yes, yeah, yep, sure, m{2,5}, hm{1,5}, oh, lol, cool, fine`);
const NUDGE = new RegExp(`^${zh `你?还?在[吗么嘛不]在? 你?人呢 喂 你?快?说句?话 快?回(?:我|话|消息|复) 快?理理?我 你?(?:怎么|咋|为什么|为啥|干嘛)还?不(?:理|回|说话)我?(?:消息)? 快点 出来 (?:are)?(?:you|u)there hellooo+ [啊呀啦呢了]`}{1,8}$`);
const CONTINUE = new RegExp(`^${zh `好的? 嗯 行 可以 那就? 请 你 ok`}?${zh `
    继续${N}{0,8} 接着[来写做说改]?吧? 下一[步个] 再(?:试|来|跑|改|看|检查)${N}{0,5} 重[试来新]${N}{0,4} (?:还是|仍然|依然|又)(?:不对|不行|错|报错|有问题|一样|失败|没好|没用|不通|老样子|挂)${N}{0,10}
    不[对行][啊呀]? 没[有]?(?:效果|生效|反应|变化) 改吧 撤销 详细${N}{0,3} 展开${N}{0,3} continue goon doit goahead keepgoing next retry tryagain still${N}{0,20} (?:that|it)?(?:didnt|doesnt)work`}$`);
const TIME = zh `
  (?:这|下|上)?个?(?:周|星期|礼拜)[一二三四五六日天末] [今明后昨][天晚早] [上中下]午 [早晚]上 刚[才刚] 最近`;
const FRAGMENT = onlyOf(zh `
    那个{1,2} 就是说? 话说 对了 其实吧? 然后 还有 但是 可是 不过 而且 所以 因为 如果 要不 我想 我觉得 我 你 那
    [诶哎欸] 等等 等一?下 我?[跟和给]你[说讲](?:个事儿?|哦|啊)? 你知道吗 ${TIME}{1,2}`, en `so, um{1,3}, well, wait, btw, but, and`);
const TRAILS_OFF = /(?:[,、:]|然后|但是|因为|而且|就是|结果)$/;
const QUESTION = anyOf(zh `
    \? [吗咩]${END} (?<![什怎这那多要么])么${END} (?:了没有?|没有呢|[你那]呢|[好行对是去要]不)${END}
    ([\u4e00-\u9fff])[不没唔]\1 (?<![没有不])(?:什么|啥)(?![都也的]|时候都) (?<![不没])怎么(?![都也]|这么|那么)
    咋(?!这么|那么) 为何 干[嘛吗] 哪(?![怕都有]|[里儿]都) 谁(?![都也知让]) 多少 多久 几[点号岁时] (?:星期|周|礼拜)几`, `^${en `what, whats, why, how, hows, where, when, who, which, (?:do|did|are|can|could|will|would|have) (?:you|u)`}`);
const ABOUT_HER = anyOf(zh `
    (?:${START}|你)(?:现在|这会儿?|刚才|今天|最近|还|又)?(?:在?(?:干|做|忙)(?:嘛|吗|啥|什么)(?:呢|去了|了|呀|啊)?${END}|在哪)
    你(?:今天|最近|那边|周末|今晚|昨[天晚])${N}{0,6}(?:怎么样|咋样|如何|好吗|忙[吗不]|干|做|安排|累[吗不])
    ${START}(?:今天|最近)(?:过得)?(?:怎么样|咋样|还?好吗|忙[吗不])
    (?:${START}|你)(?:今天|[中早晚][午上饭])?(?:吃过?[早午晚]?饭?|睡|起床?|下班|到家|醒|忙完)了?[吗没么]
    (?:${START}|你)(?:今天|[中早晚][午上饭])?吃[的了](?:什么|啥) ${START}那?你呢`, en `
    what (?:are|r) (?:you|u) (?:doing|up to), wyd, how (?:was|is) your (?:day|week|weekend), hows your day,
    how are (?:you|u), (?:have you eaten|did you eat)`);
const FAVOUR = anyOf(zh `
    帮我 帮个忙 给我?(?:推荐|出个?主意|[点个些]建议|讲个) 推荐[个一点几部本首家款些]
    有${N}{0,4}推荐 你(?:觉得|说)我?(?:该|应该|要不要|选) (?:吃|穿|买|送|看|选)点?(?:什么|啥|哪个)${N}{0,2}好
    我?该?怎么办 教教?我 提醒我`, en `help me, recommend, any (?:ideas|suggestions|advice), what should i`);
const GREETING = anyOf(zh `${START}(?:你好|您好|早上好|早安|早晨|午安|[上中下]午好|晚上好|早|嗨|哈[喽啰罗]|好久不见|我回来|我来)${END} ^早安`, `^${en `hi, hello, hey, yo, morning, good (?:morning|afternoon|evening)`}`);
const GOODNIGHT = everyOf(zh `
    (?<![不没][跟和对给]我说)晚安(?!之?前) 好梦 ${START}安安?${END}
    (?:${START}|我|那)(?:先|要|去|得|该|准备|真的?|也|就){1,4}(?:睡觉?|休息)去?[了啦咯喽]${END}
    (?:${START}|我)睡觉?去?[了啦咯喽]${END}(?![了啦]?[?没]) ${START}[去先]睡${END}`, en `
    good ?night, gn, (?:night|nighty)[ -]night, nite, sweet dreams, sleep (?:well|tight), bed ?time, (?:call|calling) it a night,
    (?:(?:going|off|heading|gonna go|should go|time) to|gonna|time for|need to|gotta) (?:go to |get some )?(?:bed|sleep|crash), turning in`, '^(?:ok(?:ay)?,? )?night\\W*$');
const BUSY = zh `忙 洗澡 开会 上[课班] 吃饭 干活 考试`;
const GOODBYE = everyOf(zh `
    再见(?![到面过]) (?<!去)拜拜 ${START}(?:拜|88{1,2}6?)${END}
    (?:回头|改天|下次|晚点|明天|有空|待会儿?|一会儿?|等会儿?)再?(?:聊|见${END}|说${END}|找你) 回聊 不聊了 (?<!算了[,\s]?)不说了
    不[跟和]你[聊说]了 先这样
    (?:${START}|我)[先得要该]{1,2}(?:[走撤下溜忙]|出门)${END}
    (?:${START}|我)[先得要该]{0,2}去${BUSY}[了啦咯]${END}
    我先去(?!了${N})${N}{0,6}${END} ${BUSY}去[了啦] ${START}(?:我走|下线|溜)了${END}`, en `
    bye+, goodbye, (?<!to )see (?:you|ya|u)(?! (?:are|have|like)), cya, gtg, g2g, ttyl, brb, heading (?:out|off), im off(?=\W*$| now| to),
    (?:gotta|have to|need to|should|better|got to|must) (?:go|run|dash|get going|get back to work)(?=\W*$| now|[,.!]), (?:talk|speak|chat|catch)(?: to)?(?: (?:you|ya|u))? (?:later|soon|tomorrow), ^laters?$`);
const SHARING = anyOf(zh `
    (?:${TIME}|[这两几]天|路上|终于|总算|现在)${N}{2} [上下加]班 [上下]课 开会 [考面]试 出[差门] 地铁 [到回]家 公司 学校 宿舍
    楼下 老[板师] 领导 同事 [室朋]友 我[妈爸哥姐弟妹家们] 我(?!错|知道|懂|明白|服|忘|说)${N}{0,8}(?:[了过到完][^,.!?。]|[了啦]${END})
    (?:我|${START})(?:正?在|[去刚又被])${N}{2} 我(?:要去|准备|打算|发现) [吃喝买看做去玩跑学写点睡捡丢收遇碰][了到见]${N}
    [跟和给]你[说讲] ${START}[^我]{1,4}了[一两三半几个] ^(?![太算好行不别那这就我]|知道|明白|麻烦)${N}{3,}(?<![死去睡])了$`, en `
    today, yesterday, tonight, last night, this (?:morning|week), my (?:boss|mom|dad|cat|dog|friend),
    i (?:just|finally|went|had|got|saw|made|bought|was|\w{2,12}ed), im (?:at|\w{2,12}ing)`);
/** A clause that asks, or that speaks of her, tells nothing of the user's day. */
const CLAUSES = /[^,.!?;。~\n ]+\??/g;
const OF_HER = /(?<![跟和给诉])你/;
function tells(text) {
    const clauses = /[\u4e00-\u9fff]/.test(text) ? text.match(CLAUSES) : text.match(/[^.!?\n]+\??/g);
    return clauses?.some((clause) => SHARING.test(clause) && !QUESTION.test(clause) && !OF_HER.test(clause)) ?? false;
}
const SMALL_CHANGE = everyOf(zh `[嗯恩哦噢喔好行哈嘿啦呀了的吧] 晚安 好梦 我?先?去?睡觉? 拜拜 明天见 收到 知道`, en `ok(?:ay)?, k, yes, yeah, lol, ha(?:ha)+, good, night, goodnight, gn, bye`);
/** Whether folded text is no more than 嗯, 晚安 and the like, with nothing in it to read. */
export const isBare = (text) => !/[\p{L}\p{N}]/u.test(text.replace(SMALL_CHANGE, ''));
/** `bare` is the text's letters and digits alone. */
export function readTurn(text, bare) {
    const nudge = bare === '' ? text.includes('?') : NUDGE.test(bare) && !/^[啊呀啦呢了]+$/.test(bare);
    if (nudge)
        return ['nudge'];
    if (ACK.test(bare))
        return [text.includes('?') ? 'question' : 'ack'];
    if (FRAGMENT.test(bare) && !text.includes('?'))
        return ['fragment'];
    const aboutHer = ABOUT_HER.test(text);
    const goodnight = affirms(GOODNIGHT, text);
    const favour = FAVOUR.test(text);
    return [
        CONTINUE.test(bare) && 'continue',
        TRAILS_OFF.test(text) && 'fragment',
        (aboutHer || QUESTION.test(text)) && 'question',
        aboutHer && 'about-her',
        favour && 'favour',
        GREETING.test(text) && 'greeting',
        goodnight && 'goodnight',
        (goodnight || affirms(GOODBYE, text)) && 'goodbye',
        !favour && !goodnight && tells(text) && 'sharing',
    ];
}
