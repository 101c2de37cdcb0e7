/** Asking her not to write, being somewhere that a text would disturb, and being out of it again. */
import { withoutLiterals } from '../dates.js';
import { ALWAYS } from './request.js';
const HUSH = /(?:别|不要|不用|不许)再?来?(?:主动)?(?:[给跟]我发(?:消息|信息|微信)?(?=$|[了啦啊哈哦吧])|发(?:消息|信息)|找我(?![借要])|打扰我?|吵我|联系我)|勿扰|\b(?:don['’]?t|do not|stop) (?:text|messag|disturb|contact|ping|bother)(?:e|ing)?(?: me\b|$)|\bno (?:texts|messages)\b/;
const HUSHING = /^(?:[\s,]|[你请先就都也那可]|以后|暂时|千万|麻烦|之?前|以前|[之以]?内|到|这|接下来|最近|一?整天|全天|一天|这[两几]天|这个?(?:周|星期|礼拜)|\b(?:please|pls|just|so|and|ok|hey)\b)*$/;
/** Lengths that name no day, as the times that they stand for. */
const SPELLS = [
    [/这[两几]天|最近/, '两天后'],
    [/这个?(?:周|星期|礼拜)/, '这周日'],
];
const FOR_GOOD = /以后|再也|\b(?:ever|any ?more|again)\b/;
const BUSY = /^(?:[我先正在要去得刚就]|马上|准备|现在|这会儿|还|高速上|路上)*(?<what>开车|高速上|[上登](?:飞)?机|起飞|飞机上|进手术室|做手术|进考场|考试(?=[去呢中]))(?:去?[了啦呢中])?$|^(?:i['’]?m |i am )?(?:about to |just |now )?(?<english>driv(?:e|ing)|board(?:ing)?|taking off|on (?:the|a) (?:plane|flight)|going in(?:to| for) (?:surgery|my exam|the exam))\b(?! me)/;
const FREE = /^我?(?:刚|已经|终于)*(?:到了|到家了?|到啦|落地了?|下飞机了|停好车了|出来了|考完了|忙完了|做完了|写完了)$|^(?:i['’]?m |i['’]?ve |i |just )*(?:landed|arrived|parked|home|done|out)(?: now)?$/;
const FREED = /(?:可以|能)(?:给我发消息|找我)了|\byou can (?:text|message) me (?:again|now)\b/;
export function readQuiet(clause, others) {
    const rest = withoutLiterals(clause.rest);
    if (!clause.when && (FREED.test(rest) || FREE.test(rest)))
        return { kind: 'free', what: '', when: '', explicit: FREED.test(rest) };
    const hush = HUSH.exec(rest);
    if (hush && HUSHING.test(rest.slice(0, hush.index))) {
        const why = others.find(({ plain }) => /^我[要得在]|^i /.test(plain));
        const timed = others.find(({ when }) => when);
        return {
            kind: 'quiet',
            what: why?.rest ?? '',
            when: clause.when ||
                SPELLS.find(([said]) => said.test(rest))?.[1] ||
                (FOR_GOOD.test(rest) ? ALWAYS : (timed?.when ?? '')),
            explicit: true,
            from: why ?? (clause.when ? undefined : timed),
        };
    }
    const { what, english } = BUSY.exec(rest)?.groups ?? {};
    // With a time of its own it is a plan, unless that is how long it lasts.
    if (!(what ?? english) || (clause.when && !/^for |until|till|会儿?|小时|分钟/i.test(`${clause.when} ${rest}`)))
        return undefined;
    const timed = /小时|分钟|\d|for /i.test(clause.when) ? clause : others.find(({ when }) => when);
    return { kind: 'busy', what: what ?? english ?? '', when: timed?.when ?? '', explicit: false, from: timed };
}
