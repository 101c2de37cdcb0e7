// Plays the scenes as a host would, and keeps everything that the model wrote.
import { MINUTE } from '../../src/base/time.ts'
import { open } from '../../src/companion/assemble.ts'
import { readSettings } from '../../src/engine/settings.ts'
import { reply } from './reply.mjs'
import { SCENES } from './scenes.mjs'

/** `ask` takes chat messages and gives the model's text. Each scene is a chat of its own. */
export async function playScenes({ ask, persona, seed, onScene }) {
  let now = SCENES[0].at
  const { settings } = readSettings({ seed })
  const her = await open({ settings: () => settings, persona, now: () => now })
  const turns = []

  async function answer({ id, dueAt }, history, about) {
    now = Math.max(now, dueAt)
    const made = await reply(her, id, history, ask)
    if (made) turns.push({ ...about, ...made })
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
