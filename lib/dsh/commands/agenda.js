/** `/mianmian-agenda`: reminders, her promises, big days and times to keep quiet. */
import { InputError } from '../../base/shape.js';
import { readStamp } from '../../base/time.js';
import { daysIn, reminderShape, reminding } from '../../companion/agenda.js';
import { numberOf } from '../../companion/arguments.js';
import { agendaText, bullets, field, report } from '../../companion/report.js';
import { agendaCaveat, dayNamed, momentOf, timingOf } from '../../engine/index.js';
import { quote } from '../../text/quote.js';
import { isOfScheduling } from '../../text/requests/index.js';
import { clauseOf, trimmed } from '../../text/requests/request.js';
import { fold } from '../../text/script.js';
import { isOneTime } from '../../text/time/moment.js';
import { badInput, opening, refusal, unquoted } from './command.js';
const VERBS = {
    list: ['列出', '列表', '查看', 'ls', 'show'],
    add: ['添加', '新增', '加', 'remind', 'new'],
    skip: ['跳过'],
    done: ['完成', '确认', 'confirm'],
    pause: ['暂停'],
    resume: ['恢复', 'unpause', 'unskip'],
    remove: ['取消', '删除', '删掉', '删', 'cancel', 'delete', 'forget', 'rm', 'del'],
};
/** A date and a time, then a zone and a rule if it has them, then its subject. */
const EXACT = /^(?<start>\d{4}\S+(?:\s+\d\d?[:：]\d\d)?)(?:\s+(?<zone>[A-Za-z]+\/[\w/+-]+|[A-Z]{2,3}T|UTC))?(?:\s+(?<rrule>\S*(?:FREQ|freq)=\S+))?\s+(?<text>.+)$/s;
const BETWEEN_DAYS = /\s*(?:[~～到至]|\bto\b|\s-\s)\s*|(?<=\d{4}-\d\d?-\d\d?)\s+(?=\d{4})/i;
function list(her, t) {
    const items = her.agenda();
    const { name } = her.persona;
    return report(items.length > 0
        ? t(`${name}记着 ${items.length} 件事`, `On the agenda of ${name}: ${items.length}`)
        : t('还没有提醒或约定', 'Nothing is on the agenda'), ...bullets(items.map((item) => agendaText(item, t))), t('添加：在聊天里说，或 /mianmian-agenda add 明天下午三点 交电费', 'To add one: say so in the chat, or /mianmian-agenda add tomorrow at 3pm pay the rent'), items.length > 0 &&
        t('取消：/mianmian-agenda remove 编号；另有 skip、done、pause、resume', 'To remove one: /mianmian-agenda remove <number>. There are also skip, done, pause and resume'), field(t, '注意', 'Note', agendaCaveat(her.scene())));
}
function adding(her, typed) {
    const exact = EXACT.exec(typed)?.groups;
    const subject = clauseOf(exact?.text ?? '');
    const isWhole = !subject.when && !/freq=/.test(subject.plain) && (exact?.rrule || !isOfScheduling(subject));
    if (exact && isWhole && readStamp(exact.start)?.minute !== undefined)
        return reminding(reminderShape.parse({ ...exact }));
    const scene = her.scene();
    const clause = clauseOf(typed);
    const moment = !/freq=/.test(clause.plain) &&
        isOneTime(clause.when) &&
        !isOfScheduling(clause) &&
        momentOf(clause.when, scene.at, scene);
    const when = moment && timingOf(moment, scene.at, scene);
    const text = trimmed(clause.rest.replace(/^(?:提醒我|me\b)/i, ''));
    if (when && text)
        return { op: 'schedule', item: { kind: 'reminder', text }, when };
    throw badInput('没有添加。要写时间和内容，例如 add 每天22:30 喂药，或 add 2027-03-02 21:00 FREQ=WEEKLY;BYDAY=MO,TH 刷题', 'Nothing was added. Give a time and a subject, as in add every day at 9pm pills, or add 2027-03-02 21:00 FREQ=WEEKLY;BYDAY=MO,TH study');
}
function daysOf(her, typed) {
    const stampOf = (words) => {
        const date = dayNamed(words, her.scene());
        const stamp = readStamp(words) ?? (date && { date });
        if (stamp)
            return stamp;
        const shown = `“${quote(words, 20)}”`;
        throw badInput(`看不懂${shown}是哪一天，例如：明天，或 2027-03-04 到 2027-03-10`, `${shown} is not a day. For example: tomorrow, or 2027-03-04 to 2027-03-10`);
    };
    const [from, ...to] = typed ? typed.split(BETWEEN_DAYS) : [];
    return daysIn({ from: from ? stampOf(from) : undefined, to: to.length > 0 ? stampOf(to.join('~')) : undefined });
}
/** A number, or words that only one item has. */
function idIn(her, typed, verb, t) {
    const words = fold(typed).trim();
    if (/^#?\d+$/.test(words))
        return numberOf(words);
    if (!words)
        throw badInput(`要写编号，例如 /mianmian-agenda ${verb} 3`, `Which one? For example: /mianmian-agenda ${verb} 3`);
    const found = her.agenda().filter(({ text }) => fold(text).includes(words));
    if (found[0] && !found[1])
        return numberOf(found[0].id);
    const shown = `“${quote(typed, 20)}”`;
    if (found.length === 0)
        throw badInput(`日程里没有写着${shown}的一项`, `Nothing on the agenda says ${shown}.`);
    const title = t(`有 ${found.length} 条写着${shown}，请用编号`, `${found.length} items say ${shown}. Use a number.`);
    throw new InputError(report(title, ...bullets(found.map((item) => agendaText(item, t)))));
}
export const agenda = {
    name: 'agenda',
    description: { zh: '查看、添加、跳过、暂停或取消提醒', en: 'List, add, skip, pause or remove reminders' },
    hint: {
        zh: '[add 时间 内容 | skip 编号 日期 | remove 编号]',
        en: '[add time text | skip number days | remove number]',
    },
    async run({ runtime, input, t }) {
        const her = runtime.home.companion;
        const verb = input ? opening(unquoted(input), VERBS) : { key: 'list', rest: '' };
        if (!verb)
            throw refusal(input, VERBS);
        const { key: op, rest } = verb;
        const change = async (asked) => (await her.changeAgenda(asked, 'command')).receipt;
        if (op === 'list')
            return list(her, t);
        if (op === 'add')
            return change(adding(her, unquoted(rest)));
        if (op === 'pause')
            return change({ op, id: idIn(her, unquoted(rest), op, t) });
        if (op === 'remove') {
            const id = idIn(her, unquoted(rest), op, t);
            const removed = her.agenda().filter((item) => item.id === String(id));
            await change({ op: 'cancel', id });
            return [t('已取消', 'Removed'), ...removed.map((item) => agendaText(item, t))].join(' ');
        }
        const [, which = '', when = ''] = /^(\S*)\s*(.*)$/s.exec(rest) ?? [];
        const [id, days] = [idIn(her, unquoted(which), op, t), daysOf(her, when)];
        if (op === 'done' && days[0]?.to)
            throw badInput('done 一次只确认一天', 'done confirms one day at a time.');
        return change(op === 'done' ? { op, id, days: days[0] } : { op, id, days });
    },
};
