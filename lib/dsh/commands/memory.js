/** `/mianmian-memory`: what she remembers, in the user's hands. */
import { InputError } from '../../base/shape.js';
import { numberOf } from '../../companion/arguments.js';
import { aside, bullets, field, memoryText, report, saidText } from '../../companion/report.js';
import { entries, pinsLeftOut } from '../../engine/index.js';
import { quote } from '../../text/quote.js';
import { fold } from '../../text/script.js';
import { badInput, opening, refusal, unquoted } from './command.js';
const PAGE = 20;
const MOST_AT_ONCE = 100;
/** What the user takes the trouble to add outlasts what was overheard. */
export const ADDED_SALIENCE = 4;
const LINES_FOUND = 5;
const USAGE = {
    zh: '用法：/mianmian-memory search 词｜add 内容｜pin 编号｜unpin 编号｜forget 编号｜changes｜undo 编号',
    en: 'Usage: /mianmian-memory search <words> | add <text> | pin, unpin or forget <number> | changes | undo <number>',
};
const VERBS = {
    list: ['列出', '列表', '查看', '全部', 'ls', 'show', 'page'],
    search: ['搜索', '搜寻', '查找', '查询', '搜', '找', '查', 'find'],
    add: ['记住', '添加', '新增', '记下', '记', '加', 'remember'],
    pin: ['置顶', '固定', '钉住'],
    unpin: ['取消置顶', '取消固定'],
    forget: ['忘掉', '忘记', '删除', '删掉', '忘了', '删', 'delete', 'remove', 'rm', 'del'],
    changes: ['改动', '最近改动'],
    undo: ['撤销'],
};
const lines = (her, shown) => bullets(shown.map((entry) => memoryText(entry, her.scene())));
const pageIn = (typed) => /^第?\s*(\d+)\s*页?$/.exec(fold(unquoted(typed)))?.[1];
/** Pinned entries first, then the newest. */
export const newestFirst = (memory) => entries(memory).sort((a, b) => +b.pinned - +a.pinned || b.at - a.at || +b.id - +a.id);
function list(her, typed, t) {
    const { name } = her.persona;
    const all = newestFirst(her.state.memory);
    const pages = Math.max(1, Math.ceil(all.length / PAGE));
    const page = typed ? Number(pageIn(typed)) : 1;
    if (!(page >= 1 && page <= pages))
        throw badInput(`页码应为 1 到 ${pages} 的整数，收到“${quote(typed, 20)}”`, `The page should be from 1 to ${pages}, not “${quote(typed, 20)}”.`);
    if (all.length === 0)
        return report(t(`${name}还没有记忆`, `${name} has no memories yet`), t(USAGE));
    return report(t(`${name}记得 ${all.length} 件事`, `Memories of ${name}: ${all.length}`) +
        aside(t, pages > 1 && t(`第 ${page}/${pages} 页`, `page ${page} of ${pages}`)), ...lines(her, all.slice((page - 1) * PAGE, page * PAGE)), page < pages && field(t, '下一页', 'Next page', `/mianmian-memory list ${page + 1}`), crowding(her, t), t(USAGE));
}
/** Names the pins for which the request has no room. */
function crowding(her, t) {
    const ids = pinsLeftOut(her.state)
        .map((id) => `#${id}`)
        .join(' ');
    return (ids &&
        t(`注意：置顶的太多，${ids} 放不下，只在聊到时才想得起来`, `Note: too much is pinned, so ${ids} come up only when touched on`));
}
function search(her, query, t) {
    if (!query)
        throw badInput('要找什么？例如 /mianmian-memory search 香菜', 'Search for what? For example: /mianmian-memory search celery');
    const found = her.recall(query, { k: PAGE + 1 });
    const said = her.search(query, { k: LINES_FOUND }).map(({ line }) => saidText(line, her.scene()));
    const sought = `“${quote(query, 20)}”`;
    const subject = `和${sought}有关的记忆`;
    return report(found.length > PAGE
        ? t(`${subject}很多，这是最相关的 ${PAGE} 条`, `The best ${PAGE} of many memories about ${sought}`)
        : t(found.length > 0 ? `${found.length} 条${subject}` : `没有${subject}`, `Memories about ${sought}: ${found.length}`), ...lines(her, found.slice(0, PAGE)), said.length > 0 && field(t, '聊过的话', 'In past conversations'), ...bullets(said));
}
async function add(her, text, t) {
    if (!text)
        throw badInput('要记什么？例如 /mianmian-memory add 我不吃香菜', 'Remember what? For example: /mianmian-memory add I hate celery');
    const entry = await her.observe(text, { salience: ADDED_SALIENCE }, 'command');
    return report(`${t('已记住', 'Kept')} ${memoryText(entry, her.scene())}`, !entry.pinned && field(t, '每轮都带上', 'To pin it', `/mianmian-memory pin ${entry.id}`));
}
/** Numbers, or words that only one entry has. */
function idsIn(her, typed, t) {
    const words = fold(typed).trim();
    if (!words)
        throw badInput('要写记忆的编号，例如 3；编号在 /mianmian-memory 里', "Give a memory's number, which /mianmian-memory shows.");
    if (/^[\d\s#,、]+$/.test(words) && /\d/.test(words)) {
        const ids = [...new Set(words.match(/\d+/g)?.map((id) => id.replace(/^0+\B/, '')))];
        if (ids.length > MOST_AT_ONCE)
            throw badInput(`一次最多 ${MOST_AT_ONCE} 个编号`, `${MOST_AT_ONCE} numbers at most.`);
        return ids;
    }
    const holding = entries(her.state.memory).filter(({ text }) => fold(text).includes(words));
    const exact = holding.filter(({ text }) => fold(text) === words);
    const found = exact.length > 0 ? exact : holding;
    if (found.length === 1)
        return found.map(({ id }) => id);
    const shown = `“${quote(typed, 20)}”`;
    if (found.length === 0)
        throw badInput(`没有写着${shown}的记忆，请用 /mianmian-memory 里的编号`, `No memory says ${shown}. Use a number from /mianmian-memory.`);
    const title = t(`有 ${found.length} 条写着${shown}，请用编号`, `${found.length} memories say ${shown}. Use a number.`);
    throw new InputError(report(title, ...lines(her, found.slice(0, PAGE))));
}
function outcome(her, did, edited, t) {
    const [only, other] = edited;
    if (only && !other)
        return [`${did} ${memoryText(only, her.scene())}`];
    return [`${did} ${edited.length}${t(' 条', '')}`, ...lines(her, edited)];
}
async function pin(her, typed, t, pinned) {
    const ids = idsIn(her, typed, t);
    await her.submit(ids.map((id) => ({ op: 'revise', id: numberOf(id), revision: { pinned } })), 'command');
    const edited = ids.map((id) => her.entry(id));
    return report(...outcome(her, pinned ? t('已置顶', 'Pinned') : t('已取消置顶', 'Unpinned'), edited, t), crowding(her, t));
}
async function forget(her, typed, t) {
    const named = { entries: idsIn(her, typed, t).map(numberOf) };
    const { goes, related } = await her.previewForget(named);
    await her.submit([{ op: 'forget', named }], 'command');
    const count = goes.lines.length;
    return report(...outcome(her, t('已忘掉', 'Forgotten'), goes.entries, t), t(`注意：它的 ${count} 句聊天记录和副本也删了；DSH 自己的聊天记录没有动`, `Note: its lines in her journal (${count}) and its copies are gone; DSH's own chat log stays`), related.entries.length > 0 && field(t, '这些还留着', 'These stay'), ...lines(her, related.entries));
}
function changes(her, _, t) {
    const recent = her.changes(PAGE);
    return report(recent.length > 0 ? t('最近的改动', 'Recent changes') : t('还没有改动', 'No changes yet'), ...bullets(recent.map(({ id, text, who, undone }) => `#${id} ${text}${aside(t, who, undone && t('已撤销', 'undone'))}`)), recent.length > 0 && t('撤销：/mianmian-memory undo 编号', 'To undo one: /mianmian-memory undo <number>'));
}
async function undo(her, typed) {
    if (!typed)
        throw badInput('要写改动的编号，在 /mianmian-memory changes 里', "Give a change's number, which /mianmian-memory changes shows.");
    return report((await her.undo(typed, 'command')).text);
}
export const memory = {
    name: 'memory',
    description: {
        zh: '查看、搜索、添加、置顶或忘掉记忆，撤销改动',
        en: 'List, search, add, pin or forget memories, or undo a change',
    },
    hint: {
        zh: 'list [页] | search 词 | add 内容 | pin 编号 | unpin 编号 | forget 编号 | changes | undo 编号',
        en: 'list [page] | search words | add text | pin number | unpin number | forget number | changes | undo number',
    },
    run({ runtime, input, t }) {
        const her = runtime.home.companion;
        const typed = unquoted(input);
        if (!typed || pageIn(typed))
            return list(her, typed, t);
        const verb = opening(typed, VERBS);
        if (!verb)
            throw refusal(typed, VERBS);
        const rest = unquoted(verb.rest);
        if (verb.key === 'pin' || verb.key === 'unpin')
            return pin(her, rest, t, verb.key === 'pin');
        return { list, search, add, forget, changes, undo }[verb.key](her, rest, t);
    },
};
