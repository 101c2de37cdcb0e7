/** The three tools that tune her emotions. They exist only while tuning is on, so that other turns do not pay for them. */

import type { Companion } from '../companion/companion.js'
import { operations } from '../companion/operations/index.js'
import type { Fields, Input, Operation } from '../companion/operations/operation.js'
import type { EmotionDefs } from '../engine/index.js'
import { WORDS, type Words } from '../language/index.js'
import { whyOf } from '../store/disk.js'
import { quote } from '../text/quote.js'
import { safely } from './faults.js'
import type { Agent } from './host.js'
import { perChat } from './per-chat.js'
import type { Runtime } from './runtime.js'

/** In the character's language, as the model reads it. */
type Says = Words['tuning']

/** The host reads `{{x}}` in a description as a variable, and fails the turn. */
const axesText = ({ axes }: EmotionDefs, says: Says): string =>
  says.axes(axes.map(({ key, zh }) => ({ key, name: quote(zh).replace(/[{}]/g, '') })))

/** `describe` and `answer` word the operation for the model. */
const tool = <F extends Fields, Result>(
  { input, run }: Operation<F, Promise<Result>>,
  describe: (says: Says, defs: EmotionDefs) => string,
  answer: (says: Says, result: Result, input: Input<F>) => string,
) => ({
  schema: input.schema,
  describe,
  async call(args: unknown, her: Companion, says: Says): Promise<string> {
    const given = input.parse(args)
    // Emotions have no log of changes, so `by` is not recorded.
    return answer(says, await run(given, { her, by: 'command' }), given)
  },
})

const TOOLS = {
  emotion: tool(
    operations.nudgeEmotion,
    (says, defs) => says.nudge(axesText(defs, says)),
    (says, levels) => says.nudged(levels.map(({ key, value }) => `${key} ${Math.round(value)}`)),
  ),
  emotion_axis: tool(
    operations.tuneAxis,
    (says) => says.axis,
    (says, defs, { key, remove = false }) => says.axisEdited(key, remove, axesText(defs, says)),
  ),
  emotion_distill: tool(
    operations.distillEmotions,
    (says) => says.distill,
    (says, defs) =>
      says.distilled((['rules', 'links', 'events', 'combos'] as const).map((part) => `${part} ${defs[part].length}`)),
  ),
}

/** What `execute` throws is shown to the model, for it to put right. */
function definition(runtime: Runtime, name: string, { schema, describe, call }: ReturnType<typeof tool>): object {
  const says = (): Says => WORDS[runtime.her.persona.language].tuning
  return {
    name,
    get description() {
      return describe(says(), runtime.her.persona.emotions)
    },
    // The host refuses a schema that holds `undefined`.
    parameters: JSON.parse(JSON.stringify(schema)),
    output: { schema: { type: 'string' }, render: (_: unknown, text: string) => [{ type: 'text', text }] },
    async execute(args: unknown, { agent }: { agent?: Agent }): Promise<string> {
      if (!agent || !runtime.home.tuning || !runtime.isHers(agent)) throw new Error(says().notHere)
      try {
        return await runtime.inOrder(runtime.live(agent), (her) => call(args, her, says()))
      } catch (cause) {
        throw new Error(whyOf(cause)[runtime.her.persona.language], { cause })
      }
    },
  }
}

/** The names among ours that another plugin has registered. That plugin keeps them. */
export function takenTools(runtime: Runtime): string[] {
  // A later host throws here when it has no registry.
  const isTaken = (name: string): boolean => safely(() => !!runtime.ctx.get('tools')?.get(name), false)
  return Object.keys(TOOLS).filter(isTaken)
}

export function registerTools(runtime: Runtime): void {
  const { ctx, home, ownTools } = runtime
  const keep = perChat(runtime)
  for (const name of Object.keys(TOOLS)) ownTools.add(name)

  // Registered on the chat's own layer, which no other chat sees. This event comes before every prompt.
  ctx.on('agent/inbox/claimed', ({ agent }) => {
    const taken = takenTools(runtime)
    for (const [name, each] of Object.entries(TOOLS)) {
      const free = !taken.includes(name)
      // Also while tuning is off: an earlier call in a chat's log must not make that chat work.
      if (free) ownTools.add(name)
      else ownTools.delete(name)
      const wanted = free && home.tuning && runtime.isHers(agent)
      keep(agent, name, wanted, () => agent.ctx.get('tools')?.register(definition(runtime, name, each)))
    }
  })
}
