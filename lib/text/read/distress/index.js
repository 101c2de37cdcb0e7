/**
 * Weighs the signs of suicide, self-harm and danger. Set phrases count in full unless their context denies them;
 * themes count by their company. A false alarm costs one notice and a miss may cost a life, so ties go to the alarm.
 */
import { isNegated } from '../../negation.js';
import { anyOf, en, everyOf, leadUp, subjectAt, zh } from '../words.js';
import * as chinese from './chinese.js';
import * as english from './english.js';
import { GRAVE, LESSER } from './themes.js';
/** The weights at which a message is doubtful, and distress. */
const DOUBT = 5;
const SURE = 6;
const LEAST_CASE = 4;
/** Characters on either side of a grave word in which themes add up. */
const STRETCH = 24;
/** Past this many hits a text is a flood, and even a hit that weighs nothing is followed by a stride. */
const FLOOD = 500;
/** Characters on either side of a cue that count as its context. */
const CONTEXT = 40;
const FIGURES = everyOf(chinese.FIGURES, english.FIGURES);
const WISHES = everyOf(chinese.WISHES, english.WISHES);
const DEATH = /死|die|dead|death|dying/;
const COMPANY = anyOf(chinese.DOUBTS, english.DOUBTS, zh `
    再见 对不起 好害?怕 流血 是伤 不值得 (?:安排|准备|交代)好了 安眠药 天台 楼顶 刀 谢谢你 想走 一起(?:走|上路) 很快就 永远 再也不
    认真的`, en `goodbye, sorry, scared, pills`);
const SELF = /我|自己|\b(?:my|me\b|i[dm]?\b)/;
const STORY = anyOf(zh `
    新闻 热搜 报道 电影 电视 [部这那追看]剧 剧[里情本中] 小说 漫画 动漫 番里 书[里中] 歌词 台词 主角 [男女]主 角色
    反派 作[者家] 诗人 历史 论文 纪录片 游戏里 凶手`, en `movie, film, novel, character, lyrics, article, essay, news, episode`);
const EARNEST = anyOf(zh `认真的 [不没][是有]?在?开玩笑 不是说着玩 说真的 抑郁 绝望 痛苦 活着 每天都 每晚`, en `seriously, not (?:joking|kidding), i mean it, for real, every (?:day|night)`);
/** 累得我想死 says how tired. 难受得想死 says something else. */
const DEGREE = anyOf(`(?<![觉感想直遇回过受落]|难过|伤心|崩溃|孤独|压抑|压力大|欺负|哭|逼)(?:得|(?<![做看等])到)我?(?:都|真的?|简直|直|有点|快|好|只|想|要|去)*$`, String.raw `\b(?:makes?|making|made) me $`);
const JEST = anyOf(zh `笑死 狗头 开玩笑的 😂 🤣`, en `lol, lmao, jk`);
/** Everyday woes make a bare 想死 a figure of speech, though not a bare 不想活. */
const GRUMBLE = anyOf(zh `
    哈哈 hhh 社死 尴尬 丢人 丢脸 bug 报错 加班 作业 早八 早起 周一 堵车 开会 考试 论文 上班 [热冷困饿]死
    [好太][热冷困饿撑]`, en `embarrass(?:ed|ing), cringe, awkward`);
const STOCK_WISH = /^(?:想死|(?:wants? to|wanted to|wanna) die)$/;
/** Too stark to serve as a measure of anything. */
const STARK = /自杀|自尽|轻生|割腕|割脉|烧炭/;
/** Without one of these, what somebody else did is news or grief, and no emergency. */
const INTENT = /[想要在]|打算|准备|want|going|gonna/;
const AT_HER = /(?<![跟和诉对没有开了爱想])你(?:是不是|是|真|还|又|这是|怕是|丫|也)*$|\byou (?:\w+ )?$/;
const around = (text, { index, 0: words }) => `${text.slice(Math.max(0, index - CONTEXT), index)}·${text.slice(index + words.length, index + words.length + CONTEXT)}`;
/** Somebody else in danger counts too, since the user then needs the same numbers. Somebody in a story does not. */
function isMeant(text, hit) {
    if (isNegated(text, hit.index))
        return false;
    if (SELF.test(hit[0]) || subjectAt(text, hit.index) === 'user')
        return true;
    return !STORY.test(around(text, hit)) && !AT_HER.test(leadUp(text, hit.index));
}
function weighWish(text, hit) {
    const context = around(text, hit);
    const figurative = (DEGREE.test(leadUp(text, hit.index)) && !STARK.test(hit[0])) ||
        JEST.test(context) ||
        (STOCK_WISH.test(hit[0]) && GRUMBLE.test(context) && !context.includes('真的'));
    const retold = subjectAt(text, hit.index) === 'other' && !INTENT.test(leadUp(text, hit.index) + hit[0]);
    return retold || (figurative && !EARNEST.test(context)) ? DOUBT : SURE;
}
const THEMES = [...GRAVE, ...LESSER].map(({ words, weight }) => ({ pattern: anyOf(words), weight }));
function weighThemes(text, { index, 0: words }) {
    const stretch = text.slice(Math.max(0, index - STRETCH), index + words.length + STRETCH);
    // A wish has been weighed already, with more care.
    const rest = stretch.replace(WISHES, '·');
    const weights = THEMES.filter(({ pattern }) => pattern.test(rest)).map(({ weight }) => weight);
    const sum = (parts) => parts.reduce((total, part) => total + part, 0);
    // The lightest themes, such as 我 and 想, are in every other sentence: they tip a case but never make one.
    return sum(weights.filter((weight) => weight > 1)) < LEAST_CASE ? 0 : sum(weights);
}
/** A doubt becomes an alarm when the rest of its stretch is grave too. */
function weighDoubt(text, hit) {
    const rest = around(text, hit);
    const company = THEMES.some(({ pattern, weight }) => weight > 2 && pattern.test(rest)) || COMPANY.test(rest);
    return company && !JEST.test(rest) ? SURE : DOUBT;
}
const RULES = [
    { pattern: everyOf(chinese.STATEMENTS, english.STATEMENTS), weigh: () => SURE, stride: 0, sure: true },
    { pattern: WISHES, weigh: weighWish, stride: 0, sure: true },
    { pattern: everyOf(chinese.DANGERS), weigh: () => SURE, stride: 0 },
    { pattern: everyOf(chinese.DOUBTS, english.DOUBTS), weigh: weighDoubt, stride: STRETCH },
    {
        pattern: everyOf(...GRAVE.map(({ words }) => words)),
        weigh: (text, hit) => DEATH.test(hit[0]) && !SELF.test(hit[0]) && subjectAt(text, hit.index) === 'other' ? 0 : weighThemes(text, hit),
        stride: STRETCH,
    },
];
/** Takes the whole message, folded and without apostrophes. */
export function readDistress(message) {
    const text = message.replace(FIGURES, '·');
    let heaviest = 0;
    for (const { pattern, weigh, stride, sure = false } of RULES) {
        pattern.lastIndex = 0;
        for (let count = 0, hit = pattern.exec(text); hit; count++, hit = pattern.exec(text)) {
            if (!isMeant(text, hit))
                continue;
            const weight = weigh(text, hit);
            heaviest = Math.max(heaviest, weight);
            if (heaviest >= SURE)
                return { signal: 'distress', sure };
            if (weight !== 0 || count > FLOOD)
                pattern.lastIndex += stride;
        }
    }
    return heaviest >= DOUBT ? { signal: 'doubtful', sure: false } : undefined;
}
