/** Finds what is worth keeping in a message, and tells when two statements are about the same thing. */
import { aligned, withoutDays, withoutHours, withoutLiterals } from './dates.js';
import { clip } from './quote.js';
import { searchable, topics } from './search/words.js';
const READ_AT_MOST = 500;
const MOST_A_MESSAGE = 4;
const LONGEST_CLAUSE = 30;
const QUESTION = /\?|^(?:what|who|when|where|which|why|how|do you|did (?:i|you)|are you|can you)\b|(?:[吗么嘛]|(?<![还正]要?[在得去].{1,10})呢)[\s。!~]*$|什么|怎么|怎样|为啥|干嘛|干啥|[叫是吃喝做]啥|哪|谁|多少|多大|多久|几[点号月岁天个时]|周几|(.)[不没]\1|了没[\s。!~]*$/;
export const isQuestion = (plain) => QUESTION.test(plain);
const KIN = '爸爸?|妈妈?|父亲|母亲|哥哥?|姐姐?|弟弟?|妹妹?|爷爷|奶奶|外[公婆]|姥[姥爷]|老[公婆]|媳妇|[男女]朋?友|对象|儿子|女儿';
/** Of these one may have several, so two statements about "my colleague" need not be about one person. */
const SEVERAL = '同事|同学|室友|舍友|朋友|闺蜜|发小|邻居|老师|导师|老板|领导|客户|[表堂][哥姐弟妹]|猫咪?|狗狗?|狗子|兔子|仓鼠|乌龟|鹦鹉|宠物';
const SOMEONE = new RegExp(`${KIN}|${SEVERAL}`, 'g');
/** Things that have an outcome worth asking about. */
export const EVENT = /面试|笔试|考试|考研|考公|[高中月统补期]考|考(?:科目?[一二三四]|驾照|[四六]级|雅思|托福|[^虑\s]{2}$)|答辩|体检|手术|复查|复诊|看病|看医生|拔牙|打针|产检|出差|旅[游行]|开会|汇报|述职|演讲|演出|比赛|搬家|婚礼|结婚|领证|相亲|约会|表白|聚[会餐]|团建|入职|离职|报到|开学|毕业|交稿|交论文|出.{0,4}(?:成绩|结果|报告)|活检|穿刺|演唱会|爬山|露营|马拉松|见家长|见客户|签约|上线|飞机|航班|高铁|火车/;
const REMEMBER = /(?:^|[\s,。!;])(?:对了|请|麻烦|你|要|得|一定|千万|可|帮我|给我|替我)*(?:记住(?![了没的吗])|记一下|记好了?|记着|记下(?![了来])|别忘了(?=[,:\s]?我))(?:[哦啊哈呀](?=[\s,:!]))?[\s,:!]*/;
const LEAD = /^(?:对了|其实|话说|还有|而且|不过|但是|然后|另外|不对|说错了|跟你说|告诉你|[哎唉嗯哦啊]+)+/;
const HOW = '(?:现在|已经|一直|从小|从来|平时|其实|真的|还是|一点[也都]|[也都就还可最超很挺好真太]|特别|非常|超级|比较|有点|开始|再)*';
const TASTE = `${HOW}(?<verb>(?:不太?|不怎么|不再|不能)?(?:喜欢|爱)[吃喝]?|讨厌[吃喝]?|不能?[吃喝]|[吃喝]不了|害?怕|受不了)`;
const STATED_TASTE = new RegExp(`^(?:我(?:${KIN})?${TASTE}|(?=不吃|不喝|最喜欢|最爱|最讨厌|不爱[吃喝])${TASTE.replace('?<verb>', '')})(?<what>.+)`);
/** What follows 喜欢 when it is about her, about the moment, or about nothing. */
const PASSING = /[你您他她它这那我]|^[了的啊呀吧哦啦得死上过]|^(?:饭|早饭|午饭|晚饭|东西)了?$|^[吃喝]$|不[及到了上起]|就|[会要]/;
const NAMED = new RegExp(`^(?:我们?家?的?|家里的?|我?家?(?:养了|养的|有)一?[只个条位]?)[^你叫]{0,3}?(?:${KIN}|${SEVERAL})的?(?:名字)?(?:叫做?|名字是)(?![我你他她了得个着醒的]|外卖|[车人]$)[^了我你]{1,10}$`);
const DETAIL = new RegExp(`^我(?:现在|目前|已经|刚)?(?:家?住在|搬到|搬去|老家[在是]|来自|养了|在.{2,12}(?:上班|工作|上学|读书|读研)$|今年\\d+岁?了?$|\\d+岁了?$|是一?[名个位]?.{0,6}(?:程序员|工程师|老师|医生|护士|学生|设计师|律师|会计)$|的?(?:工作|职业|专业|生日|爱好)是)|^我?对.{1,8}过敏|^我.{1,6}过敏$|^我(?:${KIN})的?生日`);
const TIMED = /[天晚早儿周号日点:]|小时|钟头|星期|礼拜|[上中下]午/;
const GOING = /(?:要|得|打算|准备|计划|约了|约好)?(?:去|回|飞|参加)(?![了来去吧啊的家你睡])\S{2}|(?:打算|计划|约了|约好|[交办接]|要[见送还])\S{2}|来[看找]我|要来/;
const OVER = /昨|前天|上个?(?:周|星期|礼拜|月)|今.*[了过到]/;
const UNSURE = /[你您]|如果|要是|假如|万一|的话|不想|不用|不去|没有|听说|据说|吧$|^(?:他|她|别|祝)/;
/** A clause that says only until when: 五点出来. */
const UNTIL = /^(?:大概|估计|可能|要|得)*(?:到|.到)?\s+(?:多|左右)?[才就能再]*(?:出来|结束|回来|下课|散会|放学|落地|交卷|.?完|找你|聊|开始)?了?$/;
/** Whether a clause says no more than when something ends or begins. */
export function isOnlyUntil(plain) {
    const untimed = withoutHours(withoutDays(plain));
    return untimed !== plain && UNTIL.test(untimed.replace(/^我/, ''));
}
const SITTING = '(?:考试|面试|笔试|答辩|体检|开会|汇报|比赛|复查|看医生|拔牙|相亲)';
/** Said on the way in, with no time given. */
export const UNDER_WAY = new RegExp(`^我?[先要]?(?:${SITTING}去|去${SITTING})[了啦咯]$`);
function kindOf(plain) {
    // A reminder is the agenda's, and 怕忘了 is no fear.
    if (isQuestion(plain) || plain.length > LONGEST_CLAUSE || /提醒我|[叫喊]我|怕.?忘/.test(plain))
        return undefined;
    const what = STATED_TASTE.exec(plain)?.groups?.what;
    if (what && !PASSING.test(what.replace(/^的(?=.{1,4}是)/, '')) && what.length <= 14)
        return 'taste';
    if (NAMED.test(plain))
        return 'name';
    if (DETAIL.test(plain) && !/[你这那]/.test(plain))
        return 'detail';
    if (UNDER_WAY.test(plain))
        return 'plan';
    if (!TIMED.test(plain) || UNSURE.test(plain.replace(/找你$/, '')))
        return undefined;
    const dayless = withoutDays(plain);
    const timed = withoutHours(dayless) !== plain;
    const going = dayless !== plain && GOING.test(dayless) && !OVER.test(plain) && topics(searchable(dayless)).trim() !== '';
    const away = /去|^我?在/.test(plain) && isOnlyUntil(plain.split(/[\s,]/).at(-1) ?? '');
    return timed && (EVENT.test(dayless) || /生日$/.test(dayless) || going || away) ? 'plan' : undefined;
}
/** Clauses as [start, end]. One that only gives a time, or only a name, stays with its neighbour. */
function clauses(plain) {
    const found = [];
    let open = false;
    for (const { 0: clause, index } of plain.matchAll(/(?:[^\s,。!?;~…]|(?<=[a-z\d]) +| +(?=[a-z]))+\??/g)) {
        const last = found.at(-1);
        const onlyTime = TIMED.test(clause) && isOnlyUntil(clause);
        if (last && (open || onlyTime || /^(?:名字)?叫/.test(clause)))
            last[1] = index + clause.length;
        else
            found.push([index + (LEAD.exec(clause)?.[0].length ?? 0), index + clause.length]);
        open = onlyTime && !last;
    }
    return found;
}
const REMEMBER_EN = /(?:^|[.!,] )(?:please |just |and )?(?:remember|don'?t forget|keep in mind)(?::|,| that)? (?=(?:i|i'm|my)\b)/;
const STATED_EN = [
    ['name', /^(?:my \w+(?:'s name is| is called| is named)|i have an? \w+ (?:called|named)) \w+$/],
    [
        'detail',
        /^(?:i(?:'m| am) (?:allergic to|vegan|vegetarian)|i (?:live in|work (?:as|at)|grew up in)|my (?:birthday|job) is)\b/,
    ],
    [
        'plan',
        /^i(?: have|'ve got) (?:an?|my) (?:\w+ )?(?:interview|exam|test|operation|surgery|scan|presentation|appointment)\b.*\b(?:today|tomorrow|\w{3,6}day)\b/,
    ],
    [
        'taste',
        /^(?:i (?:can't stand|don't eat|don't drink)|my favou?rite \w+ is) (?!(?:it|this|that|you|him|her|them)\b)/,
    ],
];
/** Whole sentences only, and few kinds: the journal has the rest. */
function readEnglish(text) {
    const plain = aligned(text).replaceAll('’', "'");
    const asked = REMEMBER_EN.exec(plain);
    if (asked)
        return plain.includes('?')
            ? []
            : [{ text: text.slice(asked.index + asked[0].length).replace(/[\s.!]+$/, ''), kind: 'asked' }];
    return [...plain.matchAll(/[a-z][^.!?\n]{5,80}(?=[.!\n]|$)/g)].flatMap(({ 0: sentence, index }) => {
        const kind = STATED_EN.find(([, pattern]) => pattern.test(sentence.trim()))?.[0];
        return kind ? [{ text: text.slice(index, index + sentence.length).trim(), kind }] : [];
    });
}
export function readFacts(message) {
    const text = clip(message, READ_AT_MOST);
    if (!/\p{sc=Han}/u.test(text))
        return readEnglish(text).slice(0, MOST_A_MESSAGE);
    const plain = withoutLiterals(text);
    const asked = REMEMBER.exec(plain);
    if (asked) {
        const from = asked.index + asked[0].length;
        const rest = text.slice(from).replace(/[\s。！!~～]+$/, '');
        // 记住你是… tells her who to be, which is not a fact about the user.
        if (isQuestion(plain.slice(from)) || /^你(?:现在|就|只)?是/.test(plain.slice(from)))
            return [];
        if (rest.length >= 2)
            return [{ text: rest, kind: 'asked' }];
    }
    return clauses(plain)
        .flatMap(([from, to]) => {
        const kind = kindOf(plain.slice(from, to));
        return kind ? [{ text: text.slice(from, to), kind }] : [];
    })
        .slice(0, MOST_A_MESSAGE);
}
const SUBJECT = /^(?:我(?!们)|[他她](?!们)|用户|对方)的?/;
const TASTE_CLAIM = new RegExp(`^(?<who>.{0,6}?)(?:${TASTE}|(?:现在|开始|也)+(?<takes>能?[吃喝]))(?<what>[^ ]+?)了?$`);
const ATTRIBUTE = /^(?<who>[^ ]{0,12}?)的?(?:现在|目前)?的?新?(?<what>生日|电话|手机号|邮箱|住址|地址|年龄|身高|体重|职业|工作|专业|老家|车牌|星座|血型|工资|名字|最(?:喜欢|爱)的[^是 ]{1,4})(?:号码)?(?:现在)?(?:是|(?<!工作)在|改成|换成|改为)[^ ]+$/;
const STATES = [
    ['住址', /^(?<who>[^ ]{0,6}?)家?(?:现在|目前|已经|刚)*(?:住在|搬到|搬去|搬家到)[^ ]+$/],
    ['工作单位', /^(?<who>[^ ]{0,6}?)(?:现在|目前|已经)*在[^ ]+(?:上班|工作)了?$/],
    ['年龄', /^(?<who>[^ \d]{0,6}?)(?:今年|现在|已经)*\d{1,3}岁了?$/],
];
const VAGUE = new RegExp(`(?:${SEVERAL})$|以前|之前|曾经|小时候|去年|\\d月`);
function settles(said) {
    for (const [name, pattern] of [['', ATTRIBUTE], ...STATES]) {
        const found = pattern.exec(said)?.groups;
        if (!found)
            continue;
        const adds = name === '工作单位' && !/现在|目前|已经|了$/.test(said);
        return VAGUE.test(found.who ?? '') ? {} : { about: `${found.who}/${name || found.what}`, adds };
    }
    const { who = '', verb, takes, what } = TASTE_CLAIM.exec(said)?.groups ?? {};
    if (!what || VAGUE.test(who))
        return {};
    if (/怕/.test(verb ?? ''))
        return { about: `${who.replace(/不$/, '')}/怕/${what}`, value: String(who.endsWith('不')) };
    return { about: `${who}/喜欢/${what}`, value: String(takes !== undefined || !/不|讨厌/.test(verb ?? '')) };
}
export function claimOf(text) {
    const whole = searchable(text).trim();
    const said = whole
        .replace(SUBJECT, '')
        .replace(/[啊呀哦啦哈呢]*[\s。.!~…]*$/, '')
        .replace(/[\s,。!;、]+/g, ' ')
        .replace(/(?<![a-z\d]) (?=[a-z\d])|(?<=[a-z\d]) (?![a-z\d])/g, '')
        .trim();
    const wording = said.replace(/(?<![a-z\d]) |[的了]/g, '') || whole;
    return { wording, pronoun: /^[他她]/.exec(whole)?.[0], ...settles(said) };
}
const PERSON = new RegExp(`${KIN}|同事|同学|室友|舍友|闺蜜|邻居|老板|领导|叔叔|阿姨|舅舅|姑姑`);
const PERSON_EN = /^(?:my|their|the user's) (?:\w+ )?(mum|mom|dad|mother|father|sister|brother|son|daughter|wife|husband|partner|(?:boy|girl)?friend|boss|colleague|roommate|flatmate)\b/;
/** The other person whom a searchable statement is about, if it opens with one. */
export const personIn = (said) => PERSON.exec(said.slice(0, 5))?.[0] ?? PERSON_EN.exec(said)?.[1];
/** Whose affair a sentence tells of, unless it is the speaker's: a relation, a pronoun or a name at its start. */
export function whoseIn(text) {
    const said = searchable(text).trim();
    return personIn(said) ?? new RegExp(`^我?的?(${SEVERAL})|^([他她]们?|[小老阿].)`).exec(said)?.slice(1).find(Boolean);
}
/** The names that a searchable statement gives: 团子 in 猫叫团子. */
export const namesIn = (said) => said.match(/(?<=叫做?|名字是)[^\s,。!;做我你他她]{2,4}(?=$|[\s,。!;])/g) ?? [];
/** Who a statement mentions besides the user. */
export const othersIn = (text) => searchable(text).match(SOMEONE)?.join() ?? '';
