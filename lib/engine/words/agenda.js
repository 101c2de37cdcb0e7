import { clockText, daysBetween, MINUTE } from '../../base/time.js';
import { quote } from '../../text/quote.js';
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
/** The day that a series leaves out, unless that is before `from`. */
export function exceptWords({ repeat }, language, from) {
    const words = WORDS[language].agenda;
    return repeat?.skip && repeat.skip >= from ? words.except(words.date(repeat.skip, true)) : '';
}
const wordsOf = (scene) => WORDS[scene.persona.language].agenda;
const quoted = (text, scene) => text && wordsOf(scene).quoted(quote(text, 80));
const hers = (item, scene, dated = false) => whenWords(item, scene.persona.language, scene, dated);
export const itemWords = (item, scene, dated = false) => wordsOf(scene).item[item.kind](hers(item, scene, dated), quoted(item.text, scene), scene.them) +
    exceptWords(item, scene.persona.language, theirTime(scene.at, scene).date);
export const soonestFirst = (agenda, scene) => standing(agenda, scene)
    .map((item) => ({ ...item, at: nextAt(item, scene) }))
    .sort((a, b) => a.at - b.at);
/** For the dossier. The lines change only when the agenda does. */
export const agendaLines = ({ agenda }, scene) => soonestFirst(agenda, scene)
    .slice(0, IN_DOSSIER)
    .sort((a, b) => a.id - b.id)
    .map((item) => itemWords(item, scene, true));
export function agendaEntry(item, scene) {
    const { id, kind, text, until, allDay, repeat } = item;
    const words = WORDS[scene.userLanguage].agenda;
    return {
        id: String(id),
        kind,
        text: text || words.untitled[kind],
        at: nextAt(item, scene),
        ...(until !== undefined && { until }),
        ...(allDay && { allDay }),
        ...(repeat && { repeat: repeat.every }),
        when: whenWords(item, scene.userLanguage, scene) +
            exceptWords(item, scene.userLanguage, theirTime(scene.at, scene).date),
        label: words.labels[kind],
    };
}
function wordWords({ about, text, at }, scene) {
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
export function agendaCue({ due, word }, offers, scene) {
    const words = wordsOf(scene);
    return [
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
/** For the offline voice, which has lines of its own for asking how a big day went. */
export function spokenAgenda({ due, word }, scene) {
    const { says } = wordsOf(scene);
    const about = word?.about === 'after' ? undefined : word?.about;
    const occasion = about && (about === 'goodnight' || about === 'checkIn' ? says[about] : says[about](word?.text ?? ''));
    return joined([plainWords(due, scene.at, scene), occasion], '\n');
}
