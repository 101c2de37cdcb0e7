/** What a message is after work: plainly talk, or a follow-up to the work in hand. Terse work must never pass for talk. */
import { BLANKED } from '../secrets.js';
import { isGossip, mentionsWork } from './task.js';
import { anyOf, en, NEAR as N, zh } from './words.js';
const ALWAYS = ['goodnight', 'minor'];
const CALLS_OFF_WORK = anyOf(zh `(?:不|别再?)(?:聊|说|谈|提|想聊)(?:代码|工作|技术|正事|这些|这个)了 [聊说]点别的 换个话题 收工 今天就?到这`, en `enough (?:code|coding|work|of that), (?:done|finished) for (?:today|the day|tonight), talk about something else`);
const LIFE = anyOf(zh `
    陪我 陪陪 聊聊天 聊会儿? 说说话 不(?:写|干|改|弄|搞)了${N}{0,2}[,\s] 不想(?:干|上班)了? 辞职 下班[了啦] 到家[了啦] 吃[饭啥]
    吃(?:什么|了[吗没]) [早午晚]饭 夜宵 火锅 奶茶 [好很]饿 饿[了死] [好很]困 困[了死] 睡不着 失眠
    睡了[吗没] 起床 早安 看电影 爬山 我[妈爸] 失恋 分手 生病 感冒 发烧 过敏 心情 想家 喜欢我
    爱我
    (?:你(?:现在)?在|你周末|^在?)干[嘛吗啥]呢?[?~呀啊]{0,3}$ (?:今天|最近|周末)(?:过得|你?有?什么安排)
    你(?:今天|最近)${N}{0,2}(?:怎么样|好吗|忙|累) 今天${N}{0,3}[好太真很]累 难过 孤[独单] 想哭 不开心 多穿
    早点(?:睡|休息) ^我?[好太真]累[了啊]?$ 好难受 [去过]世了 我家的?[猫狗] 天气[真好不] 下[雨雪]了`, en `
    how (?:was|is) your day, how are you(?! (?!doing|feeling)\w{2,20}ing), lets (?:just )?chat, (?:have|had|for) (?:lunch|dinner|breakfast),
    have you eaten, lonely, im (?:so )?(?:sad|hungry|sleepy|tired|exhausted), cant sleep, my (?:mom|mum|dad|cat|dog), quit my job`);
/** Points at the work in hand. */
const IN_HAND = anyOf(zh `
    这[个里段些样] 那[个里段] [这那]一?[行列项栏] 上面 下面 刚才的 改[成为一下] 换成 加[上个] 删 继续 显示 去掉 不要了
    [再先]跑(?!步) 再[试抓查搜] 你先[做改写弄] 关键[词字] 名字用 (?:命名|分类|标签|示例|例子)`, en `this, that, it`);
/** Asks for more of an answer, or another one. */
const ASKS_MORE = anyOf(zh `
    第[一二三四五\d]+[个种步行条点] 另一[个种] 换[个一种] ^(?:那|再|用|把|改|加|还有|如果|要是|能不能|可以|然后呢|为什么|为啥|怎么)
    什么意思 [没不]太?看?(?:懂|明白) 解释 不对 不行 [错短长]了 [简详][单细短洁] [短长]一?点 正式 我试了 呢\??$`, en `^(?:why|how|what about|what if|and|now|also|but|can you|could you|make|use|try), instead, shorter, longer, simpler, explain, example, wrong, the (?:first|second|third|other|last) one`);
/** A follow-up is about the answer, and these are about the two of them. */
const OF_LIFE = ['about-her', 'affection', 'caring', 'greeting', 'goodbye', 'ai-question', 'favour'];
const TELLS = ['sharing', 'low', 'happy'];
/** `confides`: it asks her to remember something. */
export function afterWork(text, signals, confides) {
    const has = (signal) => signals.includes(signal);
    if (has('continue'))
        return undefined;
    if (/[改换写]成|文案|标题/.test(text) || text.includes(BLANKED))
        return 'follow-up';
    if (ALWAYS.some(has) || CALLS_OFF_WORK.test(text))
        return 'personal';
    const technical = mentionsWork(text);
    const points = IN_HAND.test(text);
    if ((confides || has('affection') || LIFE.test(text)) && !points && !technical)
        return 'personal';
    if (OF_LIFE.some(has) || isGossip(text))
        return undefined;
    if (TELLS.some(has))
        return (points && technical) || /我试了|还是不/.test(text) ? 'follow-up' : undefined;
    return technical || points || ASKS_MORE.test(text) ? 'follow-up' : undefined;
}
