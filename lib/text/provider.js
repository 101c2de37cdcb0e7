/** Recognises what a provider or a gateway says in place of the model: canned answers, and errors about content. */
import { fold } from './script.js';
import { either } from './search/words.js';
/** Characters. An error page or a JSON body runs longer than a message in prose. */
const LONGEST = { prose: 320, body: 4000 };
/** The share of a service message that may be words missing from the vocabulary. */
const UNKNOWN_SHARE = 0.25;
/** Matches any of the Chinese words, or any of the English ones as a whole. `_` stands for a space. */
const anyOf = (chinese, english) => new RegExp(`${either(chinese)}|\\b(?:${either(english).replaceAll('_', ' ')})\\b`, 'u');
const COURTESY = anyOf('[你您]好 尊敬的用户 抱歉 对不起 不好意思 遗憾', 'sorry apolog\\w+ unfortunately hello oops');
const CANNOT = anyOf('不能 不了 没办?法 不方?便 不会 没有?学[习会]', "can't won't");
const UNABLE = anyOf('无法 未能 不予 不支持 超出', 'cannot can_not unable not_able not_allowed not_permitted beyond outside');
const SERVE = anyOf('[回解作]答 回[复应] 响应 提供 给[到出予] 协助 帮助 处理 生成 满足 讨论 [显展]示 继续 完成 参与 范围', 'answer\\w* respond provide assist help process generate fulfill? comply discuss continue complete engage scope capabilities');
const TOPIC = anyOf('问题 话题 要求 帮助', 'questions? topics? conversation information (?:help|assist)_with_th(?:at|is)');
/** What only a service calls a conversation, or itself. */
const JARGON = anyOf('您 相关 内容 (?<!你的)请求 [此该][类问话] 人工智能 语言模型 智能助手 ai助手 服务范围 能力范围', 'requests? content assist assistance comply (?:my|current)_scope (?:that|this|such)_information an_ai language_model');
const REDIRECT = anyOf('让我们换 我们换个话题 请换', "let's_talk_about_something_else");
const CONTENT = anyOf('内容 输入 输出 请求 提问 问题 回答 回复 消息 信息', 'content input output request prompt response message');
const BANNED = anyOf('(?:涉及|包?含有?|存在|检测到|触发).{0,8}(?:敏感|违规|违禁|不当|不安全|不适宜|风险) 违规 不合规 不符合.{0,6}(?:规范|规定|法规|政策) 违反.{0,8}(?:规范|规定|法规|政策|策略|准则|条款) 安全(?:策略|审核|系统) 审核未通过 未通过.{0,4}审核 [已被](?:屏蔽|过滤|拦截)', 'violat\\w+ flagged filtered (?:inappropriate|sensitive)_content (?:content|usage|safety)_(?:polic\\w+|filters?|system|guidelines)');
const SYSTEM = anyOf('服务器? 系统 模型 请求 接口 上游 网关 负载 访问量? 调用 并发 (?:使用|访问|排队|在线)人数 当前用户', 'servers? services? system models? engine requests? api upstream gateway rate_limits?');
const TROUBLE = anyOf('繁忙 忙碌 拥挤 过载 饱和 超时 不可用 异常 内部错误 (?:过于|太)频繁 [过较][多高大快] 超限 上限 限流 [维升][护级]中', 'busy overloaded unavailable timed_out time-?out internal bad_gateway too_many exceeded reached capacity high_(?:demand|traffic|load) error_(?:has_)?occurred');
/** Trouble that a friend might name too. It counts only beside a stock request to retry. */
const MISHAP = anyOf('网络 连接 错误 出错 失败 故障 维护 开小差 [额余][度额]', 'network connection errors? failed went_wrong maintenance quota demand traffic');
const RETRY = anyOf('(?:稍[后候]|请.{0,8})(?:再|重新?)尝?试 请?联系(?:管理员|客服)', 'please_(?:\\w+_){0,5}(?:try|retry) (?:try_again|retry)_(?:later|shortly|after|in) contact_support');
/** The rest of the vocabulary: words that fill a service message and prove nothing. */
const FILLER = anyOf(`让我们 我们? [你您] 请 哦 用户 作为 身为 一[个名下些款] 这[个类种些方]?面? 那个 [此该本其] 当前 目前 现在 暂时? 非常 十分 很 还 已经? 正在 可能 可以 能够?
   换 聊聊? 谈谈? 试试 尝试 再 吧 别的 其[他它] 方式 对于? 关于 由于 因为? 根据 法律 法规 政策 规定 有关 任何 如何 需要 如果? 但是? [的了为给向与和或及在是有个中到后]
   稍[后候等] 片刻 等待 耐心 重[新试] 刷新 检查 修改 调整 更换 发送 提交 开启 新 对话 谢谢 感谢 理解 谅解 见谅 敬请 支持 乐意 随时 发生 出现 遇到 未知 内部 能力 频率 次数
   敏感 词汇? 答案 建议 不足 不便 带来 结果 无 可用 渠道 分钟 秒`, `i(?:'m)? we(?:'re)? you(?:r|'ve)? my our it(?:'s)? th(?:at|is)(?:'s)? the an? as am is are was ha(?:s|ve) been be but and or to of for with on at in by due about if not no
   please let(?:'s)? us talk chat something anything else other another different change subject current(?:ly)? temporar(?:y|ily) right now moment time later again
   try wait shortly slow few seconds? minutes? occurred encountered unexpected experiencing processing generating while may can could sure how yet type kind such information
   thanks? patience understanding inconvenience rephrase modify blocked rejected polic(?:y|ies) guidelines limits? under down code status http nginx [45]\\d\\d`);
