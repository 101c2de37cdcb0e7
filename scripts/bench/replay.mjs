// Plays a recorded chat (`chat.jsonl`) through a companion, at its recorded times.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { open } from '../../src/companion/assemble.ts'
import { recordLine } from '../../src/engine/memory/record.ts'
import { settingsShape } from '../../src/engine/settings.ts'

export const readLines = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

/** The user's messages one by one, and her bubbles of one minute as one reply. */
function turnsIn(folder) {
  const turns = []
  for (const { time, who, text } of readLines(join(folder, 'chat.jsonl'))) {
    const last = turns.at(-1)
    if (who === 'her' && last?.who === 'her' && last.time === time) last.text += `\n${text}`
    else turns.push({ time, at: Date.parse(time), who, text })
  }
  return turns
}

/**
 * `chatOn(date)` names the chat in use. `before(her, turn)` runs before each line, with the clock still at the one
 * before, and `composed(request, turn)` hears of the request for the reply to each of the user's bursts.
 */
export async function replay(folder, { chatOn, before, composed, ...options }) {
  const turns = turnsIn(folder)
  const clock = { now: turns[0].at }
  const settings = settingsShape.parse({ seed: 7, pace: 'instant', glance: false })
  const her = await open({ settings: () => settings, now: () => clock.now, ...options })
  let owed
  for (const [index, turn] of turns.entries()) {
    await before?.(her, turn, clock)
    clock.now = Math.max(clock.now + 1000, turn.at)
    const chat = chatOn?.(turn.time.slice(0, 10)) ?? 'default'
    if (turn.who === 'user') {
      owed = await her.receive(turn.text, { chat, oneShot: true })
      if (turns[index + 1]?.who !== 'user') await composed?.(await her.compose(owed.id), turn)
    } else if (owed) {
      await her.compose(owed.id)
      await her.sendAsIs(owed.id, turn.text)
      owed = undefined
    } else {
      // She texted first, for reasons that a replay does not have.
      const spoken = { who: 'her', chat, text: turn.text }
      await her.change((state, scene) => ({ state: { ...state, memory: recordLine(state.memory, spoken, scene) } }))
    }
  }
  return { her, clock }
}
