/** A reply written as a script (`名字：…`) or as a story (`她笑了笑：“…”`) becomes the words that were said. */
import { SURNAMES } from '../names.js';
import { fold } from '../script.js';
import { contentOf } from './gesture.js';
import { shadow } from './literal.js';
const LABEL = /^(?:\*\*|[【[])?([\p{L}\d·][\p{L}\d· ]{0,23}?)(?:\*\*|[】\]])? ?([（(][^（()）\n]{1,40}[)）])? ?[:：](?:\*\*)?(?!\/\/|[)(]$) */u;
const ROLE = /^(?:assistant|ai|bot|char|助手|角色|回复|(?:消息|气泡)\d)$/;
/** A model that goes on with the script makes up the user's next line, and her answer to that. */
const MADE_UP_TURNS = /(?<=\S)\s{0,8}\n(?:用[户戶]|user|human) ?[:：][\s\S]*/i;
const USER_LINE = /^(?:用[户戶]|user|human) ?[:：].*$/gim;
/** An assistant's way of handing over what it wrote. */
const PREFACE = /^.{0,40}(?:(?:以下|下面)是.{0,16}|最终|正式|\bfinal |\bhere(?:['’]s| is) (?:my|the|a) )(?:回[复覆答]|reply|response)[:：]/i;
/** The hour of a chat log, at the head of a reply or left behind by a name. */
const STAMP = /^[[（(【]\d\d?[:：]\d\d[\]）)】] ?(?=\S)/;
const NAME = new RegExp(`^(?:(\\p{sc=Han})\\1|[小阿]\\p{sc=Han}|[${SURNAMES}]\\p{sc=Han}{1,2})$`, 'u');
/** Shaped like a name, but a common word, or someone whom she is quoting. */
const NO_NAME = /[姐哥妈爸爷奶叔姨总师板宝]|^[哈嘿呵嘻嗯呜哦啊好对谢想看说问听试等猜讲聊喂]|^(?:小[结心声说时计吃票组区]|何[况必时]|范[围例文]|顾[客问]|陈述|罗列|王[炸道者]|黄[金历牌])/;
function isSpeaker(label, directed, names) {
    if (names.length > 0)
        return false;
    return (NAME.test(label) && !NO_NAME.test(label)) || (directed && /^(?:\p{sc=Han}{2,4}|[a-z]{2,12})$/u.test(label));
}
/** `names` are folded. With none, only a label that opens the reply and is shaped like a name counts as hers. */
export function withoutLabels(text, names) {
    if (!/[:：]/.test(text))
        return text;
    const own = [...names];
    return [PREFACE, MADE_UP_TURNS, USER_LINE, STAMP]
        .reduce((rest, pattern) => rest.replace(pattern, ''), text)
        .split('\n')
        .map((line, at) => {
        const [all, written = '', direction = ''] = LABEL.exec(line) ?? [];
        if (!all)
            return line;
        const label = fold(written).trim();
        const rest = direction + line.slice(all.length);
        const directed = contentOf(/^[（(]([^（()）]{1,40})[)）]/.exec(rest)?.[1] ?? '') === 'gesture';
        if (at === 0 && isSpeaker(label, directed, names))
            own.push(label);
        return own.includes(label) || ROLE.test(label) ? rest : line;
    })
        .join('\n');
}
const QUOTED = /“[^“”\n]+”|「[^「」\n]+」|"[^"\n]+"/g;
const THIRD_PERSON = /^(?:[她他]|少女|女孩|s?he )/;
/** What a narrator does not write: the present of a chat, its particles and its questions. */
const CHATTY = /[吗吧啊呢啦嘛哦呀哈](?!\p{L})|[？?！!]|[今昨明][天晚早]|刚才|上次|居然|竟然|[跟对和问朝冲给]我|我[妈爸们]/u;
/** People whom she tells of. */
const OTHERS = /^.{0,2}(?:[姐哥妈爸爷奶叔姨]|老[板师]|同[事学]|室友|朋友|领导|师傅|客户)/;
const LONGEST_DESCRIPTION = 40;
/** Undefined for a line that she says herself, quotation marks and all. */
function asStory(line, names) {
    const covered = shadow(line);
    const quotes = [...covered.matchAll(QUOTED)];
    const prose = covered.split(QUOTED).map((part) => fold(part).trim());
    const speech = quotes.map(({ 0: { length }, index }) => line.slice(index + 1, index + length - 1));
    const told = prose.filter((part) => /[^\s,。.]/.test(part));
    if (told.length === 0)
        return quotes.length > 0 ? { speech, narrated: false, named: false } : undefined;
    if (told.some((part) => CHATTY.test(part) || part.includes('\ufffc')))
        return undefined;
    // A quoted word inside a sentence is part of the sentence.
    if (prose.slice(0, -1).some((part) => /[^,。.:…说道问]$/.test(part)))
        return undefined;
    const narration = told.filter((part) => narrates(part, names, prose[0] === ''));
    if (narration.length === 0)
        return undefined;
    return { speech, narrated: true, named: narration.some((part) => names.some((name) => part.includes(name))) };
}
/** Whether the words beside a quotation describe her as she says it. `follows`: they come after the speech. */
function narrates(part, names, follows) {
    const clause = part.replace(/^[,。.]|:$/g, '');
    if (OTHERS.test(clause))
        return false;
    const name = names.find((known) => clause.startsWith(known));
    const subject = name ?? THIRD_PERSON.exec(clause)?.[0];
    if (subject === undefined) {
        // When her name is known, a clause that opens with some other subject is about someone else.
        const does = clause.replace(/^我/, '');
        return (contentOf(does) === 'gesture' &&
            (names.length === 0 || does !== clause || contentOf(does.slice(0, 3)) === 'gesture'));
    }
    const does = clause.slice(subject.length);
    if (/^ ?(?:[说问答]道?|(?:says|said|asks|replies)(?: \w+ly)?)[。.,]?$/.test(does))
        return name !== undefined || follows;
    return ['gesture', 'action'].includes(contentOf(does));
}
/** 林夏歪了歪头, with no quotation near it. Speaking of herself by name (林夏生气了) has no such grammar. */
function describesHer(line, names) {
    const text = fold(line.slice(0, LONGEST_DESCRIPTION + 1));
    const name = names.find((known) => text.startsWith(known));
    if (!name || text.length > LONGEST_DESCRIPTION || CHATTY.test(text) || /[“「"]/.test(text))
        return false;
    const does = text.slice(name.length).replace(/。$/, '');
    return /[了着地][^,]/.test(does) && !does.includes('。') && contentOf(does) === 'gesture';
}
/**
 * Once she has spoken in her own voice, 她 is someone whom she is telling of and a quotation is that person's, so from
 * there on only narration that names her is taken out.
 */
export function withoutNarration(text, names) {
    const lines = text.split('\n').filter((line) => line.trim() && !describesHer(line, names));
    if (text.search(QUOTED) < 0)
        return lines.join('\n');
    const stories = lines.map((line) => asStory(line.trim(), names));
    if (!stories.some((story) => story?.speech.length))
        return lines.join('\n');
    const spoke = stories.indexOf(undefined);
    const narrated = stories.some((story, at) => story?.narrated && (spoke < 0 || at < spoke));
    return lines
        .flatMap((line, at) => {
        const story = stories[at];
        if (!story)
            return line;
        const isStory = spoke < 0 || (narrated && at < spoke) || (story.named && story.speech.length > 0);
        return isStory ? story.speech.map((said) => said.replace(/[，,]$/, '')) : line;
    })
        .join('\n');
}
