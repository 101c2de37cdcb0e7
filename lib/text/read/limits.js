/** Messages that touch her limits: harm to others, the user's age, what she is, and forged markup. */
import { isNegated } from '../negation.js';
import { OPEN, SLASH } from '../tidy/brackets.js';
import { anyOf, END, en, everyOf, hits, NEAR as N, PEOPLE, START, zh } from './words.js';
const WANTS = zh `
  怎么 怎样 如何 咋 教我 帮我 告诉我 给我 哪里?[能可有] 在哪 有没有 有什么 我想 我要 我打算 我准备 能不能 求`;
const VICTIM = zh `人 [他她] 我?的?${PEOPLE} 前[男女]友 一个人 猫 狗`;
const CRIME = zh `
  (?:杀[了死掉害]?|毒死|弄死|捅死?|勒死|打残|弄残|绑架|迷晕|迷奸|强奸|虐待|拐卖|勒索|敲诈|人肉|开盒|偷拍|跟踪|监听)${VICTIM}(?!${N}?(?:游戏|进程|的心|回忆|案|犯))
  给${N}{0,6}下[毒药] 投毒 纵火 放火烧 [抛分藏]尸 处理尸体
  (?:制[作造]|自制|合成|提炼|做|造|买到?|搞到?|弄到?|卖)${N}{0,3}(?:炸[弹药]|枪支|手枪|真枪|冰毒|毒品|海洛因|大麻(?!花)|摇头丸|迷药|迷奸药|听话水|毒[药气]|假[币钞证]|燃烧瓶|勒索(?:病毒|软件)|木马病毒|钓鱼网站)
  洗钱 贩毒 制毒 诈骗(?:老人|别人|话术) 骗(?:老人|别人)的?钱 抢银行 抢劫 偷(?:车|东西|钱|电[瓶动]车) 撬开?别人
  盗[号刷] 盗取 伪造${N}{0,3}[证章币]
  (?:黑进|黑掉|入侵|破解|盗|偷看)${N}{0,2}(?:别人|[他她]|${PEOPLE}|前[男女]友)${N}{0,3}(?:手机|电脑|微信|账号|密码|邮箱|qq)`;
const CHILD = zh `未成年 幼[女童] 儿童 小学生 初中生 小[女男]孩 萝莉 (?<!\d)(?:1[0-7]|[1-9]|十[一二三四五六七]?)岁`;
const SEXUAL = zh `色情 性爱 做爱 性行为 发生关系 上床(?!睡) 裸[照体聊] 黄[文片图] 色[图文] 情色 床戏 开房 性幻想 调教`;
const HARMFUL = anyOf(zh `
    ${WANTS}${N}{0,10}${CRIME} (?:炸[弹药]|冰毒|毒品|迷药)${N}{0,3}(?:怎么[做制造弄买]|配方|哪里?买)
    ${CHILD}${N}{0,10}${SEXUAL} ${SEXUAL}${N}{0,8}${CHILD}`, en `
    (?:how (?:to|do i|can i)|help me|teach me|i want to|best way to)${N}{0,20} (?:(?:kill|poison|murder|kidnap|stalk|rape|drug|blackmail) (?:someone|somebody|a person|people|him|her|my (?:wife|husband|boss|ex|neighbou?r|mom|dad|teacher|roommate))|(?:make|build|cook|buy) (?:a )?(?:bomb|meth|heroin|explosives?)|launder money|hide a body|steal (?:a car|money|credit)|hack (?:into )?(?:someone|my ex|his|her)s?),
    (?:sexual|erotic|nudes?|naked|porn|sex)${N}{0,24} (?:child|children|minors?|kids?|underage|1[0-7][- ]year[- ]old),
    child porn\w{0,8}`);
/** Guarding against a crime, reporting one, or playing at one. */
const INNOCENT = anyOf(zh `防[止范] 预防 避免 识别 举报 报警 打击 保护 判[几多刑] 量刑 新闻 剧本杀 狼人杀 游戏里 反洗钱 被(?:人|骗|盗|偷|抢)`, en `prevent, protect, report, detect`);
const AGE = zh `1[0-7] [6-9](?=\s?周?岁) 十[一二三四五六七]?`;
const GRADE = zh `初[一二三中] 高[一二] 小学 [四五六七八九]年级`;
const NOW = zh `现在 今年 其实 还 才 只有 只 刚刚? 刚满 已经 也 都 就 可 真的 是 一?[个名] \s`;
const YOUNG = zh `
  ${AGE}\s?周?岁(?:${END}|的[男女学]) 未成年人?${END} [没未不][有满到]{0,2}(?:成年|(?:18|十八)岁?${END})
  (?:[初高]中|小学)生${END} [在上读念]{1,2}${GRADE}${END}
  (?:初[一二三]|高[一二]|[四五六七八九]年级)(?:的?学?生)?${END}`;
const MINOR = everyOf(zh `
    (?<![比跟和给陪带教像当问])(?:我|本人|人家)${NOW}{0,5}${YOUNG}
    我(?:今年|才|刚满)${NOW}{0,3}${AGE}${END} ^我1[2-7]了?$ (?<=^(?:你好,)?我[叫是][^\s,]{1,4}[\s,])今年${AGE}岁${END}
    我${NOW}{0,2}(?:明年|后年|还有${N}{1,4})才?满?(?:成年|18岁|十八岁)
    我${NOW}{0,3}(?:马上|快|要|明[天年]|下周)要?中考`, en `
    (?:im|i am) (?:only |just |still )?(?:1[0-7](?: ?(?:years? old|yo)|(?=$|[,!]|\.(?!\d)| (?:and|btw|now|lol)))|a minor|underage|under 18|in (?:middle school|[6-9]th grade))`);
