/** How a module takes part in the reflection. */
import type { ModelJson } from '../../text/model-json.js'
import type { Line } from '../memory/line.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'

interface Question {
  /** Describes the part's own keys of the JSON answer, in the persona's language. */
  readonly instructions: string
  /** What the part holds now. */
  readonly context?: string
  /** The output that it may need. */
  readonly tokens: number
}

/** The lines that a change names by their numbers in the transcript. A number that was not shown gives none. */
export type Cited = (numbers: unknown) => Line[]

export interface ReflectionPart {
  /** Nothing when it has nothing to ask this time, and then `apply` is not called. */
  ask(state: State, scene: Scene): Question | undefined
  /** `answer` is the model's, and the chat may have steered it: check all of it, and bound what it can do. */
  apply(state: State, answer: ModelJson, cited: Cited, scene: Scene): State
}
