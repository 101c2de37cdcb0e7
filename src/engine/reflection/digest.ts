/** The digest: reflection on an imported chat, a batch at a time, once the user has asked for it. */
import { cited, readModelJson } from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import { hideEntriesFrom } from '../care/crisis.js'
import { refusal } from '../invalid.js'
import { tokensIn } from '../memory/budget.js'
import type { ImportRecord } from '../memory/import-record.js'
import { findById, linesById } from '../memory/journal.js'
import type { Line } from '../memory/line.js'
import { hush } from '../memory/record.js'
import { memoryPart } from '../memory/reflection.js'
import { timestamp, transcript } from '../memory/words.js'
import { countBadAnswer } from '../reading/call-counts.js'
import { herWords, type Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { joined } from '../turn/frame.js'
import { LINE_SHOWN, RETRY_AFTER } from './batch.js'

/** Large, since every call also carries what she knows. It is halved for each failure, but only so often. */
const BATCH = { tokens: 12_000, lines: 2000, halvings: 3 }
const GIVES_UP_AFTER = 3
/** Estimated tokens of a call besides its lines: the instructions with a full dossier, and the answer. */
const CALL = { input: 8000, output: 3000 }
/** DeepSeek's off-peak prices for a million tokens. They double at peak hours. */
const YUAN = { input: 1, output: 4, peak: 2 }

export const tokensOf = ({ text, name = '', hushed }: Line): number =>
  hushed ? 0 : tokensIn(name + text.slice(0, LINE_SHOWN)) + 9

export interface ImportEntry extends Pick<ImportRecord, 'id' | 'file' | 'product' | 'at' | 'chats' | 'passed'> {
  readonly lines: number
  /** How many of the lines the digest is past. */
  readonly digested: number
  /** `retrying`: a call has failed, and the next waits. */
  readonly digest: 'off' | 'wanted' | 'retrying' | 'done'
  /** What the rest of the digest would cost, off-peak and at peak hours. */
  readonly yuan: readonly [number, number]
}

export function importEntry(record: ImportRecord): ImportEntry {
  const { id, file, product, at, chats, passed, from, to, upTo, wanted, attempts } = record
  const [lines, digested] = [to - from + 1, upTo - from + 1]
  const tokens = record.tokens * (1 - digested / lines)
  const calls = Math.ceil(tokens / BATCH.tokens)
  const fen = Math.ceil(((tokens + calls * CALL.input) * YUAN.input + calls * CALL.output * YUAN.output) / 10_000)
  const digest = upTo >= to ? 'done' : !wanted ? 'off' : attempts > 1 ? 'retrying' : 'wanted'
  return { id, file, product, at, chats, lines, digested, passed, digest, yuan: [fen / 100, (fen * YUAN.peak) / 100] }
}

export function requireImport({ memory }: State, id: number): ImportRecord {
  const record = findById(memory.imports, id)
  if (!record) throw refusal((words) => words.imports.noSuchImport(id))
  return record
}

function withRecord(state: State, id: number, fields: Partial<ImportRecord>): State {
  const imports = state.memory.imports.map((record) => (record.id === id ? { ...record, ...fields } : record))
  return { ...state, memory: { ...state.memory, imports } }
}

/** Starts or pauses it. A long wait after failures is cut to the shortest, as a call may be under way. */
export const wantDigest = (state: State, id: number, wanted: boolean): State =>
  withRecord(state, id, { wanted, attempts: Math.min(requireImport(state, id).attempts, 1) })

/** The import to be digested next, unless it must wait for a call under way or after a failure. */
export function digestDue({ memory }: State, { at }: Scene): ImportRecord | undefined {
  const record = memory.imports.find(({ wanted, upTo, to }) => wanted && upTo < to)
  const { attempts = 0, askedAt = 0 } = record ?? {}
  const wait = RETRY_AFTER[Math.min(attempts, RETRY_AFTER.length) - 1] ?? 0
  return at < askedAt || at >= askedAt + wait ? record : undefined
}

export interface DigestRequest {
  /** The import as it stood, the journal's edition, and the lines asked about, which end by the id `upTo`. */
  readonly record: ImportRecord
  readonly edition: number
  readonly batch: readonly Line[]
  readonly upTo: number
  /** Nothing if the user says nothing in these lines, which have then been stepped over. */
  readonly call?: { readonly system: string; readonly user: string; readonly maxTokens: number }
}

/** The attempt is counted first, in case this process dies and to keep others from making it too. */
export function beginDigest(state: State, scene: Scene): Edited<DigestRequest | undefined> {
  const record = digestDue(state, scene)
  if (!record) return { state, result: undefined }
  const { journal } = state.memory
  const ids = Array.from({ length: Math.min(BATCH.lines, record.to - record.upTo) }, (_, n) => record.upTo + n + 1)
  const lines = linesById(journal, scene.archive, ids).filter(({ hushed }) => !hushed)
  let left = BATCH.tokens >> Math.min(record.attempts, BATCH.halvings)
  const batch = lines.filter((line) => {
    left -= tokensOf(line)
    return left >= 0
  })
  const upTo = (lines[batch.length]?.id ?? record.upTo + ids.length + 1) - 1
  const request = { record, edition: journal.edition, batch, upTo }
  const question = batch.some(({ who }) => who === 'user') && memoryPart(batch).ask(state, scene)
  if (!question) return { state: withRecord(state, record.id, { upTo }), result: request }

  const { reflection, imports } = herWords(scene)
  const chat = [imports.olderChat(imports.product(record.product)), transcript(batch, () => LINE_SHOWN, scene)]
  const call = {
    system: [reflection.opening(quote(scene.persona.name)), question.instructions].join('\n\n'),
    user: joined([question.context, chat.join('\n'), reflection.closing(timestamp(scene.at, scene))], '\n\n'),
    maxTokens: question.tokens,
  }
  const begun = withRecord(state, record.id, { attempts: record.attempts + 1, askedAt: scene.at })
  return { state: begun, result: { ...request, call } }
}

/** Nothing if no part of the answer can be used. */
function withAnswer(state: State, batch: readonly Line[], text: string, scene: Scene): State | undefined {
  const part = memoryPart(batch)
  const instructions = `\n${part.ask(state, scene)?.instructions}`
  const answer = readModelJson(text, (key) => instructions.includes(`\n"${key}"`))
  if (!answer) return undefined
  const grave = cited(answer.fields.private, batch).map(({ id }) => id)
  const { memory, hushed } = hush(state.memory, grave, scene)
  const veiled = hideEntriesFrom({ ...state, memory }, hushed, [], scene)
  const citing = (numbers: unknown): Line[] => cited(numbers, batch).filter(({ id }) => !hushed.includes(id))
  const next = part.apply(veiled, answer, citing, scene)
  // Its changes are not logged, as they would push the user's own out. Undoing the import takes them all back.
  return answer.slips > 0 && answer.kept + hushed.length === 0 ? undefined : { ...next, changes: veiled.changes }
}

/** Takes in the model's answer, once. There is no `text` if the provider refuses the lines. */
export function finishDigest(state: State, request: DigestRequest, text: string | undefined, scene: Scene): State {
  const { batch, upTo, edition } = request
  const record = findById(state.memory.imports, request.record.id)
  if (record?.upTo !== request.record.upTo) return state
  // Something has been forgotten meanwhile, which the answer may repeat.
  if (edition !== state.memory.journal.edition) return withRecord(state, record.id, { attempts: 0 })
  const done = { upTo, attempts: 0, useless: 0 }
  const next = text && withAnswer(state, batch, text, scene)
  if (next) return withRecord(next, record.id, done)
  const useless = record.useless + 1
  const counted = text ? { ...state, sideCalls: countBadAnswer(state.sideCalls, 'reflect') } : state
  const passed = record.passed + batch.length
  return withRecord(counted, record.id, useless < GIVES_UP_AFTER ? { useless } : { ...done, passed })
}
