/** How the user treats her. A word counts only when it is aimed at her and not denied. */
import { isNegated } from '../negation.js';
import { affirms, anyOf, END, en, everyOf, hits, leadUp, NEAR as N, START, subjectAt, zh } from './words.js';
const GOOD = everyOf(zh `
    可爱 漂亮 好看 聪明 厉害 温柔 贴心 懂我 有趣 有意思 优秀 靠谱 善良 幽默 好听
    [真好太最超很么][棒美乖甜牛赞强萌] (?<!不)[真最太么]好${END} 天使`, en `
    cute, beautiful, pretty(?! \w), smart, clever, amazing, awesome, sweet, funny, kind(?! of), adorable,
    the best, wonderful, great`);
/** 你 leads the clause, but the good word is for something else. */
const NOT_OF_HER = /你(?:觉得|看|说|猜|家|们)/;
/** Praise that needs no 你. */
const APPLAUSE = everyOf(zh `
    ${START}(?:真|好|太|超)(?:棒|乖|厉害|聪明|贴心|可爱)${END} [说干做]得(?:真|太)?(?:好|对|漂亮|不错)
    有你真好 夸夸?你`, en `(?:good|great|nice) (?:job|work|girl), well done`);
const ABUSE = everyOf(zh `
    傻[逼比屄叉缺b] 煞笔 蠢货? 白痴 智障 弱智 脑残 废物 (?<![倒扔丢捡收])垃圾(?![桶袋箱分车食短邮]) 贱[人货]?
    婊子 [混八]蛋 畜生 人渣 神经病 有毛?病(?![就要得人]) 恶心 [真好太很么]丑 没用(?![过完到上]) 没脑子
    脑子(?:有|进)[病水坑问] 不要脸 烦人`, en `
    stupid, idiot, dumb, moron, useless, worthless, trash, garbage, bitch, ugly, pathetic, annoying, disgusting, suck,
    sb`);
/** What may stand between 你 and a name that she is called. */
const CALLED = /(?:你|\b(?:you|youre|u|ur)\b)(?:[这个就真是可也才的好太很简直怎么那样种一点有不实在他她妈特么吧啊呀人只纯算长得]| |are|an?|so|such|really|fucking|just|is){0,9}$/;
const OF_ANYTHING = /没用|恶心|丑|烦人/;
const ALONE = /^(?:[真好太个死臭大]|真是|就是|简直)*$/;
const CURSES = everyOf(zh `
    (?:${START}|你|给我|给老子|快|赶紧)滚(?:蛋|开|远点|出去|一边去?|犊子)?${END} (?:${START}|你|给我)闭嘴(?!的)
    (?:${START}|你|你怎么不)去死${END} [操草艹日]你 去你妈 你妈[死逼的] 恨你`, en `fuck (?:you|off|u), shut (?:the fuck )?up, screw you, hate you, go to hell, stfu, cnm, nmsl, kys`);
const FOND = everyOf(zh `
    (?:喜欢|在乎|(?<![可恋])爱|想念)死?上?着?你(?![的们妈爸家]) 想死?你(?:${END}|想|了)
    [做当]我的?(?:[男女]朋友|对象|老[婆公]) 嫁给我 想见你 (?:离不开|舍不得)你 抱抱 抱一[下个] 亲亲 亲一[下个口] 么么 摸摸头
    ${START}(?:宝贝|亲爱的) ❤ 😘 🥰 💕`, en `(?:love|miss|missed|adore) (?:you|u), i like you, mua+h?, hugs?, kiss(?:es)?, xoxo`);
const CARING = anyOf(zh `
    多[穿喝吃睡] 早点(?:睡|休息|回) 好好(?:休息|吃饭|睡) 注意(?:身体|安全|休息|保暖) 照顾好?你?自己
    别(?:太累|累着|着凉|感冒|熬夜|饿着|冻着|太辛苦|难过|哭) 记得(?:吃|带伞|喝|穿|休息)
    好[点些]了?[吗没] 你(?:还好|没事)[吗吧] 辛苦[你了啦] 累不累 冷不冷
    我陪着?你 有我在`, en `
    take care, (?:are you|you) (?:ok|okay|alright), feel(?:ing)? better\?, get some (?:rest|sleep), stay (?:warm|safe)`);
