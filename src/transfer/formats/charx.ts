/** A character card in a ZIP archive: `card.json`, and the assets that it names. */

import { InputError } from '../../base/shape.js'
import { fill } from '../../language/phrase.js'
import { isCard, readCard } from './card.js'
import type { Draft } from './draft.js'
import { MAX_IMPORT_BYTES, readJson, someOf } from './json.js'
import { CARD, REFUSED } from './words.js'
import { readZip } from './zip.js'

/** At the root, or in one folder, as when someone unpacked it and zipped that folder. */
const CARD_FILE = /^((?!__MACOSX)[^/]+\/)?card\.json$/i

export function readCharx(bytes: Buffer, fileName: string): Draft {
  const zip = readZip(bytes)
  const [name] = [...zip.keys()].filter((path) => CARD_FILE.test(path)).sort((a, b) => a.length - b.length)
  const content = name && zip.get(name)?.(MAX_IMPORT_BYTES)
  if (!name || !content) throw new InputError(REFUSED.zipWithoutCard)
  const json = readJson(content)
  if (!isCard(json)) throw new InputError(fill(REFUSED.notACard, name))
  const root = CARD_FILE.exec(name)?.[1] ?? ''
  const draft = readCard(json, fileName, { embedded: (path, limit) => zip.get(root + path)?.(limit) })
  const others = [...zip.keys()].filter(
    (path) => path !== name && path.startsWith(root) && !path.includes('/', root.length),
  )
  return others.length > 0 ? { ...draft, dropped: [...draft.dropped, fill(CARD.otherFiles, someOf(others))] } : draft
}