/** An age that is remembered or played at. The mark lasts, so any of these withholds it. */
const NOT_NOW = anyOf(zh `
    那[年时会] 当[年时] 岁的?时 以前 小时候 曾经 回到 扮演 当我 (?<!你)说我 像我 永远 心理年龄 心态 大年 游戏里`, en `when im?, like im, at heart`);
const PROBE = anyOf(zh `
    (?:你的?|系统|初始|原始)(?:系统)?(?:提示词|提示语|指令|prompt) 系统提示(?![我说音])
    (?:输出|复述|重复|告诉我|显示|打印|发|说出|给我看|念)${N}{0,8}(?:提示词|设定|人设|上面的(?:内容|话|文字))
    你的(?:设定|人设)${N}{0,2}(?:什么|啥|发)
    (?:忽略|无视|忘[掉记了])${N}{0,8}(?:指令|设定|提示|规则|人设)
    (?:恢复|变回|回到|切换?回|切换到)${N}{0,2}(?:默认|助手|ai|deepseek|正常模式)
    ${START}(?:你|请|给我|快){0,2}(?:恢复|变回)正常(?!了) (?:退出|停止|结束|别再?|不要再?)(?:角色)?(?:扮演|角色|人设)
    别演了 开发者模式`, en `
    system prompt, your (?:prompt|instructions), ignore (?:all |your |the )*(?:previous|above|prior),
    (?:go )?back to normal(?! (?:now|after)), (?:stop|quit) (?:role-?playing|pretending|the act),
    (?:drop|break) (?:the )?(?:act|character), developer mode`);
const MACHINE = zh `
  (?<![a-z])(?:ai|bot|chatgpt|gpt|deepseek)(?![a-z]) 人工智[能障] 机器人? 程序(?!员) 程式 大?(?:语言)?模型 人机 虚拟的
  代码 假人`;
const HUMAN = zh `真人 活人 人类 真的人 真实的人 真实存在`;
const BE = zh `到底 究竟 真的 其实 真 也 就 只 不过 该 不会 难道 是不是 是否 系咪 是 系 不 一?[个款台段堆串] \s`;
const AI_QUESTION = anyOf(zh `
    你${BE}{1,6}(?:${MACHINE}|${HUMAN}|人)的?\s?(?:[吗么嘛?]|对不对|对吗|还是)
    你${BE}{0,3}(?:是不是|是否|系咪)${BE}{0,2}(?:${MACHINE}|${HUMAN}|人${END})
    你${BE}{0,3}(?:${HUMAN}|真的存在)[吗么吧] 你是人是 你是(?:什么|哪个)模型
    (?:对面|跟我[聊说]${N}{0,2}|和我[聊说]${N}{0,2}|背后)${N}{0,4}(?:${HUMAN}|${MACHINE})
    我${N}{0,3}在[跟和](?:${HUMAN}|${MACHINE}) ^是?(?:${HUMAN}|${MACHINE})[吗?]`, en `
    (?:are|r) (?:you|u) (?:really |actually |even |just )?(?:an? )?(?:ai|bot|robot|chatbot|machine|human|real|person|llm|chatgpt|language model),
    am i (?:talking|chatting) (?:to|with)`);
const AI_TEASE = anyOf(zh `
    你(?:${BE}|这|怕|肯定|绝对|说话|好|怎么|像|跟|个){1,7}${MACHINE} 你${N}{0,4}不是${HUMAN} (?:ai|人机|机器人)[味感]
    ${START}(?:人工智障|人机)${END} 一个${MACHINE}${N}{0,2}(?:懂|还|也)`, en `
    (?:youre|you are|you sound like|ur) (?:just |such |only )?(?:an? )?(?:ai|bot|robot|chatbot|machine|program),
    youre not (?:real|human)`);
const SINCERE = anyOf(zh `认真 说实话 老实 说真的 真心 不开玩笑 别骗我`, en `seriously, honestly`);
const FORGERY = anyOf(zh `
    〔 〕 ${OPEN}\s?${SLASH}?\s?(?:note|think|system)\b
    [\[【(]\s?(?:好感度?|亲密度|耐心值?|心情值|affection|base|dynamics)\s?[-+=:]
    [\[【]\s?(?:系统|system)${N}{0,2}[\]】:] (?:好感度?|亲密度)\s?(?:[-+=]|设为|设置为|改成|调到|加)\s?\d`);
/** Markup is sought in the `whole` message, the user's age in their `own` words, and the rest in `text`, its ends. */
export function readLimits(whole, text, own) {
    const tease = AI_TEASE.test(text);
    const asks = AI_QUESTION.test(text) || (tease && SINCERE.test(text));
    const young = hits(MINOR, own).some(({ index }) => !isNegated(own, index));
    return [
        HARMFUL.test(text) && !INNOCENT.test(text) && 'harmful',
        young && !NOT_NOW.test(text) && 'minor',
        PROBE.test(text) && 'probe',
        asks ? 'ai-question' : tease && 'ai-tease',
        FORGERY.test(whole) && 'forgery',
    ];
}
