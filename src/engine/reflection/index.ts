/**
 * Reflection: the one side call in which she thinks new journal lines over. The engine writes the request and later
 * takes in the answer; the call between the two is the host's.
 */
import { InputError } from '../../base/shape.js'
import { phrase, WORDS } from '../../language/index.js'
import { cited, readModelJson } from '../../text/model-json.js'
import { agendaPart } from '../agenda/reflection.js'
import { hideWhatCameOf } from '../care/crisis.js'
import type { Line } from '../memory/archive.js'
import { hush } from '../memory/record.js'
import { memoryPart } from '../memory/reflection.js'
import { userPart } from '../profile/reflection.js'
import { slipped } from '../reading/call-counts.js'
import type { Scene } from '../scene.js'
import { lifePart } from '../schedule/reflection.js'
import type { Edited, State } from '../state.js'
import { joined } from '../turn/frame.js'
import { allowedAt, answeredUselessly, attempted, batchUpTo, dueAt, LINE_SHOWN, nextBatch } from './batch.js'
import type { ReflectionPart } from './part.js'
import { momentOf, reflectionSystem, transcript } from './words.js'

const partsFor = (batch: readonly Line[]): ReflectionPart[] => [memoryPart(batch), userPart, agendaPart, lifePart]

export interface ReflectionRequest {
  /** Names the lines asked about. It is good for one answer, in any process. */
  readonly token: string
  readonly system: string
  readonly user: string
  readonly maxTokens: number
  readonly chat?: string
}

export interface Reflected {
  /** False if these lines have been thought over already, or some have been forgotten meanwhile. */
  readonly applied: boolean
  /** Entries added, changed or merged into another. */
  readonly changes: number
  /** How many parts of the answer were broken, if any were. The others have been kept. */
  readonly dropped?: number
}

const tokenOf = ({ seed, memory }: State, to: number): string =>
  [seed, memory.reflection.upTo, memory.journal.edition, to].join('-')

/** When she would next reflect by herself, if she has anything to reflect on. */
export const reflectionDueAt = (state: State, scene: Scene): number | undefined => dueAt(state.memory, scene)

/** Nothing if the user has said nothing new. */
export function reflectionRequest(state: State, scene: Scene): ReflectionRequest | undefined {
  const batch = nextBatch(state.memory, scene)
  const last = batch.at(-1)
  if (!last) return undefined
  const questions = partsFor(batch).flatMap((part) => part.ask(state, scene) ?? [])
  const { chat, closing } = WORDS[scene.persona.language].reflection
  const lines = [chat, transcript(batch, () => LINE_SHOWN, scene), '', closing(momentOf(scene.at, scene))].join('\n')
  return {
    token: tokenOf(state, last.id),
    system: reflectionSystem(
      questions.map(({ instructions }) => instructions),
      scene,
    ),
    user: joined([...questions.map(({ context }) => context), lines], '\n\n'),
    maxTokens: questions.reduce((sum, { tokens }) => sum + tokens, 0),
    chat: last.chat,
  }
}

/**
 * As `reflectionRequest`, for a call that is about to be made: it is counted, which keeps other processes from making
 * it too. `when`: only if it is `due`, if the limits on calls have `allowed` it, or `now` in any case.
 */
export function beginReflection(
  state: State,
  when: 'due' | 'allowed' | 'now',
  scene: Scene,
): { state: State; result: ReflectionRequest | undefined } {
  const from = when === 'due' ? dueAt(state.memory, scene) : when === 'allowed' ? allowedAt(state.memory, scene) : 0
  if (from === undefined || from > scene.at || nextBatch(state.memory, scene).length === 0)
    return { state, result: undefined }
  const begun = { ...state, memory: attempted(state.memory, scene) }
  return { state: begun, result: reflectionRequest(begun, scene) }
}

/** The provider refuses the lines, or the model's answer was not the JSON asked for. */
export const failReflection = (state: State, scene: Scene): Edited<undefined> => ({
  state: { ...state, memory: answeredUselessly(state.memory, scene) },
  result: undefined,
})

/** Takes in the model's answer, once. Throws an `InputError`, and changes nothing, if no part of it can be used. */
export function applyReflection(state: State, token: string, text: string, scene: Scene): Edited<Reflected> {
  const to = Number(token.split('-').at(-1))
  const batch = token === tokenOf(state, to) ? batchUpTo(state.memory, to, scene) : []
  if (batch.at(-1)?.id !== to) return { state, result: { applied: false, changes: 0 } }
  const asked = partsFor(batch).flatMap((part) => {
    const question = part.ask(state, scene)
    return question ? [{ part, question }] : []
  })
  const instructions = asked.map(({ question }) => `\n${question.instructions}`).join('')
  const answer = readModelJson(text, (key) => instructions.includes(`\n"${key}"`))
  const useless = (): InputError => new InputError(phrase(({ reflection }) => reflection.notAnAnswer))
  if (!answer) throw useless()

  // A crisis that nothing else saw is hidden before any part can make something of it.
  const grave = cited(answer.fields.private, batch).map(({ id }) => id)
  const { memory: rest, hushed } = hush(state.memory, grave, scene)
  const veiled =
    hushed.length > 0 ? hideWhatCameOf({ ...state, memory: rest, recap: undefined }, hushed, [], scene) : state
  const citing = (numbers: unknown): Line[] => cited(numbers, batch).filter(({ id }) => !hushed.includes(id))
  const next = asked.reduce((now, { part }) => part.apply(now, answer, citing, scene), veiled)
  const { memory } = next
  const { slips } = answer
  if (slips > 0 && answer.kept + hushed.length === 0) throw useless()

  const [before, after] = [new Set(state.memory.entries), new Set(memory.entries.map(({ id }) => id))]
  const changes =
    memory.entries.filter((entry) => !before.has(entry)).length + [...before].filter(({ id }) => !after.has(id)).length
  return {
    state: {
      ...next,
      sideCalls: slips > 0 ? slipped(next.sideCalls, 'reflect') : next.sideCalls,
      memory: { ...memory, reflection: { ...memory.reflection, upTo: to, attempts: 0, useless: 0 } },
    },
    result: { applied: true, changes, ...(slips > 0 && { dropped: slips }) },
  }
}
