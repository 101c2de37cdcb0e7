/**
 * What a model writes about its reply rather than to the user: reasoning, remarks on its role, and bare tool calls.
 * They are known by their point of view: the user in the third person, and the reply or the role as a thing.
 */
import { fold } from '../script.js';
import { rewrite, shadow, without } from './literal.js';
const USER = /用户(?!名|体验|量|群|们|数|协议|反馈|调研|增长)|对方(?:在|说|问|想|现在|似乎|可能|只)|\b(?:the )?user(?:['’]s)?\b(?! ?name)/;
const REPLY = /(?:以上|上述|本次?|此|该|这条|这个|下面的?)(?:回[复答应]|内容|对话|消息)|(?:应该|需要|要|得|先|可以|来)[^,。]{0,14}(?:回[复应]|安慰|共情|追问)(?!你)|(?:避免|保持|用).{0,8}(?:回复|语气)|[本这]轮|^(?:reply|respond) (?:in|with)|\bkeep (?:the|a) (?:\w+ )?tone|语气[要应]|口吻|字数|字以内|\b(?:this|my|the above) (?:reply|response)|\bi(?: should| need to| must| will|['’]ll) (?:\w+ ){0,2}(?:respond|reply|keep it|stay|sound|comfort)/;
const ROLE = /人设|角色(?:设定|扮演|性格|身份)|扮演|符合.{0,8}(?:设定|性格|要求|角色|规范)|(?:按照?|根据|遵[循守]).{0,4}(?:设定|提示|指令)|系统提示|提示[说里要]|的身份|^作为|(?:跳出|脱离|保持)角色|角色一致|合规|(?:安全|内容)(?:规范|政策|审核)|\b(?:safety|content) policy|\b(?:in|out of) character|\bpersona\b|\brole-?play|\bthe cue\b|\bguidelines\b|\booc\b/;
/** Openings that need no second mark. */
const PLANNING = /^(?:(?:好的?|嗯|首先|ok(?:ay)?|alright|so)[,。. ]+)?(?:[该此]用户|(?:根据|按照)(?:系统提示|人设|角色设定)|用户(?:在?问我?|说了?[“"「]|发来|刚才|现在|似乎|可能|只?是?想|希望|表达|提到|心情|情绪)|the user (?:is|just|said|\w{2,12}(?:s|ed))\b)/;
/** A label that says the rest of the line is not spoken. */
const UNSPOKEN = /^[ *#>【[]*(?:心想|心里想|心声|内心(?:独白|os|活动|想法)?|os|旁白|思考(?:过程)?|思路|推理|动作|神态|(?:回复|对话)?(?:策略|思路)(?:说明|分析)|回复(?:策略|思路)|(?:内部|系统)(?:备注|记录|状态)|免责声明|(?:用户|当前)(?:情绪|意图|状态)|(?:风险|情绪)(?:等级|标签)|好感度?|心情值|thoughts?|thinking|reasoning|inner (?:voice|monologue|thoughts?)|action(?: input)?|observation|ooc|system)[*】\]]* ?[:\]】]/;
/** `名: 值`, and the values that only a program keeps: a signed number, a fraction of one, an identifier, more pairs. */
const FIELD = /^[ *-]*[\p{L}_][\p{L}_ ]{0,19} ?: ?[^:/\s)(]/u;
const RECORD = /^[^:]*(?:[a-z]_[a-z][^:]*:|: ?(?:[+-]\d{1,2}|0\.\d+|\d+\/100|true|false|null|[a-z]+_[a-z_]+)$|:.*\|.*:)/;
/** A template's slot that was never filled, standing by itself. */
const SLOT = /(?<=^|[。！？!?~～] ?)\{\{ ?[a-z][\w.]{0,40} ?\}\}(?= ?$)/gim;
/** How people are taught to talk, which is not how they talk. */
const COACHING = /先共情|开放式(?:问题|提问)|草稿[一二\d]|(?:情感|情绪)(?:支持|安抚)|无需干预|\b(?:open-ended question|validate (?:their|the))/;
/** In brackets, this is a report on how the reply was written. */
const OBEYS = /字数|字以内|语气[要应已]|已?按照?(?:要求|指[示令])|\b(?:as|per(?: the| your)?) (?:instruct|request)|\bkept (?:it|this) (?:short|brief|casual)/;
const BRACKETED = /[（(【[][^（(【[\]】)）\n]{4,300}[)）】\]]/g;
const SENTENCE = /[^。！？!?]*?(?:[。！？!?]+[”"]?|\.(?= |$)|$)/g;
/** Characters of a line that are judged. */
const READ = 600;
const read = (line) => fold(shadow(line.slice(0, READ))).trim();
const marksIn = (folded) => [USER, REPLY, ROLE].filter((mark) => mark.test(folded)).length;
/** 好的，现在我是林夏了. */
const takesRole = (folded, names) => names.some((name) => /(?:现在我(?:就?是|要扮演)|我(?:现在是|将扮演|来扮演)|i am now )$/.test(folded.slice(0, Math.max(0, folded.indexOf(name)))));
/** What is left of a line once its reasoning is out. `goesOn`: the line before was reasoning to its end. */
function spokenPart(line, names, goesOn) {
    const folded = read(line);
    const sentences = line.length > READ ? [line] : (line.match(SENTENCE) ?? []);
    const each = sentences.map(read);
    const label = each.findIndex((sentence) => UNSPOKEN.test(sentence));
    if (label >= 0)
        return sentences.slice(0, label).join('');
    const marks = marksIn(folded) + (takesRole(folded, names) ? 2 : 0);
    if (marks < (goesOn ? 1 : 2) && !each.some((sentence) => PLANNING.test(sentence)))
        return line;
    const marked = each.map((sentence) => marksIn(sentence) > 0 || PLANNING.test(sentence) || takesRole(sentence, names));
    return sentences.filter((_, at) => at < marked.indexOf(true) || at > marked.lastIndexOf(true)).join('');
}
/** Where the JSON value that opens at `from` ends, or the text does. */
function jsonEnd(text, from) {
    const marks = /"(?:[^"\\\n]|\\.)*"|[{}[\]]/g;
    marks.lastIndex = from;
    let depth = 0;
    for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
        if (mark[0].length === 1)
            depth += '{['.includes(mark[0]) ? 1 : -1;
        if (depth === 0)
            return marks.lastIndex;
    }
    return text.length;
}
/** Nobody texts a JSON object outside code. */
function withoutJson(text) {
    const opening = /(?:\[\s{0,20})?\{\s{0,20}"[^"\n]{1,60}" ?:/g;
    const seen = shadow(text);
    let kept = '';
    let done = 0;
    for (let found = opening.exec(seen); found; found = opening.exec(seen)) {
        kept += text.slice(done, found.index);
        done = opening.lastIndex = jsonEnd(text, found.index);
    }
    return kept + text.slice(done);
}
/** A call with named arguments, or what is left of one when its JSON has gone. */
const CALL = /^ ?(?:[a-z]+[_.][\w.]{1,40} ?\((?:\w{1,30} ?[=:][^\n]{0,400})?\);?|(?:tool|function)[_ ]\w{1,20} ?:.*) ?$/gim;
/** A run of `名: 值` lines goes if any of them is a program's record. 时间：周六 stays, as does a lone 汇率：0.92. */
function withoutRecords(text) {
    const runs = [[]];
    for (const line of text.split('\n')) {
        if (FIELD.test(read(line)))
            runs.at(-1)?.push(line);
        else
            runs.push([line], []);
    }
    const isRecord = (line) => FIELD.test(read(line)) && RECORD.test(read(line));
    return runs
        .flatMap((run) => (run.some(isRecord) && (run.length > 1 || /^[ *-]*[a-z]/i.test(run[0] ?? '')) ? [] : run))
        .join('\n');
}
/** Whether what is left of a reply may still be talk about it. That is too unsure to cut, but worth asking again for. */
export function soundsMeta(bubbles) {
    const lines = bubbles.map((bubble) => fold(shadow(bubble.slice(0, READ))));
    const text = lines.join('。');
    const labelled = lines.filter((line) => /^[a-z][a-z ]{2,19}: ?\S+$/.test(line)).length;
    return marksIn(text) > 1 || COACHING.test(text) || /\{\{ ?[a-z]|<\||\|>/.test(text) || labelled > 1;
}
/** `names` are hers, folded. */
export function withoutAsides(text, names) {
    const unfilled = text.includes('{') ? without(withoutJson(text), SLOT) : text;
    const plain = without(/[:：]/.test(unfilled) ? withoutRecords(unfilled) : unfilled, CALL);
    const unremarked = rewrite(plain, BRACKETED, (found) => {
        const inner = fold(found.slice(1, -1));
        const noted = /^(?:注意?|备注|说明|提示|note|ps) ?:/.test(inner);
        const isAside = UNSPOKEN.test(inner) ||
            PLANNING.test(inner) ||
            (ROLE.test(inner) && !/^扮演/.test(inner)) ||
            OBEYS.test(inner) ||
            marksIn(inner) >= (noted ? 1 : 2);
        return isAside ? '' : found;
    });
    let goesOn = false;
    return unremarked.replace(/^.+$/gm, (line) => {
        const spoken = spokenPart(line, names, goesOn);
        goesOn = spoken === '';
        return spoken;
    });
}
