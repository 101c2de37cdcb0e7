/** The three tools that tune her emotions. They exist only while tuning is on, so that other turns do not pay for them. */
import { InputError, type JsonSchema, type Shape } from '../base/shape.js'
import type { Companion } from '../companion/writer.js'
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
import { isPhoneChat } from '../phone/chat-id.js'
import { quote } from '../text/quote.js'
import type { Agent } from './host.js'
import { perChat } from './per-chat.js'
import type { Runtime } from './runtime.js'

interface ToolDefinition {
  readonly name: string
  readonly description: string
  readonly parameters: JsonSchema
  readonly output: { schema: JsonSchema; render(args: unknown, value: string): { type: 'text'; text: string }[] }
  execute(args: unknown, call: { agent?: Agent }): Promise<string>
}

interface Tool {
  readonly name: string
  readonly shape: Shape<unknown>
  describe(defs: EmotionDefs): string
  /** Gives what the model is told. What it throws is told as the call's error, for the model to put right. */
  run(her: Companion, args: unknown): Promise<string>
}

/** The host reads `{{x}}` in a description as a variable, and fails the turn. */
const axesIn = ({ axes }: EmotionDefs): string =>
  axes.map(({ key, zh }) => `${key}（${quote(zh).replace(/[{}]/g, '')}）`).join('、') || '无'

/** Starts from the file as it is now, and never writes over a hand edit that cannot be read. */
export async function redefine(her: Companion, edit: (defs: EmotionDefs) => EmotionDefs): Promise<EmotionDefs> {
  await her.source.reload()
  const broken = her.source.problems.find((problem) => /\.emotions\.json/i.test(problem))
  if (broken) throw new InputError(`没有保存，请对方先改好这个文件：${broken}`)
  await her.source.saveEmotions(edit(her.persona.emotions))
  return her.persona.emotions
}

const TOOLS: readonly Tool[] = [
  {
    name: 'emotion',
    shape: nudgeShape,
    describe: (defs) => `让你的一种情绪此刻升降。只在对方要求，或规则没接住明显的变化时用。现有的轴：${axesIn(defs)}`,
    async run(her, args) {
      await her.change((state, scene) => {
        const emotions = nudgeEmotion(state.emotions, args, state.turn, scene)
        return { state: { ...state, emotions }, result: undefined }
      })
      const levels = emotionsAt(her.state.emotions, her.scene()).map(({ key, value }) => `${key} ${Math.round(value)}`)
      return `现在：${levels.join('，')}。别把数字说出来`
    },
  },
  {
    name: 'emotion_axis',
    shape: editAxisShape,
    describe: () =>
      '对方想给你加、改或删一种情绪时用。改的时候只写要改的项。情绪从0到100，到30才显出来；想让它慢慢消退就写decay。stages和tags用简短的中文',
    async run(her, args) {
      const { key, value, remove } = editAxisShape.parse(args)
      const defs = await redefine(her, (known) => editAxis(known, args))
      if (value !== undefined && !remove) {
        await her.change((state, scene) => {
          const emotions = setEmotions(state.emotions, { [key]: value }, scene)
          return { state: { ...state, emotions }, result: undefined }
        })
      }
      return `已${remove ? '删除' : '保存'} ${key}，下一轮生效。现有的轴：${axesIn(defs)}`
    },
  },
  {
    name: 'emotion_distill',
    shape: distillShape,
    describe: () =>
      '保存情绪规则，对方要求时才用。要从聊天里总结时：回看对方的哪些话牵动了你的哪种情绪，取会再出现的短词，近义的用|连成一条pattern，delta一般5到20，一次三到八条。缺的轴先用emotion_axis建。对方没说清空就别用replace。存好后用你的口气说一句改了什么',
    async run(her, args) {
      const { rules, links, events, combos } = await redefine(her, (known) => distill(known, args))
      return `已保存，下一轮生效。现有 rules ${rules.length}、links ${links.length}、events ${events.length}、combos ${combos.length}`
    },
  },
]

function definition(runtime: Runtime, { name, shape, describe, run }: Tool): ToolDefinition {
  const { home } = runtime
  return {
    name,
    get description() {
      return describe(home.companion.persona.emotions)
    },
    // The host refuses a schema that holds `undefined`.
    parameters: JSON.parse(JSON.stringify(shape.schema)),
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    async execute(args, { agent }) {
      if (!agent || !home.tuning || !runtime.isHers(agent)) throw new InputError('这个会话里不能用这个工具')
      return runtime.inOrder(runtime.live(agent), () => run(home.companion, args))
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
