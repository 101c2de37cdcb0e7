// Plays the scenes as a host would, and keeps everything that the model wrote.
import { MINUTE } from '../../src/base/time.ts'
import { open } from '../../src/companion/assemble.ts'
import { readSettings } from '../../src/engine/settings.ts'
import { reply, sideModel } from './reply.mjs'
import { SCENES } from './scenes.mjs'

/** Each scene is a chat of its own. `readings` are the model's answers when it was asked to read a message. */
export async function playScenes({ ask, model, persona, seed, onScene }) {
  let now = SCENES[0].at
  const { settings } = readSettings({ seed })
  const sides = sideModel(ask, model)
  const her = await open({ settings: () => settings, persona, now: () => now, model: sides.call })
  const readings = []
  const turns = []

  async function answer({ id, dueAt }, history, about) {
    now = Math.max(now, dueAt)
    const made = await reply(her, id, history, (messages) => ask({ model, purpose: 'reply', messages }))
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
        readings.push(...(await sides.heed()))
        if (receipt.action === 'reply') await answer(receipt, history, { scene: name, said })
      }
      for (const debt of her.owed()) await answer(debt, history, { scene: name })
    }
    return { name: her.persona.name, turns, readings }
  } finally {
    await her.close()
  }
}
