/**
 * Reflection: the side call in which she thinks new journal lines over. The engine writes the request and later takes
 * in the answer; the call between the two is the host's.
 */
import { agendaPart } from '../agenda/reflection.js'
import { refusal } from '../invalid.js'
import { findById } from '../memory/journal.js'
import type { Line } from '../memory/line.js'
import { periodPart } from '../memory/periods.js'
import { memoryPart } from '../memory/reflection.js'
import type { Memory } from '../memory/state.js'
import { userPart } from '../profile/reflection.js'
import type { Scene } from '../scene.js'
import { herWords } from '../scene.js'
import { lifePart } from '../schedule/reflection.js'
import type { Edited, State } from '../state.js'
import { allowedAt, nextBatch, pendingLines, reflectionDueAt, withCall } from './batch.js'
import { type Prompt, promptOn, type Subject, withAnswer } from './call.js'

/** Lines about which the model has answered nothing of use this often are passed over. An outage does not count. */
const GIVES_UP_AFTER = 5

export interface ReflectionRequest extends Prompt {
  /** Names the lines asked about. It is good for one answer, in any process. */
  readonly token: string
  readonly chat?: string
}

export interface Reflected {
  /** False if these lines have been reflected on already, or some have been forgotten meanwhile. */
  readonly applied: boolean
  /** Entries added, changed or merged into another. */
  readonly changes: number
  /** How many parts of the answer were broken, if any were. The others have been kept. */
  readonly dropped?: number
}

/** A period is applied before the entries change. */
const subjectOf = (batch: readonly Line[]): Subject => ({
  parts: [periodPart, memoryPart(batch), userPart, agendaPart, lifePart],
  batch,
})

const tokenOf = ({ seed, memory }: State, to: number): string =>
  [seed, memory.reflection.upTo, memory.journal.edition, to].join('-')

const withProgress = (state: State, fields: Partial<Memory['reflection']>): State => ({
  ...state,
  memory: { ...state.memory, reflection: { ...state.memory.reflection, ...fields } },
})

/** Nothing if the user has said nothing new. */
export function reflectionRequest(state: State, scene: Scene): ReflectionRequest | undefined {
  const batch = nextBatch(state.memory, scene)
  const last = batch.at(-1)
  if (!last) return undefined
  const prompt = promptOn(state, subjectOf(batch), herWords(scene).reflection.chat, scene)
  return { token: tokenOf(state, last.id), ...prompt, chat: last.chat }
}

/**
 * As `reflectionRequest`, for a call that is about to be made. The attempt is counted first, in case this process dies
 * and to keep others from making it too. `when`: only if it is `due`, if the limits have `allowed` it, or `now` anyway.
 */
export function beginReflection(
  state: State,
  when: 'due' | 'allowed' | 'now',
  scene: Scene,
): Edited<ReflectionRequest | undefined> {
  const { memory } = state
  const from = when === 'due' ? reflectionDueAt(state, scene) : when === 'allowed' ? allowedAt(memory, scene) : 0
  if (from === undefined || from > scene.at || nextBatch(memory, scene).length === 0)
    return { state, result: undefined }
  const begun = withProgress(state, { attempts: memory.reflection.attempts + 1, calls: withCall(memory, scene) })
  return { state: begun, result: reflectionRequest(begun, scene) }
}

/** The provider refuses the lines, or the model's answer was not the JSON asked for. */
export function failReflection(state: State, scene: Scene): Edited<undefined> {
  const useless = state.memory.reflection.useless + 1
  const upTo = useless >= GIVES_UP_AFTER && nextBatch(state.memory, scene).at(-1)?.id
  return { state: withProgress(state, upTo ? { upTo, attempts: 0, useless: 0 } : { useless }), result: undefined }
}

/** Takes in the model's answer, once. Throws an `InputError`, and changes nothing, if no part of it can be used. */
export function applyReflection(state: State, token: string, text: string, scene: Scene): Edited<Reflected> {
  const upTo = Number(token.split('-').at(-1))
  const batch = token === tokenOf(state, upTo) ? pendingLines(state.memory, scene).filter(({ id }) => id <= upTo) : []
  if (batch.at(-1)?.id !== upTo) return { state, result: { applied: false, changes: 0 } }
  const answered = withAnswer(state, subjectOf(batch), text, scene)
  if (!answered) throw refusal(({ reflection }) => reflection.notAnAnswer)

  const { state: next, result: dropped } = answered
  const before = new Set(state.memory.entries)
  const written = next.memory.entries.filter((entry) => !before.has(entry))
  const merged = state.memory.entries.filter(({ id }) => !findById(next.memory.entries, id))
  return {
    state: withProgress(next, { upTo, attempts: 0, useless: 0 }),
    result: { applied: true, changes: written.length + merged.length, ...(dropped > 0 && { dropped }) },
  }
}
