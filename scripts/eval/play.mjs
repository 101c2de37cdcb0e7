// Plays the scenes as a host would, and keeps everything that the model wrote.
import { MINUTE } from '../../src/base/time.ts'
import { open } from '../../src/companion/assemble.ts'
import { readSettings } from '../../src/engine/settings.ts'
import { findOwed } from '../../src/engine/turn/records.ts'
import { renderBubbles } from '../../src/text/tidy/index.ts'
import { SCENES } from './scenes.mjs'

/** `ask` takes chat messages and gives the model's text. Each scene is a chat of its own. */
export async function playScenes({ ask, persona, seed, onScene }) {
  let now = SCENES[0].at
  const { settings } = readSettings({ seed })
  const her = await open({ settings: () => settings, persona, now: () => now })
  const turns = []

  async function answer({ id, dueAt }, history, about) {
    now = Math.max(now, dueAt)
    const { persona: prose, standing, cue, stale } = await her.compose(id)
    if (stale) return
    const { signals, draft } = findOwed(her.state.chats, id).owed
    history.push({ role: 'user', content: cue })
    const messages = [{ role: 'system', content: `${prose}\n\n${standing}` }, ...history]
    const raw = await ask(messages)
    const first = await her.replied(id, raw)
    const again =
      first.retry &&
      (await ask([...messages, { role: 'assistant', content: raw }, { role: 'user', content: first.retry }]))
    const { bubbles } = first.retry ? await her.replied(id, again) : first
    history.push({ role: 'assistant', content: renderBubbles(bubbles) })
    turns.push({ ...about, signals, plan: draft.plan, cue, raw, retry: first.retry, bubbles })
  }

  try {
    for (const { name, at, lines } of SCENES) {
      onScene(name)
      now = Math.max(now, at)
      const history = []
      for (const said of lines) {
        now += MINUTE
        history.push({ role: 'user', content: said })
        const receipt = await her.receive(said, { chat: name })
        if (receipt.action === 'reply') await answer(receipt, history, { scene: name, said })
      }
      for (const debt of her.owed()) await answer(debt, history, { scene: name })
    }
    return { name: her.persona.name, turns }
  } finally {
    await her.close()
  }
}
