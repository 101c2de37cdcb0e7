/** Memory in a turn: what a message and a reply leave in it, and what of it the model is given. */
import { clockText, localTime } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import { onlyTakesBack } from '../../text/read/own-words.js'
import type { Signal } from '../../text/signals.js'
import { hideEntriesFrom, hideLinesSince, LEAD_UP, linesSince, unhideLines } from '../care/crisis.js'
import { inCare, isCrisis } from '../care/state.js'
import { forgetAnswerToo, isBeingForgotten } from '../changes/forget.js'
import { hasLapsed } from '../conversation/state.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { drawsOnWeb } from '../turn/chats.js'
import { authored } from '../turn/frame.js'
import type { Module, Sent } from '../turn/module.js'
import { dossierText } from './dossier.js'
import { foundText, planFound } from './found.js'
import { lastExchange, summariesOf } from './journal.js'
import { userHasSomebodyNamed } from './look-back.js'
import { loreFor } from './lore.js'
import { withLabel } from './pictures.js'
import { markCued } from './recall.js'
import { markJoke, recordLine, strikeLastReply } from './record.js'
import type { Memory } from './state.js'
import { wordsOf } from './words.js'

/** Exchanges that say nothing of where they left off, and those that must not be brought up again. */
const EMPTY_TALK: readonly Signal[] = ['ack', 'nudge', 'goodbye', 'anchor', 'status']
const BEST_DROPPED: readonly Signal[] = ['harmful', 'forgery', 'probe', 'ai-question', 'ai-tease']

/** Freezes the dossier from a conversation's first message in a chat, so that the request's prefix stays cached. */
function freezeDossier(state: State, chat: string, opens: boolean, scene: Scene): Memory {
  const { memory } = state
  const { language } = scene.persona
  if (!opens && memory.dossier?.chat === chat && memory.dossier.language === language) return memory
  return { ...memory, dossier: { text: dossierText(state, scene), chat, language, after: memory.journal.last } }
}

function recapOf({ recap }: State, { owed, text }: Sent, scene: Scene): State['recap'] {
  const isDropped = owed.signals.some((signal) => EMPTY_TALK.includes(signal) || BEST_DROPPED.includes(signal))
  if (text === '' || owed.length < 4 || isDropped) return recap
  const { theirs, hers } = wordsOf(scene).recapLength
  return { at: scene.at, theirs: quote(owed.text, theirs), hers: quote(text, hers) }
}

/** Care rests on the rules' guess, or she has yet to ask whether they mean it. */
const isUnconfirmed = ({ care }: State): boolean => care.guessed !== undefined || care.checkIn !== undefined

export const memory: Module = {
  isPrivate: true,

  hear(before, { message: { chat, text: typed, pictures, sentAt }, reading, opens }, scene) {
    const isGrave = isCrisis(reading.signals) || inCare(before.care, scene)
    // If care is over and lines are still veiled, the user has said that they did not mean it.
    const state = isGrave || isUnconfirmed(before) ? before : unhideLines(before, chat, scene)
    const frozen = freezeDossier(state, chat, opens, scene)
    const marked = onlyTakesBack(reading.text) ? markJoke(frozen, chat, scene) : frozen
    const text = pictures ? withLabel(typed, pictures, scene) : typed
    const written = { ...state, memory: recordLine(marked, { who: 'user', chat, text, pictures, sentAt }, scene) }
    if (!isGrave) return written
    // The start of a burst is part of the cry for help that it ends in.
    const since = lastExchange(written.memory.journal, scene.archive, chat)[0]?.at ?? scene.at
    if (!reading.signals.includes('distress')) return hideLinesSince(written, since, isUnconfirmed(state), scene)
    const veiled = hideLinesSince(written, since - LEAD_UP, isUnconfirmed(state), scene)
    return isUnconfirmed(state)
      ? veiled
      : hideEntriesFrom(veiled, linesSince(veiled, since - LEAD_UP, scene), [], scene)
  },

  plan(_, turn, scene) {
    const { state, owed, cued } = turn
    const { memory } = state
    return {
      lore: loreFor(scene.persona.lore, owed.text, cued?.lore ?? [], (name) =>
        userHasSomebodyNamed(memory, name, scene),
      ),
      ...planFound(turn, scene),
    }
  },

  commit(state, { plan }, scene) {
    const ids = plan.memories.map(({ id }) => id)
    return { ...state, memory: markCued(state.memory, ids, scene) }
  },

  record(before, sent, scene) {
    const { chat, owed, text, note } = sent
    const caring = inCare(before.care, scene)
    const isSafe = isCrisis(owed.signals) && note?.safe === true && !caring
    const state = isSafe ? unhideLines(before, chat.id, scene) : before
    const earlier = owed.redo ? strikeLastReply(state.memory, chat.id, scene) : state.memory
    const theirs = lastExchange(earlier.journal, scene.archive, chat.id).filter(({ who }) => who === 'user')
    const forgotten = owed.kind === 'reply' ? theirs.find(({ id }) => isBeingForgotten(state, id)) : undefined
    const marks = { hushed: forgotten !== undefined, fromWeb: drawsOnWeb(owed) }
    const memory = recordLine(earlier, { who: 'her', chat: chat.id, text, ...marks }, scene)
    const written = forgotten && text ? forgetAnswerToo({ ...state, memory }, forgotten.id) : { ...state, memory }
    // Care may have begun since the messages were heard.
    const since = owed.count > 0 ? (theirs[0]?.at ?? scene.at) : scene.at
    if (caring || (isCrisis(owed.signals) && !isSafe))
      return hideLinesSince(written, since, isUnconfirmed(state), scene)
    return forgotten ? written : { ...written, recap: recapOf(state, sent, scene) }
  },

  alarm(state, since, scene, reply) {
    const memory = reply ? recordLine(state.memory, { who: 'her', ...reply }, scene) : state.memory
    const agenda = { ...state.agenda, pending: undefined }
    const veiled = hideLinesSince({ ...state, memory, agenda }, since - LEAD_UP, false, scene)
    return hideEntriesFrom(veiled, linesSince(veiled, since - LEAD_UP, scene), linesSince(veiled, since, scene), scene)
  },

  standing(state, scene) {
    const { dossier } = state.memory
    const isFrozen = dossier?.language === scene.persona.language && !hasLapsed(state.conversation, scene)
    return [isFrozen ? dossier.text : dossierText(state, scene)]
  },

  briefing({ state: { recap, memory } }, scene) {
    // Once that exchange has a summary, the dossier tells it better.
    if (!recap || (summariesOf(memory.journal, scene.archive, 1)[0]?.to ?? 0) >= recap.at) return []
    const words = wordsOf(scene)
    const { date, minute } = localTime(recap.at, scene.settings.timeZone)
    const when = date === scene.date ? words.today(clockText(minute)) : words.day(date, false)
    return [words.recap(when, scene.them, recap.theirs, recap.hers)]
  },

  cue(plan, turn, scene) {
    const background = (plan.lore ?? []).map(({ content }) => wordsOf(scene).lore(authored(content, scene)))
    return [...background, ...foundText(plan, turn, scene)]
  },
}
