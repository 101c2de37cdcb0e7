/** What users say outright about who they are. A miss costs little; a wrong name is used for months. */
import { aligned } from './dates.js';
import { isNameLike } from './names.js';
import { readNumber } from './numerals.js';
import { clip } from './quote.js';
const READ_AT_MOST = 500;
const START = '(?<=^|[\\s,.。!?~;:、…])(?:你好|对了|其实|那|嗯|哦)?';
const END = '(?=$|[\\s,.。!~;、…\\p{Extended_Pictographic}])';
const NAME = `\\s*["“「']?(?<name>[a-z][a-z0-9_-]{0,15}(?: (?!and\\b)[a-z]{2,12}(?=$|[,.!]))?|[\\p{sc=Han}·]{1,5}?|[小老阿][a-z])["”」']?\\s*`;
const CLOSE = `(?:就(?:行|好|可以|成)了?|好了|即可)?[吧啊呀哦哈啦]?${END}`;
const REQUEST = new RegExp(`${START}(?:(?:你|您|以后|今后|就|请|可以|直接|还是|都)*(?:叫|喊|称呼|管)我(?:叫|为|一声)?|(?:(?:you can|just|please) )*call me)${NAME}${CLOSE}`, 'dgu');
const STATEMENT = new RegExp(`${START}(?:我的?(?:名字|小名|昵称|英文名)(?:叫做?|是)|(?<loose>我叫做?|本人叫)|my name(?: is|['’]s))${NAME}${CLOSE}`, 'dgu');
/** 叫 also means to order, to tell someone to, and to wake. */
const NOT_A_NAME = /[了你我他她它们的吗呢么啥谁不没别这那个]|^[去来上下过回做干吃喝睡写买拿带帮等快早滚走看起醒说给把到着得完住有]|外卖|起床|起来|吃饭|加班|开会|出[去来门]|过[去来]|一[下声起]|如何|怎|情何|名字|全名|救护车|代驾|滴滴|出租|快递|跑腿|客服|奶茶|半天|好久|好等|好找|学习|工作|休息|锻炼|减肥|背单词|上[班课线]|^(?:车|人|饭|餐|好|苦|声|back|later|when|at|now|tomorrow|tonight|maybe|crazy|please|sometime|soon|anytime|(?:an?|the|if|on|in|after|before|when|back|old) .*)$/;
/** 请叫我… with a title is a boast about what one has just done. */
const BOAST = /请叫我.{0,3}(?:雷锋|红领巾|大人|[神霸侠帝]|天才|[达超狂]人|能手|王子|[女大]王|大[师厨]|冠军|英雄|专家)/;
const ME = `${START}(?:我|本人|人家|(?<=^(?:你好,)?我叫[^\\s,]{1,8}[\\s,]))(?:其实|也|可|就|本来就)?`;
const GENDER = new RegExp(`${ME}(?:是一?[个名位]?(?:\\d{1,2}岁的?)?(?:大|小)?(?<kind>男生|男的|男人|男孩子?|男性|爷们儿?|女生|女的|女人|女孩子?|女性|妹子|姑娘)|的?性别[是:]?(?<sex>[男女]))(?:[啊呀哦啦哈诶]|好吗|好不好)?${END}`, 'u');
const N = '\\d{1,2}|[一二三四五六七八九十]{1,3}';
const MONTH_DAY = `(?:\\d{2,4}[年./-])?(?<month>${N})\\s*[月./-]\\s*(?<day>${N})(?![\\d一二三四五六七八九十])[日号]?`;
const BIRTHDAYS = [
    `${START}(?:记住|记得)?(?:我的?生日|生日|我出生于|我生于)[是在:\\s]*(?:[公阳]历)?${MONTH_DAY}(?![日号]?[吗么?])`,
    `${START}我是?${MONTH_DAY}(?:的?生日|出生的?|生的|过生日)${END}`,
    `${START}${MONTH_DAY}是我的?生日[啊呀哦啦]?${END}`,
].map((source) => new RegExp(source, 'u'));
const DAYS_IN_MONTH = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
function nameIn(naming, text, plain) {
    for (const match of plain.matchAll(naming)) {
        const span = match.indices?.groups?.name;
        // 七点 叫我小睡一会: beside a time, it is a wake-up call.
        const wakes = /[叫喊]我/.test(match[0]) && /[\d一二两三四五六七八九十]点|到时候/.test(plain);
        if (!span || wakes || BOAST.test(match[0]) || NOT_A_NAME.test(plain.slice(...span)))
            continue;
        // 我叫 also begins idioms and errands, so what follows it must look like a name.
        if (!match.groups?.loose || isNameLike(plain.slice(...span)))
            return text.slice(...span);
    }
    return undefined;
}
function birthdayIn(plain) {
    if (/[农阴]历/.test(plain))
        return undefined;
    const found = BIRTHDAYS.map((pattern) => pattern.exec(plain)?.groups).find(Boolean);
    const [month = 0, day = 0] = [found?.month, found?.day].map((part) => (part ? readNumber(part) : 0));
    return monthDay(month, day);
}
/** `MM-DD`, if there is such a day. */
export function monthDay(month, day) {
    const exists = day >= 1 && day <= (DAYS_IN_MONTH[month - 1] ?? 0);
    return exists ? [month, day].map((part) => String(part).padStart(2, '0')).join('-') : undefined;
}
/** The usual Chinese nicknames and a capitalised word, which can be told from any other short answer. */
const BARE_NAME = /^(?:[小老阿]\p{sc=Han}{1,2}|\p{sc=Han}[哥姐]|(?:[Ii]['’]m |[Ii]t['’]s )([A-Z][a-z]{1,11}))$/u;
const NOT_BARE = /[你我他她的了吗呢吧啊呀不没心事样实]/;
function bareNameIn(text) {
    const [whole, english] = BARE_NAME.exec(text.trim().replace(/[。.！!~～]+$/, '')) ?? [];
    return english ?? (whole && !NOT_BARE.test(whole) ? whole : undefined);
}
/** `own` is the user's own asserted words. */
export function readProfile(own) {
    const text = clip(own, READ_AT_MOST);
    const plain = aligned(text);
    const bareName = bareNameIn(text);
    if (bareName)
        return { bareName };
    if (!/[叫喊称名号男女爷妹姑生]|name|call/.test(plain))
        return {};
    const requested = nameIn(REQUEST, text, plain);
    const name = requested ?? nameIn(STATEMENT, text, plain);
    const { kind, sex = kind } = GENDER.exec(plain)?.groups ?? {};
    const birthday = birthdayIn(plain);
    return {
        ...(name && { name }),
        ...(requested && { asksToBeCalled: true }),
        ...(sex && { gender: /[男爷]/.test(sex) ? 'male' : 'female' }),
        ...(birthday && { birthday }),
    };
}
