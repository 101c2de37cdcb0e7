/** What the user says to call them. A miss costs little; a wrong name is used for months. */
import { isNameLike } from '../names.js';
const NAME = `\\s*["“「']?(?<name>[a-z][a-z0-9_-]{0,15}(?: (?!and\\b)[a-z]{2,12})?|[\\p{sc=Han}·]{1,5}?|[小老阿][a-z])["”」']?\\s*`;
const NAMING = new RegExp(`^(?:你好|对了|其实|那|嗯|哦)?(?:(?<asks>(?:你|您|以后|今后|就|请|可以|直接|还是|都)*(?:叫|喊|称呼|管)我(?:叫|为|一声)?|(?:(?:you can|just|please) )*call me)|我的?(?:名字|小名|昵称|英文名)(?:叫做?|是)|(?<loose>我叫做?|本人叫)|my name(?: is|['’]s))${NAME}(?:就(?:行|好|可以|成)了?|好了|即可)?[吧啊呀哦哈啦]?[\\p{Extended_Pictographic}.]*$`, 'du');
/** 叫 also means to order, to tell someone to, and to wake. */
const NOT_A_NAME = /[了你我他她它们的吗呢么啥谁不没别这那个]|^[去来上下过回做干吃喝睡写买拿带帮等快早滚走看起醒说给把到着得完住有]|外卖|起床|起来|吃饭|加班|开会|出[去来门]|过[去来]|一[下声起]|如何|怎|情何|名字|全名|救护车|代驾|滴滴|出租|快递|跑腿|客服|奶茶|半天|好久|好等|好找|学习|工作|休息|锻炼|减肥|背单词|上[班课线]|^(?:车|人|饭|餐|好|苦|声|back|later|when|at|now|tomorrow|tonight|maybe|crazy|please|sometime|soon|anytime|(?:an?|the|if|on|in|after|before|when|back|old) .*)$/;
/** 请叫我… with a title is a boast about what one has just done. */
const BOAST = /请叫我.{0,3}(?:雷锋|红领巾|大人|[神霸侠帝]|天才|[达超狂]人|能手|王子|[女大]王|大[师厨]|冠军|英雄|专家)/;
/** The usual Chinese nicknames and a capitalised word, which can be told from any other short answer. */
const BARE_NAME = /^(?:[小老阿]\p{sc=Han}{1,2}|\p{sc=Han}[哥姐]|(?:[Ii]['’]m |[Ii]t['’]s )([A-Z][a-z]{1,11}))$/u;
const NOT_BARE = /[你我他她的了吗呢吧啊呀不没心事样实]/;
export function readName({ text, plain }, clauses) {
    const [whole, english] = (clauses.length === 1 && BARE_NAME.exec(text)) || [];
    const bare = english ?? (whole && !NOT_BARE.test(whole) && whole);
    if (bare)
        return { kind: 'bareName', what: bare, when: '', explicit: false };
    const match = NAMING.exec(plain);
    const span = match?.indices?.groups?.name;
    if (!span || BOAST.test(plain) || NOT_A_NAME.test(plain.slice(...span)))
        return undefined;
    // 我叫 also begins idioms and errands, so what follows it must look like a name.
    if (match.groups?.loose && !isNameLike(plain.slice(...span)))
        return undefined;
    return { kind: 'name', what: text.slice(...span), when: '', explicit: match.groups?.asks !== undefined };
}
