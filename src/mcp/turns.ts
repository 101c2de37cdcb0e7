/** The tools for a whole turn, in which the engine keeps the score and the model only finds the words. */
import { hash } from '../base/random.js'
import { about, object, optional, orElse, text, verbatim } from '../base/shape.js'
import type { Companion } from '../companion/companion.js'
import { findOwed, helpNotices, reflectionDueAt } from '../engine/index.js'
import { companionTool, IDS, type Tool } from './tool.js'

/** Keeps these chats apart from DSH's, in a state that both use. */
export const CHAT_PREFIX = 'mcp:'

const TURN_OVER = { bubbles: [], notices: [], stale: true }

const digest = (section: string): string => hash(section).toString(36)

function isReflectionDue(companion: Companion): boolean {
  const scene = companion.scene()
  return scene.settings.reflect && (reflectionDueAt(companion.state, scene) ?? Infinity) <= scene.at
}

const begin = companionTool({
  name: 'begin_turn',
  description:
    "Gives the character the user's message, word for word. Show the user any `notices` as they are, outside the role. " +
    'Write her reply as `persona`, `standing` and `cue` say, and pass it to end_turn before showing it. ' +
    'With `reflect`, call reflect once that is done. If a notice says that a request was not stored, store it with ' +
    "a tool, and go by that tool's answer in place of the notice and of what the cue says of it.",
  effect: 'writes',
  input: object({
    ...IDS,
    message: verbatim,
    seen: about(
      "This conversation's last `seen`, so that persona and standing come only when changed. Omit if you no longer have them",
      optional(text(100)),
    ),
    chat_id: about('Tells apart conversations that run at the same time', orElse(text(200), '')),
  }),
  ifNoState: 'create',
  async run({ message, seen, chat_id }, companion) {
    const chat = CHAT_PREFIX + chat_id
    // The caller answered its last turn even if it never called end_turn, so that reply is no longer owed.
    await companion.stop(chat)
    // Asked before this message, which would make the last conversation look unfinished.
    const reflect = isReflectionDue(companion)
    if (!seen) await companion.compacted(chat)
    const { id, notices, persona, standing, cue, work } = await companion.startTurn(message, { chat })
    const [knownPersona, knownStanding] = seen?.split('-') ?? []
    return {
      turn_id: id,
      notices,
      ...(digest(persona) !== knownPersona && { persona }),
      ...(digest(standing) !== knownStanding && { standing }),
      cue,
      work,
      ...(reflect && { reflect }),
      seen: `${digest(persona)}-${digest(standing)}`,
    }
  },
})

const end = companionTool({
  name: 'end_turn',
  description:
    'Takes her reply, with any <note>. Show the user `bubbles`, one a line, and any `notices`. ' +
    'With `retry`, the reply is not shown: write it again as it says, and call again. `stale`: this turn is over.',
  effect: 'writes',
  input: object({ ...IDS, turn_id: text(100, 1), reply: verbatim }),
  ifNoState: TURN_OVER,
  async run({ turn_id, reply }, companion) {
    const found = findOwed(companion.state.chats, turn_id)
    // Ids are plain numbers, and a wrong one must not take a reply that DSH owes.
    if (!found?.chat.id.startsWith(CHAT_PREFIX)) return TURN_OVER
    const { notices = [], ...verdict } = await companion.replied(turn_id, reply)
    // The help line comes again beside the words that the user will be shown.
    const help = verdict.retry ? [] : helpNotices(found.owed.signals, companion.scene())
    return { ...verdict, notices: [...new Set([...help, ...notices])] }
  },
})

export const TURN_TOOLS: readonly Tool[] = [begin, end]
