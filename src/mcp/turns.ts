/** The tools for a whole turn, in which the engine keeps the score and the model only finds the words. */
import { hash } from '../base/random.js'
import { about, optional, orElse, text, verbatim } from '../base/shape.js'
import type { Companion } from '../companion/companion.js'
import { writes } from '../companion/operations/operation.js'
import { findOwed, helpNotices, reflectionDueAt } from '../engine/index.js'
import { CHAT_PREFIX, offer, type Tool } from './tool.js'

const TURN_OVER = { bubbles: [], notices: [], stale: true }

const digest = (section: string): string => hash(section).toString(36)

function isReflectionDue(her: Companion): boolean {
  const scene = her.scene()
  return scene.settings.reflect && (reflectionDueAt(her.state, scene) ?? Infinity) <= scene.at
}

const beginTurn = writes(
  {
    message: verbatim,
    seen: about(
      "This conversation's last `seen`, so that persona and standing come only when changed. Omit if you no longer have them",
      optional(text(100)),
    ),
    chat_id: about('Tells apart conversations that run at the same time', orElse(text(200), '')),
  },
  async ({ message, seen, chat_id }, { her }) => {
    const chat = CHAT_PREFIX + chat_id
    // The caller answered its last turn even if it never called end_turn, so that reply is no longer owed.
    await her.stop(chat)
    // Asked before this message, which would make the last conversation look unfinished.
    const reflect = isReflectionDue(her)
    if (!seen) await her.compacted(chat)
    const { id, notices, persona, standing, cue, work } = await her.startTurn(message, { chat })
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
)

const endTurn = writes({ turn_id: text(100, 1), reply: verbatim }, async ({ turn_id, reply }, { her }) => {
  const found = findOwed(her.state.chats, turn_id)
  // Ids are plain numbers, and a wrong one must not take a reply that DSH owes.
  if (!found?.chat.id.startsWith(CHAT_PREFIX)) return TURN_OVER
  const { notices = [], ...verdict } = await her.replied(turn_id, reply)
  // The help line comes again beside the words that the user will be shown.
  const help = verdict.retry ? [] : helpNotices(found.owed.signals, her.scene())
  return { ...verdict, notices: [...new Set([...help, ...notices])] }
})

export const TURN_TOOLS: readonly Tool[] = [
  offer('begin_turn', beginTurn, {
    description:
      "Gives the character the user's message, word for word. Show the user any `notices` as they are, outside the role. " +
      'Write her reply as `persona`, `standing` and `cue` say, and pass it to end_turn before showing it. ' +
      'With `reflect`, call reflect once that is done. If a notice says that a request was not stored, store it with ' +
      "a tool, and go by that tool's answer in place of the notice and of what the cue says of it.",
    ifNoState: 'create',
  }),
  offer('end_turn', endTurn, {
    description:
      'Takes her reply, with any <note>. Show the user `bubbles`, one a line, and any `notices`. ' +
      'With `retry`, the reply is not shown: write it again as it says, and call again. `stale`: this turn is over.',
    ifNoState: TURN_OVER,
  }),
]
