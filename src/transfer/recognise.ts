/** Tells a file's format by its content, and reads all of it that needs no knowledge of where it is going. */

import { InputError, isRecord } from '../base/shape.js'
import { fill } from '../language/phrase.js'
import { readProse } from '../persona/parse.js'
import { endingOf } from '../persona/pictures.js'
import { decode } from '../store/disk.js'
import { isCard, readCard } from './formats/card.js'
import { readCharx } from './formats/charx.js'
import { type Draft, nameOf, nameOfFile } from './formats/draft.js'
import { readDefinitions } from './formats/emotions.js'
import { type Fields, fieldsOf, MAX_IMPORT_BYTES, readJson } from './formats/json.js'
import { type LegacyFormat, legacyFormat } from './formats/legacy.js'
import { isOwn, MAX_EXPORT_BYTES, type Own, opensAsOwn, readOwnFormat } from './formats/own.js'
import { isPasm, readPasm } from './formats/pasm.js'
import { isPng, readPng } from './formats/png.js'
import { LINES, REFUSED } from './formats/words.js'
import { isZip } from './formats/zip.js'

export type Recognised =
  | { readonly format: 'card' | 'pasm' | 'prose'; readonly draft: Draft }
  | { readonly format: LegacyFormat; readonly json: unknown }
  | ({ readonly format: 'emotions' } & ReturnType<typeof readDefinitions>)
  | { readonly format: 'emotion-state'; readonly fields: Fields }
  | { readonly format: 'export'; readonly own: Own }

export const HEAD_BYTES = 4096
const PROSE_HEADER = /^\s*(?:---\s+)?(?:id|name|description|language)\s*[:：]/i
/** About six for each line of each journal. An export reaches its limit in bytes first. */
const MAX_OWN_ITEMS = 12_000_000

/** How large a file with this start may be. An export and a CHARX hold many pictures. */
export function limitFor(start: Buffer): number {
  const head = start.toString('utf8', 0, HEAD_BYTES)
  return opensAsOwn(head) || head.startsWith('PK') ? MAX_EXPORT_BYTES : MAX_IMPORT_BYTES
}

function fromJson(json: unknown, fileName: string): Recognised {
  const fields = fieldsOf(json)
  const legacy = legacyFormat(json)
  if (isOwn(fields)) return { format: 'export', own: readOwnFormat(json) }
  if (legacy) return { format: legacy, json }
  if (Array.isArray(fields.get('axes'))) return { format: 'emotions', ...readDefinitions(fields) }
  if (isRecord(fields.get('axes'))) return { format: 'emotion-state', fields }
  if (isCard(json)) return { format: 'card', draft: readCard(json, fileName) }
  if (isPasm(fields)) return { format: 'pasm', draft: readPasm(fields, fileName) }
  const isBook = fields.has('entries') || fields.get('spec') === 'lorebook_v3'
  throw new InputError(isBook ? REFUSED.loneBook : REFUSED.unknownJson)
}

/** A persona file as mianmian 0.1 and 0.2 had them, and as we do. */
function fromProse(bytes: Buffer, fileName: string): Draft {
  const prose = readProse(decode(bytes))
  const name = nameOf(prose.name) || nameOfFile(fileName)
  const taken = [fill(LINES.prose, prose.body.length)]
  return { name, files: new Map([['.md', bytes]]), loreEntries: 0, taken, dropped: [], notes: [] }
}

function fromPng(bytes: Buffer, fileName: string): Draft {
  const { json, dropped, ...container } = readPng(bytes)
  if (!isCard(json)) throw new InputError(fill(REFUSED.notACard, 'PNG'))
  const draft = readCard(json, fileName, container)
  return { ...draft, dropped: [...dropped, ...draft.dropped] }
}

/** Its errors do not name the file: the caller does. */
export function recognise(bytes: Buffer, fileName: string): Recognised {
  if (isPng(bytes)) return { format: 'card', draft: fromPng(bytes, fileName) }
  if (isZip(bytes)) return { format: 'card', draft: readCharx(bytes, fileName) }
  if (endingOf(bytes)) throw new InputError(REFUSED.otherPicture)
  if (/^(?:fffe|feff)/.test(bytes.toString('hex', 0, 2))) throw new InputError(REFUSED.utf16)
  const head = bytes.toString('utf8', 0, HEAD_BYTES)
  if (/^\s*(?:[{[]|\/[/*]|$)/.test(head))
    return fromJson(readJson(bytes, opensAsOwn(head) ? MAX_OWN_ITEMS : undefined), fileName)
  if (/^\s*```/.test(head)) throw new InputError(REFUSED.codeBlock)
  if (PROSE_HEADER.test(head)) return { format: 'prose', draft: fromProse(bytes, fileName) }
  throw new InputError(REFUSED.unknownFile)
}
