import { clockText, daysBetween, MINUTE } from '../../base/time.js';
import { quote } from '../../text/quote.js';
import { splitTime } from '../../text/time/moment.js';
import { nextAt, standing, theirTime, } from '../modules/agenda/index.js';
import { joined } from './frame.js';
import { WORDS } from './index.js';
/** From this on, she says that she is late. */
const LATE = 5 * MINUTE;
const IN_DOSSIER = 8;
/** `dated`: never as "tomorrow", for text that must stay true. */
export function whenWords(item, language, scene, dated = false) {
    const words = WORDS[language].agenda;
    if (item.repeat)
        return words.at(words.repeats[item.repeat.every](item.repeat.on), clockText(item.repeat.minute));
    if (item.kind === 'quiet') {
        if (item.until === undefined)
            return item.lifts ? words.untilBack : words.untilLifted;
        const until = words.until(whenWords({ at: item.until }, language, scene, dated));
        return item.at > scene.at ? `${whenWords({ at: item.at }, language, scene, dated)} ${until}` : until;
    }
    const today = theirTime(scene.at, scene).date;
    const { date, minute } = theirTime(item.at, scene);
    const day = (!dated && words.nearDays[daysBetween(today, date)]) || words.date(date, date.slice(0, 4) === today.slice(0, 4));
    return item.allDay ? day : words.at(day, clockText(minute));
}
const wordsOf = (scene) => WORDS[scene.persona.language].agenda;
const quoted = (text, scene) => text && wordsOf(scene).quoted(quote(text, 80));
const hers = (item, scene, dated = false) => whenWords(item, scene.persona.language, scene, dated);
export const itemWords = (item, scene, dated = false) => wordsOf(scene).item[item.kind](hers(item, scene, dated), quoted(item.text, scene), scene.them);
export const soonestFirst = (agenda, scene) => standing(agenda, scene)
    .map((item) => ({ ...item, at: nextAt(item, scene) }))
    .sort((a, b) => a.at - b.at);
/** For the dossier. The lines change only when the agenda does. */
export const agendaLines = ({ agenda }, scene) => soonestFirst(agenda, scene)
    .slice(0, IN_DOSSIER)
    .sort((a, b) => a.id - b.id)
    .map((item) => itemWords(item, scene, true));
function changeWords({ what, text, item, afterwards }, scene) {
    const words = wordsOf(scene);
    if (!item)
        return words.changes[what](quoted(text, scene));
    const sentence = words.changes[what](itemWords(item, scene));
    if (afterwards)
        return sentence + words.noNeedToSay;
    if (what === 'cancelled' || item.kind === 'quiet')
        return sentence;
    const then = scene.settings.delivery === 'plain' ? words.cannotWriteFirst : words.confirm;
    return joined([sentence, then], WORDS[scene.persona.language].turn.stop);
}
export function wordWords({ about, text, at }, scene) {
    const words = wordsOf(scene);
    const when = hers({ at: at ?? scene.at, allDay: at === undefined }, scene);
    const what = quoted(text, scene);
    if (about === 'before')
        return words.before(what, when, scene.them);
    if (about === 'after')
        return words.after(what, scene.them);
    return about === 'weekly' ? words.weekly(what, when) : words[about](scene.them);
}
/** `offers`: the word comes in an answer, which may pass it over. */
export function agendaCue({ due, changes, word }, offers, scene) {
    const words = wordsOf(scene);
    return [
        ...changes.map((change) => changeWords(change, scene)),
        ...due.flatMap(({ kind, text, at }) => [
            words.due[kind === 'promise' ? kind : 'reminder'](quoted(text, scene), scene.them),
            scene.at - at >= LATE && words.late(hers({ at }, scene)),
        ]),
        word && wordWords(word, scene) + (offers ? words.ifItFits : ''),
    ];
}
/** What goes out when the model cannot word it. `at`: when she set about it. */
export function plainWords(due, at, scene) {
    const { says } = wordsOf(scene);
    const lines = due.flatMap((item) => [
        says.due(item.text),
        at - item.at >= LATE && says.late(hers({ at: item.at }, scene)),
    ]);
    return joined(lines, '\n');
}
function saidChange({ what, item, afterwards }, scene) {
    const { says } = wordsOf(scene);
    if (afterwards)
        return undefined;
    if (what !== 'stored' && what !== 'moved')
        return says[what];
    return item && (item.kind === 'quiet' ? says.quiet : says.stored(hers(item, scene), item.text));
}
/** A thing as they told it, without their "I" and its date. */
const bare = (text) => splitTime(text).rest.replace(/^(?:我[要得有的]?|对方的?|i have |my )/i, '');
/** For the offline voice, which words the question about a remembered plan itself. */
export function spokenAgenda(plan, scene) {
    if (!plan?.agenda)
        return undefined;
    const { due, changes, word } = plan.agenda;
    const { says } = wordsOf(scene);
    const occasion = word &&
        !plan.followUp &&
        (word.about === 'goodnight' || word.about === 'checkIn' ? says[word.about] : says[word.about](bare(word.text)));
    return (joined([...changes.map((change) => saidChange(change, scene)), plainWords(due, scene.at, scene), occasion], '\n') ||
        undefined);
}
