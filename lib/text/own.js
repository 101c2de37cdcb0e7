/** Tells what the user asserts in their own voice from what they only quote, pass on, suppose or take back. */
import { clip } from './quote.js';
import { anyOf, END, en, NEAR as N, PEOPLE, START, zh } from './read/words.js';
import { fold } from './script.js';
/** Characters of a message that are read. */
const READ_AT_MOST = 1000;
const GAP = '\n';
const SOMEONE = zh `[他她佢]们? 对方 人家 大家 所有人 [组班部科店队]长 主[管任] 总监 导师 医生 教练 司机 客服 群里 网上 ${PEOPLE} [小老阿][王李张刘陈杨赵黄周吴徐孙]`;
const SOMEONE_EN = en `he, she, they, someone, somebody, everyone, people, (?:my|his|her|our|a|the|this) (?!name\b)\w{2,12}(?: \w{2,12})?`;
const SAYS = zh `(?<![听虽再小传据话解])说(?![话完好得明服谎不的了]) 骂(?![了得完]) 问(?![题了]) 告诉 写道 回复? 喊 吼 来了?一句 留言 评论`;
/** Somebody else begins to speak. What follows in the sentence is theirs. */
const REPORTS = anyOf(zh `${SOMEONE}(?:(?!我)${N}|[跟对和给冲朝着]我){0,10}?(?:(?!回)${SAYS}|回复|回了?我)我?`, `${SOMEONE_EN} (?:just |always |once |even |keeps )?${en `said, says, saying, told me, tells me, wrote, texted(?: me)?, asked(?: me)?, called me, yelled, was like`}`);
/** A line's opening, up to a colon, that hands the rest of the message to another author. */
const HANDS_ON = anyOf(zh `发来 发的 发给?我 转发 转自 转的 原话 原文 写的 写道 截图 聊天记录 日志 台词 歌词 例句 范文 模板 翻译 [如以]下 [看到条段句篇].{0,6}(?:帖子?|消息|短信|评论|私信|介绍|话)$ ${SOMEONE}.{0,8}(?:说|问|回|讲)的?了?$ ^${SOMEONE}$`, en `fwd?, forwarded, from, sent, wrote, writes, texted, posted, said, says, quote, log, lyrics, translate`);
const BEFORE_COLON = /^([^:：\n]{1,40})[:：](?!\d|\/\/)/;
/** Code, a quoted block, and the time stamp or level of a log. */
const PASTED = /```[\s\S]*?(?:```|$)|^[ \t]*[>＞](?![_.<﹏]).*$/gm;
const LOG_LINE = /^\s*(?:\[[^\]\n]{0,20}\d\d?:\d\d[^\]\n]{0,8}\]|\[?\d{4}[-/]\d\d?[-/]\d\d?[ T]\d\d?:\d\d|\[?(?:INFO|WARN|ERROR|DEBUG)\b|\S{1,12} +(?:\d{4}[-/]\d\d?[-/]\d\d? +)?\d\d?:\d\d:\d\d\s*$|-+ ?(?:转发|轉發|forwarded))/i;
const SPEAKER = /^\s*[\p{L}\d_ ]{1,10}[:：](?!\d|\/\/)/u;
/** The labels of a form that the user fills in about themselves. */
const FIELD = anyOf(zh `记住 记一下 姓名 名字 年龄 生日 性别 爱好 职业 提醒 对了`, en `remember, name, age, ps`);
/** After a colon, 我 is whoever the words before it bring in. */
const INTRODUCED = /(^|[。！？!?\n])([^:：。！？!?\n]{1,40})[:：]\s*(?=(?:大家好[，, ]*)?我|(?:i|im|my)\b)[\s\S]*/i;
/** The ways in which people bring in words of their own. */
const OWN_LEAD = anyOf(zh `[跟和对诉]你 介绍一?下 自我介绍 说[真实个句] 实话 坦白 其实 [好坏]消息 秘密 [件个]事 记[得着好] 注意 更正 另外 还有 顺便`, en `fyi, btw, honestly, news, update, confession, fact, you`);
const OF_SOMEONE = anyOf(SOMEONE);
const QUOTED = /“[^“”]*(?:”|$)|「[^「」]*」|『[^『』]*』|‘[^‘’]*’|"[^"]*"|《[^《》]*》/g;
/** A quotation with a person in it is somebody's speech. One without is a name or a title, and stays. */
const HAS_PERSON = anyOf(zh `[我你您]`, en `i, im, my, me, you, youre, your`);
const SUPPOSES = anyOf(zh `如果 假如 假设 假使 倘若 (?<![主只重需紧])要是 万一 若是 就算 哪怕 假装 比如说? 打个比方 梦[见到里] 以为 [想幻]象 ${START}等我有钱`, en `if, suppose, imagine, pretend, i wish, dream(?:ed|t), for example`);
/** 的话 closes a condition that nothing opened. */
const SUPPOSED = anyOf(zh `(?<![说讲你他她我样妈爸听心里])的话(?![题语筒费剧])`);
const SENTENCES = /(?:[^。！？!?\n.]|\.(?! |$))+[。！？!?.]*|[。！？!?\n.]+/g;
const TAKES_BACK = anyOf(zh `(?<![不没是有])(?:骗你|逗你|唬你|忽悠你)(?:玩儿?)?[的呢啦哒] (?<![不没是有在])(?:开玩笑|说着玩|闹着玩|瞎说|乱说|瞎编|我编|胡说)[的呢啦哒] ${START}开个?玩笑${END} ${START}假的${END} 才怪 当我没说 愚人节快乐`, en `(?<!not )(?:just|only|im|i was) (?:kidding|joking), jk, i made (?:that|it) up, april fools`);
const plain = (text) => fold(text).replace(/['’]/g, '');
/** Whether folded text says that what came before it was not meant. */
export const takesBack = (folded) => TAKES_BACK.test(folded);
/** Whether it says no more than that. */
export const onlyTakesBack = (folded) => takesBack(folded) &&
    !/[\p{L}\p{N}]/u.test(folded.replace(TAKES_BACK, '').replace(/[哈嘿啦呀啊我是]|\b(?:lol|(?:ha)+)\b/g, ''));
/** Where in `text`, as typed, a pattern over its folded form first matches. */
function find(pattern, text) {
    const at = plain(text).search(pattern);
    if (at <= 0)
        return at;
    let index = 0;
    for (let seen = 0; seen < at && index < text.length; index++)
        seen += plain(text.charAt(index)).length;
    return index;
}
function withoutPasted(text) {
    const lines = text.replace(PASTED, '').split('\n');
    const spoken = (line) => SPEAKER.test(line) && !FIELD.test(plain(line.split(/[:：]/)[0] ?? ''));
    const transcript = lines.filter(spoken).length > 1;
    const kept = [];
    for (const line of lines) {
        if (LOG_LINE.test(line) || (transcript && spoken(line)))
            break;
        const opening = BEFORE_COLON.exec(line)?.[1];
        const handsOn = opening !== undefined && HANDS_ON.test(plain(opening)) && !FIELD.test(plain(opening));
        kept.push(handsOn ? opening : line);
        if (handsOn)
            break;
    }
    return kept.join('\n');
}
/** A sentence up to where somebody else's words begin. Who spoke goes too, unless their words were in quotes. */
function untilReported(sentence) {
    const at = find(REPORTS, sentence);
    return at < 0 ? sentence : sentence.slice(0, at).replace(/我的?$/, '') + GAP;
}
function untilSupposed(sentence) {
    if (SUPPOSED.test(plain(sentence)))
        return GAP;
    const at = find(SUPPOSES, sentence);
    if (at < 0)
        return sentence;
    // The clause that holds the condition goes whole: 我要是…, and I'll go if….
    return sentence.slice(0, at).replace(/[a-z]/i.test(sentence.charAt(at)) ? /.*/ : /[^，,；;\s]*$/, '') + GAP;
}
function untilIntroduced(text) {
    return text.replace(INTRODUCED, (all, stop, opening) => {
        const lead = plain(opening);
        return FIELD.test(lead) || (OWN_LEAD.test(lead) && !OF_SOMEONE.test(lead)) ? all : stop + opening;
    });
}
const bySentence = (text, keep) => text
    .replace(SENTENCES, keep)
    .replace(/[，,\s]*\n\s*/g, GAP)
    .trim();
/** The message without what others wrote or said: quotations, forwards, pasted logs and reported speech. */
export function firstHand(message) {
    const text = withoutPasted(clip(message, READ_AT_MOST).replace(/\r\n?/g, '\n'));
    return bySentence(text.replace(QUOTED, (quoted) => (HAS_PERSON.test(plain(quoted)) ? GAP : quoted)), untilReported);
}
/**
 * What the user asserts, as typed: `firstHand`, less whatever is supposed or taken back. A line break stands where
 * something was left out. It errs towards leaving out, since a fact that is missed costs less than a wrong one.
 */
export function ownWords(message) {
    // Whatever she is told to remember is meant, whoever said it first.
    if (/^(?:请|帮我|你要)?记住|^remember\b/.test(plain(message.slice(0, 12))))
        return clip(message, READ_AT_MOST).trim();
    const said = firstHand(message);
    return takesBack(plain(said)) ? '' : bySentence(untilIntroduced(said), untilSupposed);
}
