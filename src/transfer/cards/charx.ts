/** A character card in a ZIP archive: `card.json` and its assets. */
import { InputError } from '../../base/shape.js'
import type { Draft } from '../formats/draft.js'
import { MAX_IMPORT_BYTES, readJson } from '../formats/json.js'
import { CARD, linesOf, listing, REFUSED } from '../report.js'
import { readZip } from '../zip.js'
import { isCard, readCard } from './card.js'

/** At the root, or in one folder, as when someone unpacked it and zipped that folder. */
export const CARD_FILE = /^((?!__MACOSX)[^/]+\/)?card\.json$/i

export function readCharx(bytes: Buffer, fileName: string): Draft {
  const zip = readZip(bytes)
  const [name] = [...zip.keys()].filter((path) => CARD_FILE.test(path)).sort((a, b) => a.length - b.length)
  const content = name && zip.get(name)?.(MAX_IMPORT_BYTES)
  if (!name || !content) throw new InputError(REFUSED.zipWithoutCard)
  const json = readJson(content)
  if (!isCard(json)) throw new InputError(REFUSED.notACard(name))
  const root = CARD_FILE.exec(name)?.[1] ?? ''
  const draft = readCard(json, fileName, { embedded: (path, limit) => zip.get(root + path)?.(limit) })
  const others = [...zip.keys()].filter(
    (path) => path !== name && path.startsWith(root) && !path.includes('/', root.length),
  )
  return { ...draft, dropped: linesOf(...draft.dropped, listing(CARD.otherFiles, others)) }
}
