/** What the tools have in common. */
import { about, type JsonSchema, type Shape, verbatim } from '../base/shape.js'
import type { States } from './states.js'

export interface Answer {
  /** For the user, from the app. */
  readonly notices?: readonly string[]
  readonly [field: string]: unknown
}

export interface Tool {
  readonly listing: {
    readonly name: string
    readonly description: string
    readonly inputSchema: JsonSchema
    readonly annotations: object
  }
  run(given: unknown, states: States): Promise<Answer>
}

interface Definition<A> {
  readonly name: string
  readonly description: string
  readonly effect: 'reads' | 'writes' | 'destroys'
  readonly input: Shape<A>
  run(given: A, states: States): Promise<Answer>
}

export const tool = <A>({ name, description, effect, input, run }: Definition<A>): Tool => ({
  listing: {
    name,
    description,
    inputSchema: input.schema,
    annotations: { readOnlyHint: effect === 'reads', destructiveHint: effect === 'destroys', openWorldHint: false },
  },
  run: (given, states) => run(input.parse(given), states),
})

export const IDS = {
  user_id: about('Any text; "default" is this computer\'s user', verbatim),
  character_id: about('A persona\'s id ("default" is the shipped one), or any other name', verbatim),
}
