/** Our own export, and our own state file copied from elsewhere. */
import { InputError, list, object, orElse, table, verbatim } from '../../base/shape.js';
import { STATE_FORMAT, STATE_VERSION, stateShape } from '../../engine/index.js';
import { keepingUnknown } from '../../store/unknown-fields.js';
import { fieldsOf, numberOf, wordsOf } from './json.js';
export const EXPORT_FORMAT = 'dsh-persona-mianmian/export';
export const EXPORT_VERSION = 1;
const HEADER = ['format', 'version', 'revision', 'label'];
const contentsShape = object({ id: verbatim, files: orElse(table(verbatim, 10_000), {}), leftOut: orElse(list(verbatim, 100_000), []) }, { open: true });
const formatOf = (fields) => wordsOf(fields.get('format')).toLowerCase();
export const isOwn = (fields) => [EXPORT_FORMAT, STATE_FORMAT].includes(formatOf(fields));
function checkVersion(fields, known) {
    const version = numberOf(fields.get('version')) ?? known;
    if (version > known)
        throw new InputError(`它是更新的版本写的（格式 ${version}，这一版只认到 ${known}），请先升级`);
}
function stateIn(fields) {
    checkVersion(fields, STATE_VERSION);
    return keepingUnknown(stateShape).parse(Object.fromEntries([...fields].filter(([key]) => !HEADER.includes(key))), 'state');
}
export function readOwnFormat(fields) {
    if (formatOf(fields) === STATE_FORMAT)
        return { id: wordsOf(fields.get('label')) || 'default', state: stateIn(fields), files: {}, leftOut: [] };
    checkVersion(fields, EXPORT_VERSION);
    return { ...contentsShape.parse(Object.fromEntries(fields)), state: stateIn(fieldsOf(fields.get('state'))) };
}
