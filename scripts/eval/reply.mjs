// One reply, and her side calls, made as a host makes them.
import { findOwed } from '../../src/engine/turn/chats.ts'
import { renderBubbles } from '../../src/text/tidy/render.ts'

/** `ask` takes chat messages and gives the model's text. Adds to `history`, and gives all that went into the reply. */
export async function reply(her, id, history, ask) {
  const { persona, standing, cue, stale, kind } = await her.compose(id)
  if (stale) return undefined
  const { signals, draft } = findOwed(her.state.chats, id).owed
  history.push({ role: 'user', content: cue })
  const messages = [{ role: 'system', content: `${persona}\n\n${standing}` }, ...history]
  const raw = await ask(messages)
  const first = await her.replied(id, raw)
  const rejected = raw.trim() ? [{ role: 'assistant', content: raw }] : []
  const again = first.retry && (await ask([...messages, ...rejected, { role: 'user', content: first.retry }]))
  const { bubbles } = first.retry ? await her.replied(id, again) : first
  if (bubbles.length > 0) history.push({ role: 'assistant', content: renderBubbles(bubbles) })
  return { kind, signals, plan: draft.plan, cue, raw, retry: first.retry, bubbles }
}

/**
 * Lends her the model for side calls. She shrugs off one that fails, but a run whose key has been refused must stop, to
 * be resumed: so await `heed`, which gives the answers since it was last called.
 */
export function sideModel(ask, model) {
  const calls = []
  return {
    call({ purpose, system, messages, maxTokens, signal }) {
      calls.push(
        ask({ model, purpose, messages: [{ role: 'system', content: system }, ...messages], maxTokens, signal }),
      )
      return calls.at(-1)
    },
    heed: () => Promise.all(calls.splice(0)),
  }
}
