/** What the tools have in common. */
import { about, type Shape, verbatim } from '../base/shape.js'
import type { States } from './states.js'

export interface Answer {
  /** For the user, from the app. */
  readonly notices?: readonly string[]
  readonly [field: string]: unknown
}

interface Definition<A> {
  readonly name: string
  readonly description: string
  readonly effect: 'reads' | 'writes' | 'destroys'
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

export const IDS = {
  user_id: about('Any text; "default" is this computer\'s user', verbatim),
  character_id: about('A persona\'s id ("default" is the shipped one), or any other name', verbatim),
}
