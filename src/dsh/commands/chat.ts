/** Commands about this chat and this moment. */
import * as common from '../../companion/commands/chat.js'
import { type Output, refusal } from '../../companion/commands/command.js'
import { COMMON_COMMANDS } from '../../companion/commands/index.js'
import { headline, section, statusLines } from '../../companion/report.js'
import { leaveChat } from '../../engine/index.js'
import { isRoot } from '../host.js'
import { selfCheck } from '../self-check.js'
import { retry, troubleIn } from '../turn/retry.js'
import type { HostCall } from './call.js'

/** Why she has no part in this chat, and what to do about it. */
function whyAbsent({ runtime, agent, says }: HostCall): string | undefined {
  if (!isRoot(agent)) return says.whyAbsent.subagent
  if (!runtime.inScope(agent)) return says.whyAbsent.outOfScope
  return runtime.isHers(agent) ? undefined : says.whyAbsent.off
}

function refuseIfAbsent(call: HostCall): void {
  const why = whyAbsent(call)
  if (why) throw refusal(call.words.punctuation.field(call.says.absent(call.her.persona.name), why))
}

export function status(call: HostCall): Output {
  const { runtime, home, her, agent, says, remote } = call
  const chat = agent.session.id
  const [absent, work, trouble] = [whyAbsent(call), her.isWork(chat), troubleIn(runtime, chat)]
  const { name, quiet } = her.status()
  const title = absent ? says.absent(name) : work ? says.working(name) : headline(her)
  const problems = [...home.problems, ...(runtime.fault ? [runtime.fault] : [])].map((problem) =>
    remote ? problem.replaceAll(home.stateDir, '…') : problem,
  )
  return [
    title + (problems.length > 0 ? says.problemCount(problems.length) : ''),
    says.thisChat(absent ?? says.chatIs[work ? 'work' : runtime.presence(chat)]),
    ...(trouble ? says.cannotAnswer(runtime.say(trouble.cause)) : []),
    ...statusLines(her),
    quiet && !absent && !work && !trouble && says.toEndWait,
    home.tuning && says.tuningIsOn,
    !remote && says.dataFolder(home.stateDir),
    ...runtime.phone.status(),
    ...selfCheck(runtime),
    ...section(says.problems, problems),
  ]
}

export const reset = (call: HostCall): Promise<Output> =>
  call.runtime.inOrder(call.runtime.live(call.agent), () => common.reset(call))

export async function on(call: HostCall): Promise<Output> {
  const { runtime, home, her, agent, says } = call
  if (!isRoot(agent) || !runtime.inScope(agent)) refuseIfAbsent(call)
  const wasOn = runtime.isHers(agent)
  await home.setOn(agent.session.id, true)
  return says.switchedOn(her.persona.name, wasOn)
}

export async function off({ runtime, home, agent, says }: HostCall): Promise<Output> {
  const chat = runtime.live(agent)
  await home.setOn(chat.id, false)
  // What is owed here is dropped, even a reply that is being written.
  chat.cutReply()
  const dropped = await runtime.inOrder(chat, (her) => her.change((state) => leaveChat(state, chat.id)))
  return says.switchedOff(dropped)
}

/** If the model has failed on this chat's reply, tries it again and says so. */
async function retryIfFailed({ runtime, agent, says }: HostCall): Promise<Output | undefined> {
  const trouble = troubleIn(runtime, agent.session.id)
  if (!trouble) return undefined
  await retry(runtime, agent.session.id)
  return [says.retrying, says.before(runtime.say(trouble.cause))]
}

export async function wake(call: HostCall): Promise<Output> {
  const { runtime, agent } = call
  return (await retryIfFailed(call)) ?? runtime.inOrder(runtime.live(agent), () => common.wake(call))
}

export async function redo(call: HostCall): Promise<Output> {
  const { runtime, her, agent, says } = call
  const chat = runtime.live(agent)
  refuseIfAbsent(call)
  const retrying = await retryIfFailed(call)
  if (retrying) return retrying
  if (runtime.plain) throw refusal(says.cannotRedo.plain)
  if (her.isWork(chat.id)) throw refusal(says.cannotRedo.work)
  if (await runtime.inOrder(chat, () => her.redo(chat.id))) return says.redoing(her.persona.name)
  throw refusal(runtime.presence(chat.id) === 'idle' ? says.cannotRedo.nothing : says.cannotRedo.busy)
}

export async function role(call: HostCall): Promise<Output> {
  const output = await COMMON_COMMANDS.role(call)
  return call.runtime.her === call.her ? output : [...[output].flat(), call.says.startNewChat]
}
