/** What an MCP tool is, and how one reaches the companion that its ids name. */
import { about, InputError, type Shape, verbatim } from '../base/shape.js'
import type { Companion } from '../companion/companion.js'
import type { Effect } from '../companion/operations/operation.js'
import { phrasesOf } from '../language/index.js'
import type { Ids, States } from './states.js'

export const ERRORS = phrasesOf((words) => words.mcp)

export interface Answer {
  /** For the user, from the app. */
  readonly notices?: readonly string[]
  readonly [field: string]: unknown
}

interface Definition<A> {
  readonly name: string
  readonly description: string
  readonly effect: Effect
  readonly input: Shape<A>
  run(given: A, states: States): Promise<Answer>
}

export const tool = <A>({ name, description, effect, input, run }: Definition<A>) => ({
  listing: {
    name,
    description,
    inputSchema: input.schema,
    annotations: { readOnlyHint: effect === 'reads', destructiveHint: effect === 'destroys', openWorldHint: false },
  },
  run: (given: unknown, states: States) => run(input.parse(given), states),
})

export type Tool = ReturnType<typeof tool>

interface Visit<A> extends Omit<Definition<A>, 'run'> {
  /** Makes the state, or answers without one. The default refuses, so that a mistyped id starts no stranger. */
  readonly ifNoState?: 'create' | Answer
  run(given: Omit<A, keyof Ids>, companion: Companion): Answer | Promise<Answer>
}

/** A tool that works on the companion that its ids name. */
export const companionTool = <A extends Ids>({ ifNoState, run, ...definition }: Visit<A>): Tool =>
  tool({
    ...definition,
    async run({ user_id, character_id, ...given }, states) {
      const ids = { user_id, character_id }
      if (ifNoState === 'create' || (await states.has(ids))) return states.visit(ids, (her) => run(given, her))
      if (!ifNoState) throw new InputError(ERRORS.noState)
      return ifNoState
    },
  })

export const IDS = {
  user_id: about('Any text; "default" is this computer\'s user', verbatim),
  character_id: about('A persona\'s id ("default" is the shipped one), or any other name', verbatim),
}
