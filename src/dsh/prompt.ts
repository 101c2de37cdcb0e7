/** The two prompt sections. Their text goes through variables, whose values the host does not scan for `{{…}}`. */
import { isCommandText } from '../companion/commands/spelling.js'
import { safely } from './faults.js'
import { type Agent, textOf } from './host.js'
import type { Runtime } from './runtime.js'
import { hear, incoming } from './turn/hearing.js'

export const SECTION_PREFIX = 'mianmian:'
/** Just after the host's own persona, and before its guidance on tools. */
const ORDER = 50

type Variables = Record<'mianmian_persona' | 'mianmian_runtime', string>
const NONE: Variables = { mianmian_persona: '', mianmian_runtime: '' }

/** Only reads: the host asks at every step, and for diagnostics. */
function variables(runtime: Runtime, agent: Agent | undefined): Variables {
  return safely(() => {
    if (!agent || !runtime.isHers(agent)) return NONE
    const { her } = runtime
    const chat = runtime.live(agent)
    // The host assembles a step's prompt before she has heard its messages, and a task among them gets no dossier.
    const next = chat.unheard.at(-1)
    const { persona, standing } = her.sections(chat.id, next && her.preview(...incoming(runtime, chat, next)))
    runtime.seams.note('prompt', 'worked')
    const cue = runtime.plain ? chat.plainCue : ''
    return { mianmian_persona: persona, mianmian_runtime: cue ? `${standing}\n\n${cue}` : standing }
  }, NONE)
}

/** Says whether there was anything new to hear, and so a new `plainCue`. */
async function hearPlainly(runtime: Runtime, agent: Agent): Promise<boolean> {
  if (!runtime.plain || !safely(() => runtime.isHers(agent))) return false
  const chat = runtime.live(agent)
  const messages = chat.unheard.splice(0).filter((message) => !isCommandText(textOf(message)))
  if (messages.length === 0) return false
  const reply = await hear(runtime, chat, messages).saved
  chat.plainCue = reply?.cue ?? ''
  if (reply) chat.answer(reply)
  return true
}

export function registerPrompt(runtime: Runtime): void {
  const { ctx } = runtime
  for (const [index, part] of (['persona', 'runtime'] as const).entries()) {
    const variable = `mianmian_${part}` as const
    ctx.systemPrompt.variable(variable, ({ agent }) => variables(runtime, agent)[variable])
    ctx.systemPrompt.section({ name: SECTION_PREFIX + part, order: ORDER + index, text: `{{${variable}}}` })
  }

  // With `delivery: plain` the prompt is the cue's only way in, so a message is heard before the prompt is final.
  ctx.on('system-prompt/assemble', async (_, { agent }, next) => {
    const assembly = await next()
    if (!agent || !(await hearPlainly(runtime, agent))) return assembly
    return { ...assembly, variables: { ...assembly.variables, ...variables(runtime, agent) } }
  })
}
