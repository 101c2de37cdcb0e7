/** The three tools that tune her emotions. They exist only while tuning is on, so that other turns do not pay for them. */

import { InputError, type Shape } from '../base/shape.js'
import type { Companion } from '../companion/companion.js'
import {
  distill,
  distillShape,
  type EmotionDefs,
  editAxis,
  editAxisShape,
  emotionsAt,
  nudgeEmotion,
  nudgeShape,
  setEmotions,
} from '../engine/index.js'
import { fill } from '../language/phrase.js'
import { whyOf } from '../store/disk.js'
import { quote } from '../text/quote.js'
import type { Agent } from './host.js'
import { perChat } from './per-chat.js'
import { isPhoneChat } from './phone-chat-id.js'
import type { Runtime } from './runtime.js'
import { TOOL_WORDS, type ToolWords } from './tool-words.js'

interface Tool {
  readonly name: string
  readonly shape: Shape<unknown>
  describe(words: ToolWords, defs: EmotionDefs): string
  /** Gives what the model is told. What it throws is told as the call's error, for the model to put right. */
  run(her: Companion, args: unknown, words: ToolWords): Promise<string>
}

/** The host reads `{{x}}` in a description as a variable, and fails the turn. */
const axesIn = ({ axes }: EmotionDefs, words: ToolWords): string =>
  axes.map(({ key, zh }) => `${key}（${quote(zh).replace(/[{}]/g, '')}）`).join(words.separator) || words.none

/** Starts from the file as it is now, and never writes over a hand edit that cannot be read. */
export async function redefine(her: Companion, edit: (defs: EmotionDefs) => EmotionDefs): Promise<EmotionDefs> {
  await her.source.reload()
  const broken = her.source.problems.find((problem) => /\.emotions\.json/i.test(problem))
  if (broken)
    throw new InputError(
      fill({ zh: '没有保存，请先改好这个文件：%s', en: 'Not saved. This file needs fixing first: %s' }, broken),
    )
  await her.source.saveEmotions(edit(her.persona.emotions))
  return her.persona.emotions
}

const TOOLS: readonly Tool[] = [
  {
    name: 'emotion',
    shape: nudgeShape,
    describe: (words, defs) => words.nudge(axesIn(defs, words)),
    async run(her, args, words) {
      await her.change((state, scene) => {
        const emotions = nudgeEmotion(state.emotions, args, state.turn, scene)
        return { state: { ...state, emotions }, result: undefined }
      })
      const levels = emotionsAt(her.state.emotions, her.scene()).map(({ key, value }) => `${key} ${Math.round(value)}`)
      return words.nudged(levels)
    },
  },
  {
    name: 'emotion_axis',
    shape: editAxisShape,
    describe: (words) => words.axis,
    async run(her, args, words) {
      const { key, value, remove } = editAxisShape.parse(args)
      const defs = await redefine(her, (known) => editAxis(known, args))
      if (value !== undefined && !remove) {
        await her.change((state, scene) => {
          const emotions = setEmotions(state.emotions, { [key]: value }, scene)
          return { state: { ...state, emotions }, result: undefined }
        })
      }
      return words.axisEdited(key, Boolean(remove), axesIn(defs, words))
    },
  },
  {
    name: 'emotion_distill',
    shape: distillShape,
    describe: (words) => words.distill,
    async run(her, args, words) {
      const { rules, links, events, combos } = await redefine(her, (known) => distill(known, args))
      const lists = Object.entries({ rules, links, events, combos })
      return words.distilled(lists.map(([name, list]) => `${name} ${list.length}`))
    },
  },
]

function definition(runtime: Runtime, { name, shape, describe, run }: Tool): object {
  const { home } = runtime
  const words = (): ToolWords => TOOL_WORDS[home.companion.persona.language]
  return {
    name,
    get description() {
      return describe(words(), home.companion.persona.emotions)
    },
    // The host refuses a schema that holds `undefined`.
    parameters: JSON.parse(JSON.stringify(shape.schema)),
    output: { schema: { type: 'string' }, render: (_: unknown, text: string) => [{ type: 'text', text }] },
    async execute(args: unknown, { agent }: { agent?: Agent }): Promise<string> {
      if (!agent || !home.tuning || !runtime.isHers(agent)) throw new Error(words().notHere)
      try {
        return await runtime.inOrder(runtime.live(agent), () => run(home.companion, args, words()))
      } catch (cause) {
        throw new Error(whyOf(cause)[home.companion.persona.language], { cause })
      }
    },
  }
}

/** The names among ours that another plugin has registered. That plugin keeps them. */
export function takenTools(runtime: Runtime): string[] {
  // A later host throws here when it has no registry.
  const isTaken = (name: string): boolean => runtime.safely(() => !!runtime.ctx.get('tools')?.get(name), false)
  return TOOLS.map(({ name }) => name).filter(isTaken)
}

export function registerTools(runtime: Runtime): void {
  const { ctx, home, ownTools } = runtime
  const keep = perChat(runtime)
  for (const { name } of TOOLS) ownTools.add(name)

  // On the chat's own layer, where no other chat sees them on any host. A claim precedes every prompt.
  ctx.on('agent/inbox/claimed', ({ agent }) => {
    const taken = takenTools(runtime)
    for (const tool of TOOLS) {
      const free = !taken.includes(tool.name)
      // Also while tuning is off: an earlier call in a chat's log must not make that chat work.
      if (free) ownTools.add(tool.name)
      else ownTools.delete(tool.name)
      const wanted = free && home.tuning && runtime.isHers(agent) && !isPhoneChat(agent.session.id)
      keep(agent, tool.name, wanted, () => agent.ctx.get('tools')?.register(definition(runtime, tool)))
    }
  })
}
