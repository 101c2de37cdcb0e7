/** Her data as a whole: importing, exporting and erasing. */
import { fill } from '../../../base/language.js'
import { flag, InputError, integer, object, orElse, text } from '../../../base/shape.js'
import { sayOf } from '../../../companion/report.js'
import { MEGABYTE } from '../../../store/disk.js'
import { exportAll } from '../../../transfer/export.js'
import { ImportConflict, importBytes, MAX_IMPORT_BYTES } from '../../../transfer/import.js'
import { eraseAll } from '../../commands/data.js'
import { endpoint } from '../endpoint.js'
import { base64, forRole } from './role.js'

const fileName = text(255, 1)
const TOO_LARGE = { zh: '%s：文件太大，最多 %s MB', en: '%s: the file is too large, and may be %s MB at most.' }

export const dataEndpoints = {
  /** Asked first, so that the browser never reads a file that is too large to be imported. */
  'page.mayImport': endpoint(object({ name: fileName, bytes: integer(0) }), ({ name, bytes }) => {
    if (bytes > MAX_IMPORT_BYTES) throw new InputError(fill(TOO_LARGE, name, MAX_IMPORT_BYTES / MEGABYTE))
  }),

  /** Gives a `conflict` where the same request with `overwrite` would go through. */
  'page.import': forRole(
    { name: fileName, base64, overwrite: orElse(flag, false) },
    async ({ name, base64, overwrite }, companion, runtime) => {
      const options = { stateDir: runtime.home.stateDir, companion, overwrite }
      try {
        return { imported: await importBytes(Buffer.from(base64, 'base64'), name, options) }
      } catch (error) {
        if (error instanceof ImportConflict) return { conflict: sayOf(companion)(error.phrase) }
        throw error
      } finally {
        runtime.recheck()
      }
    },
  ),

  'page.export': forRole({}, (_, her) => exportAll(her)),

  'page.erase': forRole({}, (_request, _her, runtime) => eraseAll(runtime)),
}
