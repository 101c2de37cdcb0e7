/** Moving what is on the agenda, and calling it off. */
import { withoutLiterals } from '../dates.js';
import { splitTime } from '../time/moment.js';
import { ALWAYS, trimmed } from './request.js';
const MOVED = /(?:改|推迟|提前|延后|推|挪|换)[到成在为至]|改(?=[\d一二两三四五六七八九十明后周下晚早])|(?:推迟|延后|往后推|再推|晚)(?=.{1,4}(?:分钟|小时|钟头))|\b(?:move|push|change|reschedule|postpone|make)\b(?= (?:it|that|the|my|our)\b)/;
const OOPS = /^(?:哦|啊)?(?:不对|我?[说记打]错了|no|sorry|wait|actually|i mean)$/;
const ONLY_FILLER = /^(?:[\s,]|不对|应该|还是|大概|左右|[是就那吧呗啊呀了好行嗯]|\b(?:i mean|i meant|actually|instead|then|please|ok|maybe|say)\b)*$/;
const OF_REMINDING = /提醒|闹钟|[叫喊]我|\b(?:remind|alarm|wake me)/;
const NO_NEED = /(?:不用|不必|不需要|不要|别)再?你?(?:提醒|[叫喊催](?=醒?我?(?:起床)?了))醒?我?|(?:取消|删掉|删了|删除|去掉|关掉)(?=.*(?:提醒|闹钟))|(?<=(?:提醒|闹钟).{0,2})(?:取消|删掉|删了|不要了|不用了|关了)|\b(?:don['’]?t|no need to|stop|you needn['’]?t) (?:remind(?:ing)?|wak(?:e|ing)) me\b|\b(?:cancel|delete|remove|drop|scrap|forget)\b(?=.*\b(?:reminder|alarm))/;
const CALLED_OFF = /(?<![没不别])取消了?|不去了|去不了了|不[看玩考面办开]了|不[看玩去](?=.{1,5}了$)|黄了|\b(?:is|was|got) (?:off|cancell?ed)\b|^(?:let['’]?s )?(?:cancel|skip)\b/;
const FOR_GOOD = /以后|再也|取消|删|去掉|关[掉了]|\b(?:cancel|delete|remove|drop|scrap|stop|any ?more)\b/;
const DONE = /^(?:嗯+|我|已经|刚刚?|药|都|[\s,])*(?:(?:[吃喝喂做办弄打交涂滴量写]|起床?来?|醒)(?:过|完|好)?药?[了啦]|好[了啦]|搞定了?|收到了?|(?:ok |yes |i |just |already |all )*(?:done|taken|took (?:it|them)|did it|i['’]?m up)(?: already)?)[\s\p{P}\p{S}哈呀啊]*(?<!\?)$/u;
/** Somebody else's plan, a question or a supposition. */
const NOT_THEIRS = /[他她]|朋友|同事|同学|室友|我[妈爸哥姐弟妹]的|要是|如果|万一|[吗么?]$|\b(?:if|his|her|their|friend)\b/;
const HUSK = /提醒我?|闹钟|[叫喊]我|那个|这个|刚才的?|[把的了]|\b(?:the|my|that|this|it|to|reminders?|alarms?|about|any ?more|back|for|can|you|could|please|let['’]?s|our)\b/gi;
const named = (text) => trimmed(text.replace(HUSK, ' ').replace(/\s+/g, ' ').trim());
export function readMove(clause, earlier) {
    const found = MOVED.exec(clause.plain);
    if (!found) {
        const corrects = OOPS.test(earlier?.plain ?? '') || /^不对|^i mean/.test(clause.plain);
        const bare = clause.when !== '' && ONLY_FILLER.test(withoutLiterals(clause.rest));
        return bare ? { kind: corrects ? 'move' : 'time', what: '', when: clause.when, explicit: false } : undefined;
    }
    const before = clause.text.slice(0, found.index);
    const after = splitTime(clause.text.slice(found.index + found[0].length).replace(/^ it (?=\d+$)/, ' at '));
    if (!after.when || NOT_THEIRS.test(clause.plain.replace(/[好行以][吗么]\??$|^(?:can|could).*/, '')))
        return undefined;
    const what = named(`${before.replace(/^(?:还是|要不|那就?|帮我|能不能|时间|actually|no|wait|oh|[\s,])+/i, '')} ${after.rest}`);
    // A length of time moves it by that much, and is marked with a plus.
    const by = /迟|后|推|晚|push|postpone/.test(found[0]) && !/[到至]/.test(found[0]) && /分钟|小时|钟头|min|hour/.test(after.when);
    return { kind: 'move', what, when: by ? `+${after.when}` : after.when, explicit: OF_REMINDING.test(clause.plain) };
}
/** 吃过了, done. It is all that the text says. */
export const saysDone = (text) => text.length < 40 && DONE.test(withoutLiterals(text));
export function readCancel(clause) {
    const explicit = NO_NEED.exec(clause.plain);
    const found = explicit ?? CALLED_OFF.exec(clause.plain);
    if (!found ||
        (explicit ? /要是|如果|[吗么]\??$|^if\b/ : NOT_THEIRS).test(clause.plain.replace(/[好行以][吗么]\??$/, '')))
        return undefined;
    const { when, rest } = splitTime(`${clause.text.slice(0, found.index)} ${clause.text.slice(found.index + found[0].length)}`);
    return {
        kind: 'cancel',
        what: named(rest.replace(/^(?:算了|那就?|你|帮我|以后|都)+/, '')),
        when: when || (explicit && FOR_GOOD.test(clause.plain) ? ALWAYS : ''),
        explicit: explicit !== null,
    };
}
