/** What a change makes of the agenda. */
import { DAY } from '../../base/time.js';
import { quote } from '../../text/quote.js';
import { fallsOn, fires, MOST, nextAt, standing, theirTime } from '../modules/agenda/index.js';
import { Refusal } from './change.js';
/** A time further ahead than this is a slip. */
const FURTHEST = 3660 * DAY;
export function itemWith(agenda, id) {
    const item = agenda.items.find((each) => each.id === id);
    if (!item)
        throw new Refusal('unclear', (words) => words.agenda.noSuchItem(String(id)));
    return item;
}
/** `scene` is the moment at which it was asked for. */
function checked(item, { lines = [] }, scene) {
    if ((fires(item) ? item.at : (item.until ?? Infinity)) <= scene.at && item.kind !== 'day')
        throw new Refusal('past');
    if (!(item.at - scene.at < FURTHEST) || (item.until ?? item.at) - scene.at > FURTHEST)
        throw new Refusal('cannot');
    const ids = [...new Set([...item.lines, ...lines.map(({ id }) => id)])].slice(-MOST.lines);
    return { ...item, text: quote(item.text, MOST.text), lines: ids };
}
const swap = (op, old, item) => ({
    op,
    before: old ? { items: [old] } : {},
    after: item ? { items: [item] } : {},
});
/** The very same words at the very same times are the same item. */
export function scheduled(agenda, change, scene) {
    const chat = change.lines?.at(-1)?.chat;
    const item = checked({ ...change.item, id: agenda.serial + 1, chat, madeAt: scene.at, lines: [] }, change, scene);
    const gist = (each) => [each.kind, each.text, nextAt(each, scene), each.until, each.repeat?.every, each.repeat?.on].join();
    const old = agenda.items.find((each) => gist(each) === gist(item));
    if (old)
        return swap('schedule', old, checked({ ...item, ...old, at: item.at }, change, scene));
    if (standing(agenda, scene).length >= MOST.items)
        throw new Refusal('full', ({ agenda }) => agenda.says.full);
    return swap('schedule', undefined, item);
}
export function moved(agenda, change, scene) {
    const old = itemWith(agenda, change.id);
    const { timing, text } = change;
    const until = old.until === undefined ? undefined : old.until + timing.at - old.at;
    const repeat = timing.repeat && { ...timing.repeat, skip: old.repeat?.skip };
    const item = { ...old, until, ...timing, repeat, text: text || old.text, madeAt: scene.at };
    return swap('move', old, checked(item, change, scene));
}
/** An item holds one day that is left out, so a second is refused while the first is still to come. */
export function skipped(agenda, change, scene) {
    const old = itemWith(agenda, change.id);
    const { repeat } = old;
    if (!repeat) {
        if (theirTime(old.at, scene).date !== change.date)
            throw new Refusal('unclear');
        return swap('cancel', old);
    }
    const today = theirTime(scene.at, scene).date;
    const unskipped = nextAt({ ...old, repeat: { ...repeat, skip: undefined } }, scene);
    if (change.date < today)
        throw new Refusal('past');
    if (!fallsOn(repeat, change.date, scene))
        throw new Refusal('unclear');
    if (repeat.skip && repeat.skip !== change.date && repeat.skip >= theirTime(unskipped, scene).date)
        throw new Refusal('cannot');
    return swap('skip', old, { ...old, repeat: { ...repeat, skip: change.date } });
}
export const cancelled = (agenda, id) => swap('cancel', itemWith(agenda, id));
