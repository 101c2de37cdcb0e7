/** Her data as a whole: importing, exporting and erasing. */

import { flag, InputError, integer, object, orElse, text } from '../../../base/shape.js'
import { sayOf } from '../../../companion/report.js'
import { fill } from '../../../language/phrase.js'
import { MEGABYTE } from '../../../store/disk.js'
import { exportAll } from '../../../transfer/export.js'
import { ImportConflict, importBytes } from '../../../transfer/import.js'
import { eraseAll } from '../../commands/data.js'
import { endpoint } from '../endpoint.js'
import { base64, forRole } from './role.js'

const fileName = text(255, 1)
/** The host takes a request of 160 MB, and base64 adds a third. The importer has its own limit for each format. */
const MOST_MEGABYTES = 100
const TOO_LARGE = {
  zh: '%s：文件太大，这里最多 %s MB。更大的导出文件请用 /mianmian-import',
  en: '%s: the file is too large for the page, which takes %s MB. For a larger export, use /mianmian-import.',
}

export const dataEndpoints = {
  /** Asked first, so that the browser never reads a file that is too large to be imported. */
  'page.mayImport': endpoint(object({ name: fileName, bytes: integer(0) }), ({ name, bytes }) => {
    if (bytes > MOST_MEGABYTES * MEGABYTE) throw new InputError(fill(TOO_LARGE, name, MOST_MEGABYTES))
  }),

  /** Gives a `conflict` where the same request with `overwrite` would go through. */
  'page.import': forRole(
    { name: fileName, base64, overwrite: orElse(flag, false) },
    async ({ name, base64, overwrite }, companion, { home }) => {
      const options = { stateDir: home.stateDir, companion, overwrite }
      try {
        return { imported: await importBytes(Buffer.from(base64, 'base64'), name, options) }
      } catch (error) {
        if (error instanceof ImportConflict) return { conflict: sayOf(companion)(error.phrase) }
        throw error
      } finally {
        // An export may bring settings, and a choice of role.
        await home.refresh()
      }
    },
  ),

  'page.export': forRole({}, (_, her) => exportAll(her)),

  'page.erase': forRole({}, (_request, _her, runtime) => eraseAll(runtime)),
}
