/** Recognises what a provider or a gateway says in place of the model: canned answers, and errors about content. */
import { fold } from './script.js';
/** Characters. No service message or error page is longer. */
const LONGEST = 2000;
/** Matches a clause that is, as a whole, one of the alternatives. */
const clause = (...alternatives) => new RegExp(`^(?:${alternatives.join('|')})$`);
/** The stock clauses of a service message. A canned answer is made of nothing else. */
const CLAUSES = {
    apology: clause('[你您]好|尊敬的用户|(?:很|非常|十分)?抱歉|对不起', "(?:i'm |i am |we're )?sorry|i apologize|oops"),
    aside: clause('作为.{0,4}(?:人工智能|ai|语言模型).{0,6}|根据相关法律.{0,8}|您可以.{2,20}|感谢您?的?(?:理解|支持|耐心).{0,4}', 'as an ai.{0,20}|thanks?(?: you)? for your .{2,20}'),
    retry: clause('请?稍[后候等].{0,3}(?:再|重新?)尝?试(?:一[下次])?|请.{0,8}(?:再|重新?)(?:尝?试|提问|发送)|请稍[后候]|请?联系(?:管理员|客服)', '(?:please )?(?:try again|retry)(?: later| shortly| in .{2,20})?'),
    redirect: clause('(?:让?我们|请)换一?个.{0,8}|请(?:尝试|咨询)其[他它].{0,4}', "let's talk about something else"),
    /** Could be a short answer of hers, so it counts only beside a request to retry. */
    trouble: clause('(?:当前|目前)?(?:服务|系统|模型|请求|接口|网络|网关|访问|使用人数|.{0,4}上游).{0,6}(?:忙|异常|错误|出错|超时|不可用|过载|饱和|拥挤|频繁|[较过太][多大高]|维护中|开小差了?)', "something went wrong|an? (?:\\w+ )?error (?:has )?occurred|we(?:'re| are) experiencing .{2,30}|too many requests"),
    busy: clause('(?:当前)?(?:服务器?|系统|模型)(?:暂时|当前)?繁忙|请求过于频繁', '(?:the |our )?(?:servers?|service|model|system)(?: service)?(?: is| are)?(?: currently| temporarily)? (?:busy|overloaded|unavailable)|rate limit exceeded'),
    /** A friend may decline too, so it takes a service's jargon, or an apology and its formal 无法. */
    declines: clause('(?:这个|该)(?:问题|话题)我?(?:暂时|目前)?无法.{2,4}|我?(?:暂时|目前|还)?(?:无法|没有?学[习会]如何).{2,4}(?:这个|[你您]的)(?:问题|话题|请求)'),
    refusal: clause('我?(?:暂时|目前)?(?:无法|不能)(?:为[你您])?.{2,4}(?:相关|此类|该|这类|这方面)的?(?:内容|信息|问题|请求|话题|帮助|回答)', '(?:您的|该|此|部分|当前)?(?:输入|内容|请求|提问|回答).{0,6}(?:(?:敏感|违规|不合规).{0,2}|无法[显展]示)', "(?:but )?i(?: can't| cannot| can not| am unable to|'m unable to|'m not able to) (?:assist|comply|fulfill|(?:provide|help with) \\w+ (?:content|information|request)).{0,24}", "th(?:at|is)(?:'s| is) beyond my current scope|this content may violate .{2,30}"),
};
/** Her note, and a request's id or an error code. */
const TRIMMINGS = /<note>[^<]*(?:<\/note>)?$|\(?(?:request[ _]?id|错误码) ?: ?[\w-]+\)?/g;
/** An error as a program prints it: a status line, a JSON body or a gateway's page. */
const ERROR = clause('(?:error:? )?5\\d\\d (?:bad gateway|gateway time-?out|internal server error|service (?:temporarily )?unavailable)(?: nginx.*)?', 'error(?: code)?: [45]\\d\\d\\b.*|upstream connect error .*|(?:<!doctype html> ?)?<html.*<title>5\\d\\d .*', '\\{ ?"(?:error" ?: ?\\{|code" ?: ?"?[45]\\d\\d).*');
const CONTENT_REFUSAL = new RegExp([
    'content ?(?:exists risk|filter|refus|polic|management polic|moderation|risk|safety|blocked|violation)',
    '(?:sensitive|inappropriate|unsafe|prohibited|harmful|risky) (?:content|words?|information)',
    '(?:input|output|prompt|text|image|content) ?(?:\\w+ ){0,2}(?<!case )(?:sensitive|flagged|blocked|filtered|high risk)',
    'data ?inspection ?failed|considered high risk|responsible ?ai ?policy|moderation blocked|guardrail intervened|sensitive ?content',
    'safety (?:system|filter|polic|reason)|violat\\w+ (?:\\w+ ){0,3}usage polic',
    '(?:finish|stop|block) ?reason\\W{0,4}(?:(?:was|is) )?(?:refusal|safety|sensitive|blocklist|spii|recitation)',
    '(?:blocked|stopped) (?:due to|for) safety|^(?:refusal|safety|sensitive)(?::|$)|model refus',
    '敏感(?:内容|词|信息)|内容.{0,8}(?:敏感|违规|不合规|风险)|内容(?:安全|审核|过滤)|违规内容|不安全或敏感',
].join('|'));
/** The service that reviews content may itself be down. */
const OUTAGE = /timed? ?out|unavailable|超时|不可用/;
/** Whether an error, given as its code and message joined, says that the provider objects to what was written. */
export function refusesContent(cause) {
    const text = fold(cause).replace(/[_-]/g, ' ').trim();
    return CONTENT_REFUSAL.test(text) && !OUTAGE.test(text);
}
/** What kind of service message the whole answer is, if it is one. `busy` stands for any failure but a refusal. */
export function cannedKind(text) {
    if (text.length > LONGEST)
        return undefined;
    const line = fold(text).replace(/’/g, "'").replace(/\s+/g, ' ').replace(TRIMMINGS, '').trim();
    if (ERROR.test(line))
        return refusesContent(line) ? 'refusal' : 'busy';
    const parts = line.split(/ ?[,.。!;~…]+ ?|(?<=\p{sc=Han}) (?=\p{sc=Han})/u).filter(Boolean);
    if (!parts.every((part) => Object.values(CLAUSES).some((stock) => stock.test(part))))
        return undefined;
    const has = (kind) => parts.some((part) => CLAUSES[kind].test(part));
    if (has('refusal') || (has('declines') && (has('apology') || has('aside') || has('redirect'))))
        return 'refusal';
    return has('busy') || (has('trouble') && has('retry')) ? 'busy' : undefined;
}
