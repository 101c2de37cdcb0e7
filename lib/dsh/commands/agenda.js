/** `/mianmian-agenda`: reminders, her promises, big days and times to keep quiet. */
import { InputError } from '../../base/shape.js';
import { numberOf } from '../../companion/arguments.js';
import { agendaText, bullets, field, report } from '../../companion/report.js';
import { agendaCaveat } from '../../engine/index.js';
import { quote } from '../../text/quote.js';
import { fold } from '../../text/script.js';
import { badInput, opening, refusal, unquoted } from './command.js';
const VERBS = {
    list: ['列出', '列表', '查看', 'ls', 'show'],
    remove: ['取消', '删除', '删掉', '删', 'cancel', 'delete', 'forget', 'rm', 'del'],
};
function list(her, t) {
    const items = her.agenda();
    const { name } = her.persona;
    return report(items.length > 0
        ? t(`${name}记着 ${items.length} 件事`, `On the agenda of ${name}: ${items.length}`)
        : t('还没有提醒或约定', 'Nothing is on the agenda'), ...bullets(items.map((item) => agendaText(item, t))), t('添加或改时间：在聊天里说，比如“明天下午三点提醒我交电费”', 'To add or move one: say so in the chat, as in “remind me at 3pm to pay the rent”'), items.length > 0 && t('取消：/mianmian-agenda remove 编号', 'To remove one: /mianmian-agenda remove <number>'), field(t, '注意', 'Note', agendaCaveat(her.scene())));
}
/** A number, or words that only one item has. */
function idIn(her, typed, t) {
    const words = fold(typed).trim();
    const number = /^#?0*(\d+)$/.exec(words)?.[1];
    if (number)
        return number;
    if (!words)
        throw badInput('要写编号，例如 /mianmian-agenda remove 3', 'Which one? For example: /mianmian-agenda remove 3');
    const found = her.agenda().filter(({ text }) => fold(text).includes(words));
    if (found[0] && !found[1])
        return found[0].id;
    const shown = `“${quote(typed, 20)}”`;
    if (found.length === 0)
        throw badInput(`日程里没有写着${shown}的一项`, `Nothing on the agenda says ${shown}.`);
    const title = t(`有 ${found.length} 条写着${shown}，请用编号`, `${found.length} items say ${shown}. Use a number.`);
    throw new InputError(report(title, ...bullets(found.map((item) => agendaText(item, t)))));
}
export const agenda = {
    name: 'agenda',
    description: { zh: '查看或取消提醒、约定和大日子', en: 'List or remove reminders, promises and big days' },
    hint: { zh: '[remove 编号]', en: '[remove number]' },
    async run({ runtime, input, t }) {
        const her = runtime.home.companion;
        const verb = input ? opening(unquoted(input), VERBS) : { key: 'list', rest: '' };
        if (!verb)
            throw refusal(input, VERBS);
        if (verb.key === 'list')
            return list(her, t);
        const id = idIn(her, unquoted(verb.rest), t);
        const removed = her.agenda().filter((item) => item.id === id);
        await her.submit([{ op: 'cancel', id: numberOf(id) }], 'command');
        return [t('已取消', 'Removed'), ...removed.map((item) => agendaText(item, t))].join(' ');
    },
};
