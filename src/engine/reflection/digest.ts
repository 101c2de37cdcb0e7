/** The digest: reflection on an imported chat, a batch at a time, once the user has asked for it. */
import { MINUTE } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import { withoutSecrets } from '../../text/secrets.js'
import { refusal } from '../invalid.js'
import { tokensIn } from '../memory/budget.js'
import type { ImportRecord } from '../memory/import-record.js'
import { findById, linesById } from '../memory/journal.js'
import type { Line } from '../memory/line.js'
import { memoryPart, mostTalks } from '../memory/reflection.js'
import { CAPACITY } from '../memory/state.js'
import { countBadAnswer } from '../reading/call-counts.js'
import { herWords, type Scene, userWords } from '../scene.js'
import type { Edited, State } from '../state.js'
import { LINE_SHOWN, RETRY_AFTER } from './batch.js'
import { type Prompt, promptOn, type Subject, withAnswer } from './call.js'

/** Large, since every call also carries what she knows. It is halved for each failure, but only so often. */
const BATCH = { tokens: 12_000, lines: 2000, halvings: 3 }
/** Lines are passed over after so many useless answers. Calls in a row that come to nothing pause the whole digest. */
const GIVES_UP_AFTER = { useless: 3, attempts: 8 }
/** Enough for the longest answer at 30 tokens a second, and less than the first of `RETRY_AFTER`. */
const TIME_LIMIT = 4 * MINUTE
/** It pauses at this many entries, so that the rest is left for what the user tells her. */
const MOST_ENTRIES = 0.8 * CAPACITY
/** Estimated tokens of a call besides its lines: the instructions with a full dossier, and the answer. */
const CALL = { input: 8000, output: 3000 }
/** DeepSeek's off-peak prices for a million tokens. They double at peak hours. */
const YUAN = { input: 1, output: 4, peak: 2 }

export const tokensOf = ({ text, name = '', hushed }: Line): number =>
  hushed ? 0 : tokensIn(name + text.slice(0, LINE_SHOWN)) + 9

export interface ImportEntry {
  readonly id: number
  readonly file: string
  readonly product: string
  readonly at: number
  readonly chats: number
  /** How many lines the digest has passed over, and why its last call failed. */
  readonly passed: number
  readonly why?: string
  readonly lines: number
  /** How many of the lines the digest is past. */
  readonly digested: number
  /** `retrying`: a call has failed, and the next waits. */
  readonly digest: 'off' | 'wanted' | 'retrying' | 'done'
  /** What the rest of the digest would cost, off-peak and at peak hours. */
  readonly yuan: readonly [number, number]
}

export function importEntry(record: ImportRecord): ImportEntry {
  const { id, file, product, at, chats, passed, from, to, upTo, wanted } = record
  const why = upTo < to ? record.why : undefined
  const [lines, digested] = [to - from + 1, upTo - from + 1]
  const tokens = record.tokens * (1 - digested / lines)
  const calls = Math.ceil(tokens / BATCH.tokens)
  const fen = Math.ceil(((tokens + calls * CALL.input) * YUAN.input + calls * CALL.output * YUAN.output) / 10_000)
  const digest = upTo >= to ? 'done' : !wanted ? 'off' : why ? 'retrying' : 'wanted'
  const yuan = [fen / 100, (fen * YUAN.peak) / 100] as const
  return { id, file, product, at, chats, lines, digested, passed, digest, why, yuan }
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
  withRecord(state, id, { wanted, why: undefined, attempts: Math.min(requireImport(state, id).attempts, 1) })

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
  readonly call?: Prompt & { readonly timeLimit: number }
}

const subjectOf = (batch: readonly Line[]): Subject => ({ parts: [memoryPart(batch)], batch })

/** The attempt is counted first, in case this process dies and to keep others from making it too. */
export function beginDigest(state: State, scene: Scene): Edited<DigestRequest | undefined> {
  const record = digestDue(state, scene)
  if (!record) return { state, result: undefined }
  const { journal, entries } = state.memory
  if (entries.length >= MOST_ENTRIES) {
    const why = userWords(scene).imports.noRoom(MOST_ENTRIES)
    return { state: withRecord(state, record.id, { wanted: false, why }), result: undefined }
  }
  const ids = Array.from({ length: Math.min(BATCH.lines, record.to - record.upTo) }, (_, n) => record.upTo + n + 1)
  const lines = linesById(journal, scene.archive, ids).filter(({ hushed }) => !hushed)
  let left = BATCH.tokens >> Math.min(record.attempts, BATCH.halvings)
  const batch = lines.filter((line) => {
    left -= tokensOf(line)
    return left >= 0
  })
  const upTo = (lines[batch.length]?.id ?? record.upTo + ids.length + 1) - 1
  const request = { record, edition: journal.edition, batch, upTo }
  if (!batch.some(({ who }) => who === 'user'))
    return { state: withRecord(state, record.id, { upTo }), result: request }

  const { imports } = herWords(scene)
  const heading = imports.olderChat(imports.product(record.product), mostTalks(batch))
  const call = { ...promptOn(state, subjectOf(batch), heading, scene), timeLimit: TIME_LIMIT }
  const begun = withRecord(state, record.id, { attempts: record.attempts + 1, askedAt: scene.at })
  return { state: begun, result: { ...request, call } }
}

/** The model's `text`, or the `cause` of there being none, which may be that the provider has `refused` the lines. */
interface Outcome {
  readonly text?: string
  readonly cause?: string
  readonly refused: boolean
}

/** An outage is no fault of the lines, so it passes over none. */
function failDigest(state: State, record: ImportRecord, request: DigestRequest, outcome: Outcome, scene: Scene): State {
  const { text, cause = userWords(scene).reflection.notAnAnswer, refused } = outcome
  const useless = record.useless + (text || refused ? 1 : 0)
  const passedOver = { upTo: request.upTo, useless: 0, passed: record.passed + request.batch.length }
  const counted = text ? { ...state, sideCalls: countBadAnswer(state.sideCalls, 'reflect') } : state
  return withRecord(counted, record.id, {
    why: quote(withoutSecrets(cause), 120),
    wanted: record.wanted && record.attempts < GIVES_UP_AFTER.attempts,
    ...(useless < GIVES_UP_AFTER.useless ? { useless } : passedOver),
  })
}

/** Takes in what came of a call, once. */
export function finishDigest(state: State, request: DigestRequest, outcome: Outcome, scene: Scene): State {
  const { batch, upTo, edition } = request
  const record = findById(state.memory.imports, request.record.id)
  if (record?.upTo !== request.record.upTo) return state
  // Something has been forgotten meanwhile, which the answer may repeat.
  if (outcome.text && edition !== state.memory.journal.edition) return withRecord(state, record.id, { attempts: 0 })
  const answered = outcome.text && withAnswer(state, subjectOf(batch), outcome.text, scene)
  if (!answered) return failDigest(state, record, request, outcome, scene)
  // Its changes are not logged, as they would push the user's own out. Undoing the import takes them all back.
  const unlogged = { ...answered.state, changes: state.changes }
  return withRecord(unlogged, record.id, { upTo, attempts: 0, useless: 0, why: undefined })
}
