/** The DSH plugin. It exports no `Config` schema, as one bad value would then stop the whole host from booting. */
import { openHome } from './companion/home.js'
import { registerCommands } from './dsh/commands/index.js'
import { safely, shielded, warn } from './dsh/faults.js'
import { type Agent, type HostContext, type HostMessage, isHuman } from './dsh/host.js'
import { hostModel, hostSearch } from './dsh/model.js'
import { registerPreset } from './dsh/preset.js'
import { registerPrompt } from './dsh/prompt.js'
import { registerRpc } from './dsh/rpc/index.js'
import { Runtime } from './dsh/runtime.js'
import { registerSelfCheck } from './dsh/self-check.js'
import { registerTools } from './dsh/tools.js'
import { registerQueuedCrises } from './dsh/turn/care.js'
import { registerDelivery } from './dsh/turn/delivery.js'
import { registerLostReply } from './dsh/turn/lost-reply.js'
import { registerOutcomes } from './dsh/turn/outcomes.js'
import { registerSteps } from './dsh/turn/steps.js'
import { registerStream } from './dsh/turn/stream.js'
import { excludeFromUpload } from './dsh/upload.js'
import { registerWindow } from './dsh/window/index.js'
import { phoneEndpoints } from './dsh-phone/endpoints.js'
import { registerPhone } from './dsh-phone/index.js'
import { phrase } from './language/index.js'
import { whyOf } from './store/disk.js'

export const name = 'mianmian'
export const inject = ['systemPrompt']

/** Listeners on one event run in this order, but for those that prepend themselves. */
const PARTS = [
  registerSelfCheck,
  registerWindow,
  registerPrompt,
  registerSteps,
  registerStream,
  registerDelivery,
  registerOutcomes,
  registerQueuedCrises,
  registerLostReply,
  registerPreset,
  registerCommands,
  registerTools,
  (runtime: Runtime) => registerRpc(runtime, phoneEndpoints),
  registerPhone,
]

/** Never rejects: the host must boot, with her or without. */
export async function apply(host: HostContext, config?: unknown): Promise<void> {
  const ctx = shielded(host)
  let runtime: Runtime | undefined

  // Opening her files takes a moment. A turn that starts meanwhile is held, so that its first message finds her there.
  const early: { agent: Agent; message: HostMessage }[] = []
  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (!isHuman(message)) return
    if (runtime) runtime.live(agent).claim(message)
    else early.push({ agent, message })
  })
  const stopHolding = ctx.on('system-prompt/assemble', async (_, context, next) => {
    await ready
    // This assembly was gathered before her sections were registered.
    return runtime ? ctx.systemPrompt.assemble(context) : next()
  })

  async function open(): Promise<void> {
    const home = await openHome(config, { warn, model: hostModel(ctx), search: hostSearch(ctx) })
    if (ctx.fiber.uid === null) return home.close()
    const opened = new Runtime(ctx, home)
    runtime = opened
    for (const { agent, message } of early.splice(0)) opened.live(agent).claim(message)
    for (const register of PARTS) safely(() => register(opened))
  }
  const warnInEveryLanguage = (error: unknown): void =>
    warn(Object.values(phrase(({ dsh }, language) => dsh.couldNotStart(whyOf(error)[language]))).join(' '))
  const ready = open().catch(warnInEveryLanguage).finally(stopHolding)

  excludeFromUpload(ctx, ready, () => runtime)
  ctx.effect(() => () => ready.then(() => runtime?.close()))
  await ready
}
