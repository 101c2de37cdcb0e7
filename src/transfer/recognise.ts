/** Tells a file's format by its content, and reads it. Nothing is written until its `apply` is called. */
import { InputError, isRecord } from '../base/shape.js'
import { endingOf } from '../persona/pictures.js'
import { addEmotions, addLegacyState, addLevels, addPersona } from './apply.js'
import { isCard, readCard } from './cards/card.js'
import { isZip, readCharx } from './cards/charx.js'
import { isPng, readPng } from './cards/png.js'
import { isPasm, readPasm, readProseFile } from './formats/draft.js'
import { readDefinitions } from './formats/emotions.js'
import { fieldsOf, MAX_IMPORT_BYTES, readJson } from './formats/json.js'
import { legacyFormat } from './formats/legacy.js'
import { isOwn, MAX_EXPORT_BYTES, opensAsOwn, readOwnFormat } from './formats/own.js'
import { REFUSED } from './report.js'
import { restore } from './restore.js'
import type { Applied, Target } from './target.js'

const HEAD_BYTES = 4096
const PROSE_HEADER = /^\s*(?:---\s+)?(?:id|name|description|language)\s*[:：]/i
/** About six for each line of each journal. An export reaches its limit in bytes first. */
const MAX_OWN_ITEMS = 12_000_000

/** How large a file with this start may be. An export and a CHARX hold many pictures. */
export function limitFor(start: Buffer): number {
  const head = start.toString('utf8', 0, HEAD_BYTES)
  return opensAsOwn(head) || head.startsWith('PK') ? MAX_EXPORT_BYTES : MAX_IMPORT_BYTES
}

function found<F extends string, C>(format: F, content: C, apply: (content: C, target: Target) => Promise<Applied>) {
  return { format, content, apply: (target: Target) => apply(content, target) }
}

function fromJson(json: unknown, fileName: string) {
  const fields = fieldsOf(json)
  const legacy = legacyFormat(json)
  if (isOwn(fields)) return found('export', readOwnFormat(json), restore)
  if (legacy) return found(legacy, json, addLegacyState)
  if (Array.isArray(fields.get('axes'))) return found('emotions', readDefinitions(fields), addEmotions)
  if (isRecord(fields.get('axes'))) return found('emotion-state', fields, addLevels)
  if (isCard(json)) return found('card', readCard(json, fileName), addPersona)
  if (isPasm(fields)) return found('pasm', readPasm(fields, fileName), addPersona)
  const isBook = fields.has('entries') || fields.get('spec') === 'lorebook_v3'
  throw new InputError(isBook ? REFUSED.loneBook : REFUSED.unknownJson)
}

/** Its errors do not name the file: the caller does. */
export function recognise(bytes: Buffer, fileName: string) {
  if (isPng(bytes)) return found('card', readPng(bytes, fileName), addPersona)
  if (isZip(bytes)) return found('card', readCharx(bytes, fileName), addPersona)
  if (endingOf(bytes)) throw new InputError(REFUSED.otherPicture)
  if (/^(?:fffe|feff)/.test(bytes.toString('hex', 0, 2))) throw new InputError(REFUSED.utf16)
  const head = bytes.toString('utf8', 0, HEAD_BYTES)
  if (/^\s*(?:[{[]|\/[/*]|$)/.test(head))
    return fromJson(readJson(bytes, opensAsOwn(head) ? MAX_OWN_ITEMS : undefined), fileName)
  if (/^\s*```/.test(head)) throw new InputError(REFUSED.codeBlock)
  if (PROSE_HEADER.test(head)) return found('prose', readProseFile(bytes, fileName), addPersona)
  throw new InputError(REFUSED.unknownFile)
}
