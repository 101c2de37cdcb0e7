/** What becomes of words that the model's provider refuses: they are kept from it, and she answers without it. */
import { clip } from '../../text/quote.js'
import { withoutSecrets } from '../../text/secrets.js'
import { helpLine, isSerious } from '../care/turn.js'
import { spokenResult } from '../changes/words.js'
import type { Refused, Verdict, Withheld } from '../events.js'
import { LONGEST_LINE, lastExchange, markLines, readLines } from '../memory/journal.js'
import { herWords, type Scene } from '../scene.js'
import { MOST_WITHHELD, type Outcome, type State } from '../state.js'
import { speak } from '../voice/speak.js'
import { chatOf, findOwed, withChat } from './chats.js'
import { commit } from './commit.js'
import { joined } from './frame.js'
import type { Module } from './module.js'

/** How many of the journal's last lines are searched for a refused message. */
const LINES_SEARCHED = 2000

/** The lines stay in the journal, but are no longer read, quoted or reflected on. Nothing is deleted. */
function hideLines(state: State, ids: readonly number[]): State {
  const { journal, veiled } = state.memory
  const chats = state.chats.map(({ unread, ...chat }) => ({
    ...chat,
    unread: unread && { ...unread, lines: unread.lines.filter(({ id }) => !ids.includes(id)) },
  }))
  const memory = {
    ...state.memory,
    journal: markLines(journal, { how: 'hush', ids }),
    veiled: veiled.filter((id) => !ids.includes(id)),
  }
  return { ...state, chats, memory }
}

export function withhold(
  state: State,
  { chat: id, keys, texts = [] }: Omit<Withheld, 'type' | 'at'>,
  scene: Scene,
): State {
  const noted = { ...state, withheld: [...new Set([...state.withheld, ...keys])].slice(-MOST_WITHHELD) }
  if (id === undefined || texts.length === 0) return noted
  const written = texts.map((text) => clip(withoutSecrets(text), LONGEST_LINE))
  const ids = readLines(state.memory.journal, scene.archive, { most: LINES_SEARCHED })
    .filter(({ chat, text }) => chat === id && written.includes(text))
    .map((line) => line.id)
  // The burst's text would come back in the next briefing's recap.
  const { owed } = chatOf(state.chats, id)
  return hideLines(owed ? withChat(noted, id, { owed: { ...owed, text: '', length: 0 } }) : noted, ids)
}

/** She says that she could not read the messages. Where care asks something, the offline voice gives that instead. */
export function answerRefused(
  modules: readonly Module[],
  state: State,
  event: Refused,
  scene: Scene,
): Outcome<Verdict> {
  const found = findOwed(state.chats, event.id)
  if (!found) return { state, effects: { bubbles: [], stale: true } }
  const { chat, owed } = found
  const serious = !owed.work && isSerious(state, owed, scene)
  const words = herWords(scene).turn
  // The rules have read the message, and the user must know what became of a reminder in it.
  const done = chat.results?.filter(({ why }) => why !== 'missed') ?? []
  const stored = joined(
    done.map((result) => spokenResult(state, result, scene)),
    '\n',
  )
  const text = serious ? speak(state, owed, scene) : stored ? `${words.refusedInPart}\n${stored}` : words.refused
  const theirs = lastExchange(state.memory.journal, scene.archive, chat.id).filter(({ who }) => who === 'user')
  // Nothing that was planned for this reply has been said.
  const draft = owed.draft && { ...owed.draft, plan: undefined }
  const emptied = withChat(state, chat.id, {
    cued: undefined,
    results: chat.results?.filter(({ shown }) => !shown),
    owed: { ...owed, text: '', length: 0, draft },
  })
  const burst = owed.work || owed.count === 0 ? [] : theirs.slice(-owed.count).map(({ id }) => id)
  const unplanned = withhold(hideLines(emptied, burst), { keys: burst.map(String) }, scene)
  const said = commit(modules, unplanned, { ...event, type: 'replied', text, final: true }, scene)
  // Providers refuse talk of self-harm, and no model has read this message to rule that out.
  const mayBeDanger =
    !owed.signals.includes('distress') && owed.signals.some((one) => ['low', 'doubtful'].includes(one))
  return mayBeDanger
    ? { state: said.state, effects: { ...said.effects, notices: [helpLine(scene), ...(said.effects.notices ?? [])] } }
    : said
}
