/** `/mianmian-tune`, which offers the model the tools that change her emotions. */
import { choose, type Output } from '../../companion/commands/command.js'
import { emotionsAt } from '../../engine/index.js'
import { takenTools } from '../tools.js'
import type { HostCall } from './call.js'

export async function tune(call: HostCall): Promise<Output> {
  const { runtime, home, her, input, words, says } = call
  if (input) await home.setTuning(choose(call, input, 'switch') === 'on')
  const levels = emotionsAt(her.state.emotions, her.scene())
  const each = levels.map(({ key, zh, value }) => says.emotion(zh, key, Math.round(value)))
  const emotions = says.emotions(words.punctuation.series(each))
  if (!home.tuning) return says.tuningOff(emotions)
  return says.tuningOn(emotions, `persona/${her.persona.id}.emotions.json`, home.settings.offline, takenTools(runtime))
}
