/** What a reflection and a digest have in common: the request about a batch of lines, and taking in its answer. */
import { cited, readModelJson } from '../../text/model-json.js'
import { quote } from '../../text/quote.js'
import { hideEntriesFrom } from '../care/crisis.js'
import type { Line } from '../memory/line.js'
import { hush } from '../memory/record.js'
import { timestamp, transcript } from '../memory/words.js'
import { countBadAnswer } from '../reading/call-counts.js'
import { herWords, type Scene } from '../scene.js'
import type { Edited, State } from '../state.js'
import { joined } from '../turn/frame.js'
import { LINE_SHOWN } from './batch.js'
import type { ReflectionPart } from './part.js'

export interface Subject {
  /** In the order in which they are applied. */
  readonly parts: readonly ReflectionPart[]
  readonly batch: readonly Line[]
}

export interface Prompt {
  readonly system: string
  readonly user: string
  readonly maxTokens: number
}

/** The parts that have something to ask, each with its question. */
const questionsOf = (state: State, parts: Subject['parts'], scene: Scene) =>
  parts.flatMap((part) => {
    const question = part.ask(state, scene)
    return question ? { part, ...question } : []
  })

/** `heading` stands above the lines. */
export function promptOn(state: State, { parts, batch }: Subject, heading: string, scene: Scene): Prompt {
  const questions = questionsOf(state, parts, scene)
  const { opening, closing } = herWords(scene).reflection
  const lines = [heading, transcript(batch, () => LINE_SHOWN, scene)].join('\n')
  return {
    system: [opening(quote(scene.persona.name)), ...questions.map(({ instructions }) => instructions)].join('\n\n'),
    user: joined([...questions.map(({ context }) => context), lines, closing(timestamp(scene.at, scene))], '\n\n'),
    maxTokens: questions.reduce((sum, { tokens }) => sum + tokens, 0),
  }
}

/** Gives how many parts of the answer were broken. Nothing if no part of it can be used. */
export function withAnswer(
  state: State,
  { parts, batch }: Subject,
  text: string,
  scene: Scene,
): Edited<number> | undefined {
  const questions = questionsOf(state, parts, scene)
  const answer = readModelJson(text, (key) =>
    questions.some(({ instructions }) => `\n${instructions}`.includes(`\n"${key}"`)),
  )
  if (!answer) return undefined

  // A crisis that nothing else saw is hidden before any part can make something of it.
  const grave = cited(answer.fields.private, batch).map(({ id }) => id)
  const { memory, hushed } = hush(state.memory, grave, scene)
  const veiled = hushed.length > 0 ? hideEntriesFrom({ ...state, memory, recap: undefined }, hushed, [], scene) : state
  const citing = (numbers: unknown): Line[] => cited(numbers, batch).filter(({ id }) => !hushed.includes(id))
  const next = questions.reduce((now, { part }) => part.apply(now, answer, citing, scene), veiled)
  const { slips, kept } = answer
  if (slips > 0 && kept + hushed.length === 0) return undefined
  return { state: slips > 0 ? { ...next, sideCalls: countBadAnswer(next.sideCalls, 'reflect') } : next, result: slips }
}
