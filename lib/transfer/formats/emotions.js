/** dsh-emotion's `emotions.json` and `emotion-state.json`. */
import { isDeepStrictEqual } from 'node:util';
import { InputError, isRecord } from '../../base/shape.js';
import { distill, editAxis, findAxis, parts, salvageDefs, setEmotions } from '../../engine/index.js';
import { fieldsOf, numberOf, othersIn, someOf, timeOf } from './json.js';
const PARTS = ['axes', 'rules', 'events', 'links', 'combos'];
const COUNTED = { axes: '条情绪轴', rules: '条规则', events: '个事件', links: '条联动', combos: '个组合' };
/** Entries lose the fields that we do not have, such as a comment, rather than being refused for them. */
function known(part, entries, unknown) {
    if (!Array.isArray(entries))
        return entries;
    const names = Object.keys(parts[part].schema.items.properties);
    return entries.map((entry) => {
        if (!isRecord(entry))
            return entry;
        const fields = fieldsOf(entry);
        for (const key of othersIn(fields, names))
            unknown.push(`${part}.${key}`);
        return Object.fromEntries([...fields].filter(([key]) => names.includes(key)));
    });
}
export function readDefinitions(fields) {
    const unknown = othersIn(fields, [...PARTS, 'version']);
    const { defs, refused } = salvageDefs(Object.fromEntries(PARTS.map((part) => [part, known(part, fields.get(part), unknown)])));
    if (defs.axes.length === 0)
        throw new InputError(`里面没有能用的情绪轴${refused[0] ? `（${refused[0]}）` : ''}`);
    return {
        defs,
        taken: PARTS.filter((part) => defs[part].length > 0).map((part) => `${defs[part].length} ${COUNTED[part]}`),
        dropped: [...refused, ...(unknown.length > 0 ? [`不认识的字段：${someOf(unknown)}`] : [])],
    };
}
/** Adds to what a persona has. `replaced` names what had to give way: an axis of the same key, say. */
export function mergeDefinitions(had, added) {
    const { axes, ...lists } = added;
    const defs = distill(axes.reduce(editAxis, had), lists);
    const lost = (before, after) => before.filter((entry) => !after.some((other) => isDeepStrictEqual(entry, other)));
    const others = PARTS.slice(1).flatMap((part) => {
        const { length } = lost(had[part], defs[part]);
        return length > 0 ? [`${length} ${COUNTED[part]}`] : [];
    });
    return { defs, replaced: [...lost(had.axes, defs.axes).map(({ key, zh }) => `${zh}（${key}）`), ...others] };
}
/** Puts the axes where they stood at `lastTick`; they drift on from then. */
export function withLevels(state, fields, scene) {
    const values = {};
    const undefinedAxes = [];
    const unreadable = [];
    for (const [written, level] of fieldsOf(fields.get('axes'))) {
        const axis = findAxis(scene.persona.emotions.axes, written.slice(0, 100));
        const value = numberOf(level);
        if (!axis)
            undefinedAxes.push(written);
        else if (value === undefined || value < 0 || value > 100)
            unreadable.push(written);
        else
            values[axis.key] = value;
    }
    const dropped = [
        undefinedAxes.length > 0 &&
            `${someOf(undefinedAxes)}：这个角色没有这些情绪轴，请先导入 emotions.json，再导入这个文件`,
        unreadable.length > 0 && `${someOf(unreadable)}：不是 0 到 100 的数字`,
    ].filter((line) => line !== false);
    if (Object.keys(values).length === 0)
        throw new InputError(`没有能用的情绪值。${dropped.join('；')}`);
    const emotions = setEmotions(state.emotions, values, scene, timeOf(fields.get('lasttick'), scene.at));
    return { state: { ...state, emotions }, taken: [`现在的情绪值：${someOf(Object.keys(values))}`], dropped };
}
