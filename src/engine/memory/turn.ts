/** Memory in a turn: what a message and a reply leave in it, and what of it the model is given. */
import { clockText, localTime } from '../../base/time.js'
import { WORDS } from '../../language/index.js'
import { onlyTakesBack } from '../../text/own.js'
import { quote } from '../../text/quote.js'
import type { Signal } from '../../text/signals.js'
import { hideWhatCameOf, LEAD_UP, linesSince, unveil, veil } from '../care/crisis.js'
import { inCare, isCrisis } from '../care/index.js'
import { isBeingForgotten, withAnswer } from '../changes/forget.js'
import { recordOf } from '../changes/log.js'
import { hasLapsed } from '../conversation/state.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { authored } from '../turn/frame.js'
import type { Module, Sent, Turn } from '../turn/module.js'
import { markCued, toCue } from './index.js'
import { lastExchange, summariesOf } from './journal.js'
import { isOneOfTheirs, linesToCue } from './look-back.js'
import { loreFor } from './lore.js'
import { recorded, takeBackReply, takenBack } from './record.js'
import { cuedText, dossierText, foundText } from './words.js'

/** Exchanges that say nothing of where they left off, or must not be brought up again. */
const NO_RECAP: readonly Signal[] = [
  'ack',
  'nudge',
  'goodbye',
  'anchor',
  'status',
  'harmful',
  'forgery',
  'probe',
  'ai-question',
  'ai-tease',
]

/** Holds the dossier still from a conversation's first message in a chat, so that the request's prefix stays cached. */
function withDossier(state: State, chat: string, opens: boolean, scene: Scene): State['memory'] {
  const { memory } = state
  const { language } = scene.persona
  if (!opens && memory.dossier?.chat === chat && memory.dossier.language === language) return memory
  return { ...memory, dossier: { text: dossierText(state, scene), chat, language, after: memory.journal.last } }
}

function recapOf({ recap }: State, { owed, text }: Sent, scene: Scene): State['recap'] {
  const substantial = text !== '' && owed.length >= 4 && !NO_RECAP.some((signal) => owed.signals.includes(signal))
  if (!substantial) return recap
  const longer = scene.persona.language === 'en' ? 3 : 1
  return { at: scene.at, theirs: quote(owed.text, 30 * longer), hers: quote(text, 24 * longer) }
}

/** The entries that the messages being answered have just made or changed. The cue tells of those itself. */
const justChanged = ({ state, chat }: Turn): number[] =>
  (chat.results ?? []).flatMap(({ id }) => recordOf(state, id)?.after.entries ?? []).map(({ id }) => id)

/** Care rests on the rules' guess, or she is to ask whether they mean it. */
const isUnsettled = ({ care }: State): boolean => care.guessed !== undefined || care.checkIn !== undefined

export const memory: Module = {
  isPrivate: true,

  hear(before, { message: { chat, text }, reading, opens }, scene) {
    const crisis = isCrisis(reading.signals)
    const caring = inCare(before.care, scene)
    // They have said that they did not mean it.
    const state = crisis || caring || isUnsettled(before) ? before : unveil(before, chat, scene)
    const held = withDossier(state, chat, opens, scene)
    const marked = onlyTakesBack(reading.text) ? takenBack(held, chat, scene) : held
    const written = { ...state, memory: recorded(marked, { who: 'user', chat, text }, scene) }
    if (!crisis && !caring) return written
    // The start of a burst is part of the cry that it ends in.
    const since = lastExchange(written.memory.journal, scene.archive, chat)[0]?.at ?? scene.at
    if (!reading.signals.includes('distress')) return veil(written, since, isUnsettled(state), scene)
    const veiled = veil(written, since - LEAD_UP, isUnsettled(state), scene)
    return isUnsettled(state) ? veiled : hideWhatCameOf(veiled, linesSince(veiled, since - LEAD_UP, scene), [], scene)
  },

  plan: (_, turn, scene) => ({
    memories: (turn.room.answers ? toCue(turn.state.memory, turn.owed.text, scene, justChanged(turn)) : []).map(
      (found) => ({
        id: found.entry.id,
        words: cuedText(found, scene),
      }),
    ),
    lore: loreFor(turn.owed.text, turn.cued?.lore ?? [], scene, (name) =>
      isOneOfTheirs(turn.state.memory, name, scene),
    ),
  }),
  commit(state, { plan }, scene) {
    const ids = plan.memories.map(({ id }) => id)
    return { ...state, memory: markCued(state.memory, ids, scene) }
  },
  record(before, sent, scene) {
    const { chat, owed, text, note } = sent
    const caring = inCare(before.care, scene)
    const isSafe = isCrisis(owed.signals) && note?.safe === true && !caring
    const state = isSafe ? unveil(before, chat.id, scene) : before
    const earlier = owed.redo ? takeBackReply(state.memory, chat.id, scene) : state.memory
    const theirs = lastExchange(earlier.journal, scene.archive, chat.id).filter(({ who }) => who === 'user')
    const request = owed.kind === 'reply' ? theirs.find(({ id }) => isBeingForgotten(state, id)) : undefined
    const memory = recorded(earlier, { who: 'her', chat: chat.id, text, hushed: request !== undefined }, scene)
    const written =
      request && text ? withAnswer({ ...state, memory }, request.id, memory.journal.last) : { ...state, memory }
    // Care may have begun since the messages were heard.
    const since = owed.count > 0 ? (theirs[0]?.at ?? scene.at) : scene.at
    if (caring || (isCrisis(owed.signals) && !isSafe)) return veil(written, since, isUnsettled(state), scene)
    return request ? written : { ...written, recap: recapOf(state, sent, scene) }
  },

  alarm(state, since, scene, reply) {
    const memory = reply ? recorded(state.memory, { ...reply, who: 'her' }, scene) : state.memory
    const veiled = veil(
      { ...state, memory, agenda: { ...state.agenda, pending: undefined } },
      since - LEAD_UP,
      false,
      scene,
    )
    return hideWhatCameOf(veiled, linesSince(veiled, since - LEAD_UP, scene), linesSince(veiled, since, scene), scene)
  },

  standing(state, scene) {
    const { memory, conversation } = state
    const held = memory.dossier?.language === scene.persona.language && !hasLapsed(conversation, scene)
    return [held ? memory.dossier?.text : dossierText(state, scene)]
  },
  briefing({ state: { recap, memory } }, scene) {
    // Once that exchange has a summary, the dossier tells it better.
    if (!recap || (summariesOf(memory.journal, scene.archive, 1)[0]?.to ?? 0) >= recap.at) return []
    const words = WORDS[scene.persona.language].memory
    const { date, minute } = localTime(recap.at, scene.settings.timeZone)
    const when = date === scene.date ? words.today(clockText(minute)) : words.day(date, false)
    return [words.recap(when, scene.them, recap.theirs, recap.hers)]
  },
  cue({ lore = [], memories }, { state, chat, owed, room }, scene) {
    const lines = room.answers ? linesToCue(state.memory, owed.text, chat.id, state.metOn, scene) : []
    const told = memories.map(({ words }) => words)
    const further = lines.filter(({ text }) => !told.some((words) => words.includes(text)))
    return [
      ...lore.map(({ content }) => WORDS[scene.persona.language].memory.lore(authored(content, scene))),
      ...told,
      foundText(further, scene),
    ]
  },
}
