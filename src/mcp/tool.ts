/** What an MCP tool is, and how an operation is offered as one. */
import { about, InputError, object, type Shape, verbatim } from '../base/shape.js'
import { elapsed, MINUTE } from '../base/time.js'
import type { Companion } from '../companion/companion.js'
import { type Effect, type Fields, type Input, id, type Operation } from '../companion/operations/operation.js'
import { type Line, lastExchange, type Scene } from '../engine/index.js'
import { phrasesOf } from '../language/index.js'
import type { Ids, States } from './states.js'

export const ERRORS = phrasesOf((words) => words.mcp)

/** Keeps these chats apart from DSH's, in a state that both use. */
export const CHAT_PREFIX = 'mcp:'
/** A client may never end a turn, so one counts as open for only this long. */
const TURN_LASTS = 5 * MINUTE

export const IDS = {
  user_id: about('Any text; "default" is this computer\'s user', verbatim),
  character_id: about('A persona\'s id ("default" is the shipped one), or any other name', verbatim),
}
/** The arguments that stand for an operation's `id`, each named for where the model finds it. */
const ID_ARGUMENTS = { item_id: 'From agenda', memory_id: 'From recall', change_id: 'From changes' }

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

/** The user's message in the one turn that is open, if there is one. */
function linesOfOpenTurn(her: Companion): Line[] {
  const [open, other] = her.state.chats.filter(
    ({ id, owed }) => id.startsWith(CHAT_PREFIX) && owed?.kind === 'reply' && !owed.work,
  )
  const exchange = open && !other ? lastExchange(her.state.memory.journal, her.scene().archive, open.id) : []
  return exchange.slice(-1).filter(({ at }) => elapsed(at, her.scene().at) < TURN_LASTS)
}

interface Offer<Result> {
  readonly description: string
  /** Makes the state, or answers without one. The default refuses, so that a mistyped id starts no stranger. */
  readonly ifNoState?: 'create' | Answer
  readonly idAs?: keyof typeof ID_ARGUMENTS
  /** Without this, the result is the answer. */
  answer?(result: Awaited<Result>, scene: Scene): Answer
}

/** Makes a tool of an operation. Its arguments are the ids that name a state, and then the operation's input. */
export function offer<F extends Fields, Result>(
  name: string,
  { effect, input, run }: Operation<F, Result>,
  { description, ifNoState, idAs, answer = (result) => result as Answer }: Offer<Result>,
): Tool {
  const { id: _, ...fields } = input.fields
  const shape: Shape<unknown> = object({ ...IDS, ...(idAs && { [idAs]: about(ID_ARGUMENTS[idAs], id) }), ...fields })
  return tool({
    name,
    description,
    effect,
    input: shape as Shape<Ids & Record<string, unknown>>,
    async run({ user_id, character_id, [idAs ?? 'id']: id, ...given }, states) {
      const ids = { user_id, character_id }
      if (ifNoState !== 'create' && !(await states.has(ids))) {
        if (!ifNoState) throw new InputError(ERRORS.noState)
        return ifNoState
      }
      const her = await states.companion(ids)
      const caller = { her, by: 'mcp', lines: linesOfOpenTurn(her) } as const
      return answer(await run((idAs ? { id, ...given } : given) as Input<F>, caller), her.scene())
    },
  })
}
