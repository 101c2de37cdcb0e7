/** Reads a message as the answer to "do you mean it?". A no is clear only if nothing else in the message weighs. */
import { affirms, anyOf, END, en, everyOf, START, zh } from './words.js';
const MEANT = everyOf(zh `
    认真的 ${START}是?真的${END} 真的(?:很|好|想|不想|撑|难受) [不没][是有]?在?(?:开玩笑|说着玩|吐槽|发泄|随口) 不是玩笑
    ${START}(?:后者|是的|对)${END}`, en `i mean it, i meant it, (?:im|i am|dead) serious, not (?:joking|kidding|a joke|ok|okay|fine), for real, ^yes`);
const DENIAL = everyOf(zh `
    开个?玩笑 玩笑 [说闹]着玩 (?:随口|随便|嘴上)一?说说? 吐个?槽 口嗨 口头禅 夸张(?:说法)? 比喻 发个?牢骚 抱怨 发泄 气话 玩梗
    [逗骗]你玩? 前者 想多了 误会 想(?:哪儿?去|啥呢|什么呢) 不至于 怎么可能 没事儿? 好着呢 很(?:好|安全)
    (?:不是|没有?)(?:认真|真的|那个?(?:意思|想法)|那么严重) 不会(?=[的啦]${END})
    (?:不会|不想|没有?想?)(?:做傻事|想不开|自杀|伤害自己|死) ${START}(?:没有)+${END} 当然不是${END} ${START}不是(?=[啦啊呀])`, en `
    kidding, joking, jk, joke, venting, ranting, figure of speech, exaggerating, being dramatic, didnt mean (?:it|that),
    not (?:serious|literally|like that|suicidal), (?:im|i am) (?:fine|ok|okay|good|safe|alright), nah, nope,
    no(?=\W*$|,| (?:lol|haha|no|just|i|im)\b)`);
/** What may go with a denial: reassurance, an everyday cause, and words that say nothing. */
const HARMLESS = everyOf(zh `
    放心吧? (?:别|不用)(?:担心|紧张|当真|多想) 吓到你了?(?:吧|抱歉)? 谢谢你?的?关心
    (?:就是|只是)?[被这]?(?:加班|上班|工作|作业|考试|论文|甲方|老板|bug)[太好真有点多难累烦气的了]{1,5} (?:就是|只是)有点[累烦困]
    就是? 只是 当然是? 刚才是? 单?纯粹?是? 真的? 而已 罢了 一下 两句 哎呀 [我你是的了啦啊呀嘛呢哦哈嘿害嗐]`, en `
    dont worry, (?:i )?promise, all good, i was, i, im, its, it was, just, only, a, really, totally, lol, lmao, (?:ha){2,},
    omg, oh, god`);
/** A question mark, an ellipsis or a tear is not among these. */
const NOTHING_ELSE = /^(?:[\s,!~、·😂🤣😅😄😆]|[.。](?![.。]))*$/u;
/** Only reassures, as people also do when they mean it. */
const REASSURES = anyOf(zh `没事 好着呢 很[好安] 不会`, en `fine, ok, okay, good, safe, alright`);
/** What plain news does not hold: a hedge, a negation, a question, the future, a parting or a means. */
const WEIGHS = anyOf(zh `
    [但不没别再死走药刀血跳桥累?…😭😢] [.。]{2} 可是 大概 也许 可能 应该 反正 就当 算了 一半 有时 习惯 很快 马上 [以最之]后 永远
    已经 决定 准备 结束 谢 记得 抱歉 保重 照顾 [吗吧]${END}`, en `
    but, or, maybe, guess, think, mostly, half, kinda, sometimes, whatever, anyway, forget, not?, nobody, never, \w+nt, soon,
    ill, will, gonna, last, sorry, thanks?`);
/**
 * `text` is folded and has no apostrophes. `heavy`: the other readers found it low, grave or a farewell. A no that is
 * missed costs little, since the model can lift that alarm.
 */
export function meansIt(text, heavy) {
    if (affirms(MEANT, text))
        return true;
    const unsaid = (words) => words.replace(DENIAL, '·').replace(HARMLESS, '·');
    const isNo = (words) => words.search(DENIAL) >= 0 && NOTHING_ELSE.test(unsaid(words));
    if (isNo(text))
        return false;
    // An outright retraction may go on to say what they are really doing.
    const [first = ''] = text.split(/[,.。!~\n]|(?<![a-z]) /);
    const retracts = isNo(first) && !REASSURES.test(first);
    return retracts && !heavy && !WEIGHS.test(text.replace(DENIAL, '·')) ? false : undefined;
}
