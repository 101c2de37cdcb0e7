/** The role itself: which one, its prose, and its data as a whole. */
import { flag, InputError, integer, object, orElse, scalar, text, verbatim } from '../../../base/shape.js';
import { MEGABYTE } from '../../../store/disk.js';
import { exportAll } from '../../../transfer/export.js';
import { ImportConflict, importBytes, MAX_IMPORT_BYTES } from '../../../transfer/import.js';
import { eraseAll } from '../../commands/data.js';
import { endpoint } from '../endpoint.js';
import { forRole, roleId } from './role.js';
const fileName = text(255, 1);
const base64 = scalar(' base64 编码的文件', { type: 'string' }, (value) => typeof value === 'string' && !/[^A-Za-z0-9+/=]/.test(value) ? value : undefined);
export const characterEndpoints = {
    'page.character': endpoint(object({}), async (_, { home }) => ({
        personas: await home.personas(),
        prose: home.companion.persona.prose,
    })),
    'page.switch': endpoint(object({ to: roleId }), async ({ to }, runtime) => {
        await runtime.home.switchRole(to);
        runtime.recheck();
    }),
    /** `was` is the prose that the page last saw: an edit of the file that it has not seen is never written over. */
    'page.saveProse': forRole({ was: verbatim, prose: verbatim }, async ({ was, prose }, her) => {
        await her.source.reload();
        const broken = her.source.problems.find((problem) => /\.md：/i.test(problem));
        if (broken)
            throw new InputError(`没有保存，请先改好或删掉这个文件：${broken}`);
        if (her.persona.prose !== was)
            throw new InputError('人设刚在别处改过，没有保存');
        await her.source.saveProse(prose);
        return her.persona.prose;
    }),
    /** Asked first, so that the browser never reads a file that is too large to be imported. */
    'page.mayImport': endpoint(object({ name: fileName, bytes: integer(0) }), ({ name, bytes }) => {
        if (bytes > MAX_IMPORT_BYTES)
            throw new InputError(`${name}：文件太大，最多 ${MAX_IMPORT_BYTES / MEGABYTE} MB`);
    }),
    /** Gives a `conflict` where the same request with `overwrite` would go through. */
    'page.import': forRole({ name: fileName, base64, overwrite: orElse(flag, false) }, async ({ name, base64, overwrite }, companion, runtime) => {
        const options = { stateDir: runtime.home.stateDir, companion, overwrite };
        try {
            return { imported: await importBytes(Buffer.from(base64, 'base64'), name, options) };
        }
        catch (error) {
            if (error instanceof ImportConflict)
                return { conflict: error.message };
            throw error;
        }
        finally {
            runtime.recheck();
        }
    }),
    'page.export': forRole({}, (_, her) => exportAll(her)),
    'page.erase': forRole({}, (_request, _her, runtime) => eraseAll(runtime)),
};
