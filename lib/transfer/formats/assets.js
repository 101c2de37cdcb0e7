/** The pictures of a V3 card: its main icon becomes the avatar, and its expressions stickers. No address is fetched. */
import { InputError } from '../../base/shape.js';
import { keyOf } from '../../persona/catalog.js';
import { isStickerName } from '../../persona/files.js';
import { endingOf, MAX_PICTURE_BYTES } from '../../persona/pictures.js';
import { MEGABYTE } from '../../store/disk.js';
import { fieldsOf, itemsOf, wordsOf } from './json.js';
const INLINE = /^data:[\w/.+-]*;base64,/i;
/** The first spelling is the specification's own. */
const EMBEDDED = /^(?:embeded:\/\/|embedded:\/\/|__asset:)/i;
const DEFAULT = 'ccdefault:';
/** Their names are sent to the model with every request. */
const MOST_STICKERS = 40;
const ICONS_TRIED = 3;
const MAX_STICKER_BYTES = 4 * MEGABYTE;
function bytesOf(asset, { picture, embedded }, limit) {
    const uri = wordsOf(asset.get('uri'));
    if (uri === DEFAULT)
        return asset.get('type') === 'icon' ? picture : undefined;
    if (INLINE.test(uri))
        return Buffer.from(uri.replace(INLINE, ''), 'base64');
    try {
        return EMBEDDED.test(uri) ? embedded?.(uri.replace(EMBEDDED, ''), limit) : undefined;
    }
    catch (error) {
        // A picture that is damaged or too large costs only itself, and is counted among the unused.
        if (error instanceof InputError)
            return undefined;
        throw error;
    }
}
/** `files` are by what follows the id in their paths. */
export function readAssets(written, container) {
    const assets = itemsOf(written).map(fieldsOf);
    const nameOf = (asset) => wordsOf(asset.get('name')).normalize('NFC');
    const ofType = (type) => assets.filter((asset) => keyOf(wordsOf(asset.get('type'))) === type);
    const files = new Map();
    const used = new Set();
    const take = (asset, stem, limit) => {
        const bytes = bytesOf(asset, container, limit);
        const ending = bytes && bytes.length <= limit && endingOf(bytes);
        if (!bytes || !ending)
            return false;
        files.set(stem + ending, bytes);
        used.add(asset);
        return true;
    };
    const icons = ofType('icon');
    const main = icons.find((icon) => keyOf(nameOf(icon)) === 'main');
    if (!(main && take(main, '', MAX_PICTURE_BYTES))) {
        if (container.picture)
            files.set('.png', container.picture);
        else
            icons.slice(0, ICONS_TRIED).some((icon) => take(icon, '', MAX_PICTURE_BYTES));
    }
    const hasAvatar = files.size > 0;
    const expressions = new Map(ofType('emotion').map((asset) => [keyOf(nameOf(asset)), asset]));
    const named = [...expressions.values()].filter((asset) => isStickerName(nameOf(asset))).slice(0, MOST_STICKERS);
    const stickers = named.filter((asset) => take(asset, `/stickers/${nameOf(asset)}`, MAX_STICKER_BYTES)).length;
    const unused = assets.filter((asset) => !used.has(asset) && asset.get('uri') !== DEFAULT).length;
    return { files, hasAvatar, stickers, unused };
}
