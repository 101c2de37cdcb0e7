/** Her emotion axes and what moves them. */
import { isDeepStrictEqual } from 'node:util';
import { InputError, isRecord, object, oneOf, optional, scalar, text } from '../../../base/shape.js';
import { editAxis, editAxisShape, emotionDefsShape, emotionsAt, findAxis, hearEmotions, tryEmotions, } from '../../../engine/index.js';
import { readMessage } from '../../../text/read/index.js';
import { redefine } from '../../tools.js';
import { endpoint } from '../endpoint.js';
import { forRole } from './role.js';
const part = oneOf(['rules', 'events', 'links', 'combos']);
/** It is checked as a part of the whole definitions, where the axes that it names are known. */
const entry = optional(scalar('对象', { type: 'object' }, (value) => (isRecord(value) ? value : undefined)));
function edited(entries, was, now) {
    const index = was ? entries.findIndex((known) => isDeepStrictEqual(known, was)) : entries.length;
    if (index < 0)
        throw new InputError('这一条刚在别处改过，没有保存');
    return entries.toSpliced(index, 1, ...(now ? [now] : []));
}
function withNewAxis(defs, axis) {
    const known = findAxis(defs.axes, axis.key);
    if (known)
        throw new InputError(`已经有“${known.zh}”（${known.key}）这条情绪轴了`);
    return editAxis(defs, axis);
}
export const emotionEndpoints = {
    'page.emotions': endpoint(object({}), (_, { home }) => home.companion.persona.emotions),
    'page.addAxis': forRole({ axis: editAxisShape }, ({ axis }, her) => redefine(her, (defs) => withNewAxis(defs, axis))),
    'page.editAxis': forRole({ axis: editAxisShape }, ({ axis }, her) => redefine(her, (defs) => editAxis(defs, axis))),
    /** Puts `now` in the place of `was`; either may be missing. Others may have edited the list, so no index is used. */
    'page.editEntry': forRole({ part, was: entry, now: entry }, ({ part, was, now }, her) => redefine(her, (defs) => emotionDefsShape.parse({ ...defs, [part]: edited(defs[part], was, now) }))),
    /** What a message would do to her emotions now. Nothing changes. */
    'page.try': endpoint(object({ text: text(2000, 1) }), ({ text }, { home: { companion } }) => {
        const scene = companion.scene();
        const { emotions } = companion.state;
        const after = emotionsAt(hearEmotions(emotions, readMessage(text), scene), scene);
        const moves = emotionsAt(emotions, scene).map(({ key, value }, index) => ({
            axis: key,
            from: Math.round(value),
            to: Math.round(after[index]?.value ?? value),
        }));
        return { rules: tryEmotions(text, scene), moves: moves.filter(({ from, to }) => from !== to) };
    }),
};
