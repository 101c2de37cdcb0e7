/** What the commands about one chat do in any host. */
import type { Call, Output } from './command.js'

export async function reset({ her, chat, says }: Call): Promise<Output> {
  const wasWork = her.isWork(chat)
  await her.dispatch({ type: 'anchor', chat })
  return says.reset(her.persona.name, wasWork)
}

export async function wake({ her, says }: Call): Promise<Output> {
  const { name, quiet } = her.status()
  await her.wake()
  const willAnswer = her.owed().some(({ dueAt }) => dueAt <= her.scene().at)
  return quiet || willAnswer ? [says.woken(name, willAnswer), quiet && says.before(quiet.why)] : says.hereAlready(name)
}