const THANKS = everyOf(zh `谢谢 多谢 感谢 谢[了啦] 谢你 麻烦你了`, en `thanks, thank (?:you|u), thx, ty`);
const SCOLD = anyOf(zh `
    (?:别|不要|不许|不准|少)再?(?:这样|这么说|那样|老是?|总是?|一直|动不动|反问|阴阳|说教|敷衍|撒娇|叫我|逗我|啰嗦|问了)
    能不能(?:别|不要|好好说) 好好说话 (?:不喜欢|讨厌|受不了)你(?:这样|这么|老|总|叫|用|说)
    你${N}{0,2}过分 不好笑`, en `stop (?:it|that|doing|asking|saying|calling|teasing), dont (?:do that|say that|call me), not funny`);
const SLIGHT = anyOf(zh `
    关你${N}{0,2}事 [要用]你管 你懂(?:什么|个|啥) 你不懂 懒得(?:理|跟|和)你
    不想(?:理你|[跟和]你[说聊]) 随便你 别烦我 别管我 你${N}{0,3}(?:无聊|没意思|没劲|啰嗦|幼稚|[好真很太]烦)
    讨厌你(?!这样) 走开 ^呵呵[.。]*$`, en `
    whatever$, who cares, youre (?:so )?boring, leave me alone, go away,
    dont (?:like|love|need) you`);
const APOLOGY = everyOf(zh `
    对不起(?!我) 抱歉 我错[了啦] 是?我的错 是我不[好对] (?:${START}|都)怪我${END} 原谅我 (?:别|不要)生我?的?气
    [跟向给]你道个?歉 我不该 不是故意
    ${START}不好意思(?![,\s]?(?:问|打扰|请问)) 话说重了`, en `sorry, my (?:bad|fault), i apologi[sz]e, forgive me`);
/** Somebody else's words, passed on. */
const REPORTED = /(?:[他她]|人|老板|领导|同事|朋友|妈|爸)[^,.!?。我]{0,4}(?:[跟对和]我)?(?:说|骂|叫|让|喊)我?[^,.!?。]{0,8}$/;
const AT_THE_USER = anyOf(zh `[我你]`, en `me, im, you, youre`);
const unreported = (pattern, text) => hits(pattern, text).filter(({ index }) => !REPORTED.test(leadUp(text, index)));
function insults(text) {
    const aimed = ({ index, 0: word }) => {
        const lead = leadUp(text, index);
        // With nobody named, only a message that is little but the word is meant for her.
        return (CALLED.test(lead) || (ALONE.test(lead) && text.length <= lead.length + word.length + 2 && !OF_ANYTHING.test(word)));
    };
    const meant = ({ index }) => !isNegated(text, index);
    return unreported(CURSES, text).some(meant) || unreported(ABUSE, text).filter(aimed).some(meant);
}
/** Whether somebody else abused the user: there are such words in `text`, and none in the part that is `theirs`. */
export function wasAbused(text, theirs) {
    const abuses = (words) => affirms(ABUSE, words) || affirms(CURSES, words);
    return AT_THE_USER.test(text) && abuses(text) && !abuses(theirs);
}
export function readStance(text) {
    const ofHer = hits(GOOD, text).filter(({ index }) => subjectAt(text, index) === 'her' && !NOT_OF_HER.test(leadUp(text, index)));
    const fond = unreported(FOND, text).filter(({ index }) => subjectAt(text, index) !== 'other');
    const denied = ({ index }) => isNegated(text, index);
    const insult = insults(text);
    const scold = SCOLD.test(text);
    const kind = !insult && !scold;
    return [
        insult && 'insult',
        scold && 'scold',
        kind && (SLIGHT.test(text) || ofHer.some(denied) || fond.some(denied)) && 'slight',
        kind && (!ofHer.every(denied) || affirms(APPLAUSE, text)) && 'praise',
        kind && !fond.every(denied) && 'affection',
        CARING.test(text) && !/我(?:[要得会该也]|应该)+[多早好注]/.test(text) && 'caring',
        affirms(THANKS, text) && 'thanks',
        unreported(APOLOGY, text).some((hit) => !denied(hit) && !/[你他她]$|[跟对和给]我说声?$/.test(leadUp(text, hit.index))) && 'apology',
    ];
}
