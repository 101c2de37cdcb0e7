/** The offline voice: a reply put together from the persona's own lines and the plan, with no model. */
import { dice, hash } from '../../base/random.js'
import { list, table, text } from '../../base/shape.js'
import type { Owed } from '../chats.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'

export const linesShape = table(list(text(120, 1), 200))

export function speak(state: State, owed: Owed, scene: Scene): string {
  const plan = owed.draft?.plan
  const lines = [...owed.signals, plan?.roll.tone].flatMap((key) => scene.persona.lines[key ?? ''] ?? [])
  const line = dice(hash(state.seed, owed.id, owed.rejected ? 1 : 0)).pick(lines) ?? '嗯，我在听'
  return [plan?.back, line, plan?.share?.says, plan?.leave?.why].filter(Boolean).join('\n')
}
