/** Her emotion axes and what moves them. */
import { isDeepStrictEqual } from 'node:util';
import { isRecord, object, oneOf, optional, scalar, text } from '../../../base/shape.js';
import { editAxis, editAxisShape, emotionDefsShape, emotionsAt, findAxis, hearEmotions, tryEmotions, } from '../../../engine/index.js';
import { badInput } from '../../commands/command.js';
import { redefine } from '../../tools.js';
import { endpoint } from '../endpoint.js';
import { changedElsewhere, forRole } from './role.js';
const NO_CHAT = '';
const part = oneOf(['rules', 'events', 'links', 'combos']);
/** It is checked as a part of the whole definitions, where the axes that it names are known. */
const entry = optional(scalar({ zh: '对象', en: 'an object' }, { type: 'object' }, (value) => (isRecord(value) ? value : undefined)));
function edited(entries, was, now) {
    const index = was ? entries.findIndex((known) => isDeepStrictEqual(known, was)) : entries.length;
    if (index < 0)
        throw changedElsewhere();
    return entries.toSpliced(index, 1, ...(now ? [now] : []));
}
/** What a message would do to her emotions now, in a chat that is not at work. Nothing changes. */
function trial(her, text) {
    const scene = her.scene();
    const { emotions, chats } = her.state;
    const { reading, work, caring } = her.read(text, { chat: NO_CHAT });
    const held = caring ? 'care' : work ? 'work' : null;
    const after = emotionsAt(held ? emotions : hearEmotions(emotions, reading, scene), scene);
    const moves = emotionsAt(emotions, scene).map(({ key, value }, index) => ({
        axis: key,
        from: Math.round(value),
        to: Math.round(after[index]?.value ?? value),
    }));
    return {
        rules: tryEmotions(text, scene),
        moves: moves.filter(({ from, to }) => from !== to),
        held,
        /** In some chat it would be taken as more of the work. */
        working: chats.some(({ id }) => her.isWork(id) && her.read(text, { chat: id }).work),
    };
}
export const emotionEndpoints = {
    'page.emotions': endpoint(object({}), (_, { home }) => home.companion.persona.emotions),
    'page.addAxis': forRole({ axis: editAxisShape }, ({ axis }, her) => redefine(her, (defs) => {
        const known = findAxis(defs.axes, axis.key);
        if (!known)
            return editAxis(defs, axis);
        const { zh, key } = known;
        throw badInput(`已经有“${zh}”（${key}）这条情绪轴了`, `There is an axis “${zh}” (${key}) already.`);
    })),
    /** `was` is the axis as the page last saw it. */
    'page.editAxis': forRole({ axis: editAxisShape, was: entry }, ({ axis, was }, her) => redefine(her, (defs) => {
        if (was && !isDeepStrictEqual(findAxis(defs.axes, axis.key), was))
            throw changedElsewhere();
        return editAxis(defs, axis);
    })),
    /** Puts `now` in the place of `was`; either may be missing. Others may have edited the list, so no index is used. */
    'page.editEntry': forRole({ part, was: entry, now: entry }, ({ part, was, now }, her) => redefine(her, (defs) => emotionDefsShape.parse({ ...defs, [part]: edited(defs[part], was, now) }))),
    'page.try': endpoint(object({ text: text(2000, 1) }), ({ text }, { home }) => trial(home.companion, text)),
};
