/** Commands about this chat and this moment. */
import { headline, section, statusLines } from '../../companion/report.js'
import { leaveChat } from '../../engine/index.js'
import { isRoot } from '../host.js'
import { selfCheck } from '../self-check.js'
import { retry, troubleIn } from '../turn/retry.js'
import { type Call, type Output, refusal } from './command.js'

/** Why she has no part in this chat, and what to do about it. */
function whyAbsent({ runtime, agent, says }: Call): string | undefined {
  if (!isRoot(agent)) return says.whyAbsent.subagent
  if (!runtime.inScope(agent)) return says.whyAbsent.outOfScope
  return runtime.isHers(agent) ? undefined : says.whyAbsent.off
}

function refuseIfAbsent(call: Call): void {
  const why = whyAbsent(call)
  if (why) throw refusal(call.words.punctuation.field(call.says.absent(call.her.persona.name), why))
}

export function status(call: Call): Output {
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
    ...runtime.phoneStatus(),
    ...selfCheck(runtime),
    ...section(says.problems, problems),
  ]
}

export async function reset({ runtime, her, agent, says }: Call): Promise<Output> {
  const chat = runtime.live(agent)
  const wasWork = her.isWork(chat.id)
  await runtime.inOrder(chat, () => her.dispatch({ type: 'anchor', chat: chat.id }))
  return says.reset(her.persona.name, wasWork)
}

export async function on(call: Call): Promise<Output> {
  const { runtime, home, her, agent, says } = call
  if (!isRoot(agent) || !runtime.inScope(agent)) refuseIfAbsent(call)
  const wasOn = runtime.isHers(agent)
  await home.setOn(agent.session.id, true)
  return says.switchedOn(her.persona.name, wasOn)
}

export async function off({ runtime, home, agent, says }: Call): Promise<Output> {
  const chat = runtime.live(agent)
  await home.setOn(chat.id, false)
  // What is owed here is dropped, even a reply that is being written.
  chat.cutReply()
  const dropped = await runtime.inOrder(chat, (her) => her.change((state) => leaveChat(state, chat.id)))
  return says.switchedOff(dropped)
}

/** If the model has failed on this chat's reply, tries it again and says so. */
async function retryIfFailed({ runtime, agent, says }: Call): Promise<Output | undefined> {
  const trouble = troubleIn(runtime, agent.session.id)
  if (!trouble) return undefined
  await retry(runtime, agent.session.id)
  return [says.retrying, says.before(runtime.say(trouble.cause))]
}

export async function wake(call: Call): Promise<Output> {
  const { runtime, her, agent, says } = call
  const retrying = await retryIfFailed(call)
  if (retrying) return retrying
  return runtime.inOrder(runtime.live(agent), async () => {
    const { name, quiet } = her.status()
    await her.wake()
    const willAnswer = her.owed().some(({ dueAt }) => dueAt <= her.scene().at)
    return quiet || willAnswer
      ? [says.woken(name, willAnswer), quiet && says.before(quiet.why)]
      : says.hereAlready(name)
  })
}

export async function redo(call: Call): Promise<Output> {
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