const VOCABULARY = [
    ...[COURTESY, CANNOT, UNABLE, SERVE, TOPIC, JARGON, CONTENT, BANNED],
    ...[SYSTEM, TROUBLE, MISHAP, RETRY, FILLER],
].map(({ source }) => new RegExp(source, 'gu'));
/** Marks of a person: particles, feelings, reported speech, quotation marks, code and emoji. */
const PERSONAL = anyOf('[啊呀啦嘛哈呗咯诶唉哼嘿呜嗯咋啥俺咱又真她] 有点 这会 不想 公司 学校 (?<!来)说 提示 报错 意思是 表示 译 ["“「『《`] \\p{Extended_Pictographic}', 'lol lmao haha\\w* ugh omg tbh rn gonna wanna just honestly says? said saying means?');
/** Chinese beside an English phrase is a translation or an explanation. */
const BILINGUAL = /^(?=.*\p{sc=Han}).*[a-z] [a-z]/u;
/** A guess, a question or news of one's own. A service writes these only beside a formal request. */
const CASUAL = anyOf('[了吧吗你我?] 可能', 'i we maybe');
const POLITE = anyOf('请(?!求) 您', 'please');
/** A full stop, a status code or a set phrase. A few words with none of these, such as 网关超时, may be her answer. */
const OFFICIAL = /[。.!]$|^\D{0,7}[45]\d\d |繁忙|过于频繁|rate limit/;
const TRAILING_NOTE = /<note>[^<]*(?:<\/note>)?$/;
/** What a service adds around its message: a warning sign or a heading, and the request's id or an error code. */
const TRIMMINGS = /^(?:[⚠❌❗🚫]\ufe0f?|(?:温馨|系统)提示)|nginx\/[\d.]+|\(?(?:(?:request|trace)[ _-]?id|请求id|错误码|错误代码) ?: ?[\w-]+\)?/gu;
/** An error as a program prints it: a label and a status code, a status line, or a proxy's own words. */
const ERROR_LINE = /^(?:\[?(?:\w{0,20} ?error|http(?:\/[\d.]+)?|请求失败|错误)\]?(?: code| status)?[ :(]{1,3}[45]\d\d(?:$|\)|[ :,-]{1,3}[{[])|(?:\w{0,20} ?error:? |http(?:\/[\d.]+)? )?[45]\d\d[ :-]{1,3}(?:bad request|unauthorized|payment required|forbidden|not found)\.?$|(?:error: )?request failed with status code \d+$|upstream connect error or |(?:no healthy upstream|insufficient (?:balance|quota))\.?$)/;
const ERROR_PAGE = /^(?:<!doctype[^>]*> ?)?<html.{0,600}<title>[^<]{0,60}\b(?:429|50[0234])\b.*<\/html>$/;
const ERROR_KEY = /^(?:error|err)_?(?:code|msg|message)?$/;
const ENVELOPE_KEY = /^(?:code|status(?:_?code)?|type|object|message|msg|detail|param|success|data|request_?id)$/;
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
/** A JSON object that holds an error and nothing but an error's usual fields. */
function isErrorBody(text) {
    let body;
    try {
        body = JSON.parse(text.replace(/^data: ?/, ''));
    }
    catch {
        return /^\{ ?"error" ?: ?\{/.test(text) && !text.includes('}');
    }
    const fields = Object.entries((Array.isArray(body) ? body[0] : body) ?? {});
    const fails = fields.some(([key, value]) => ERROR_KEY.test(key) ? value : /^(?:code|status|object|type)/.test(key) && /^[45]\d\d|error/.test(String(value)));
    const complains = fields.some(([, value]) => typeof value === 'string' && proseKind(value));
    return (fails || complains) && fields.every(([key]) => ERROR_KEY.test(key) || ENVELOPE_KEY.test(key));
}
/**
 * Whether the text keeps to a service's vocabulary. It must do so at both ends: that is where someone who quotes a
 * service message puts words of their own.
 */
function isServiceTalk(text) {
    const known = new Uint8Array(text.length);
    for (const words of VOCABULARY)
        for (const { 0: word, index } of text.matchAll(words))
            known.fill(1, index, index + word.length);
    const words = [...text.matchAll(/[a-z\d']+|\p{L}/gu)].map(({ index }) => known[index]);
    const unknown = words.filter((isKnown) => !isKnown).length;
    return words[0] === 1 && words.at(-1) === 1 && unknown <= words.length * UNKNOWN_SHARE;
}
function proseKind(text) {
    if (text.length > LONGEST.prose || PERSONAL.test(text) || BILINGUAL.test(text) || !isServiceTalk(text))
        return undefined;
    const has = (...signs) => signs.every((sign) => sign.test(text));
    if (![OFFICIAL, RETRY, REDIRECT, UNABLE, BANNED].some((sign) => has(sign)))
        return undefined;
    const impersonal = has(POLITE) || !has(CASUAL);
    if (has(CONTENT, BANNED) && (impersonal || has(COURTESY)))
        return 'refusal';
    if (impersonal && (has(SYSTEM, TROUBLE) || has(RETRY, SYSTEM) || has(RETRY, MISHAP)))
        return 'busy';
    // Anyone may decline. It takes a service's jargon, or a formal apology about "this question", to make it canned.
    const declines = has(SERVE, UNABLE) || has(SERVE, CANNOT);
    const formal = has(COURTESY, TOPIC) && (has(UNABLE) || /没有?学[习会]/.test(text) || /i can't (?:help|assist) with/.test(text));
    const redirects = has(REDIRECT) && (has(SERVE, UNABLE) || has(JARGON));
    return redirects || (declines && (has(JARGON) || formal)) ? 'refusal' : undefined;
}
/** What kind of service message the whole answer is, if it is one. `busy` stands for any failure but a refusal. */
export function cannedKind(text) {
    if (text.length > LONGEST.body)
        return undefined;
    const line = fold(text).replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim().replace(TRAILING_NOTE, '').trim();
    const isError = ERROR_LINE.test(line) || ERROR_PAGE.test(line) || isErrorBody(line);
    if (isError)
        return refusesContent(line) ? 'refusal' : 'busy';
    return line === 'content exists risk' ? 'refusal' : proseKind(line.replace(TRIMMINGS, ''));
}
