/** What a user changes by hand, in any host. Each fits `Companion.change`, and throws an `InputError` or does it all. */
import { isRecord, ShapeError } from '../../base/shape.js'
import { MINUTE } from '../../base/time.js'
import { withoutDays } from '../../text/dates.js'
import { isDate, isNoun, keys, searchable, topics } from '../../text/search/words.js'
import { type Affection, forgetMoments } from '../modules/affection/index.js'
import { amended } from '../modules/affection/slice.js'
import { type Entry, entries, forget, type Memory, type Revision, revise } from '../modules/memory/index.js'
import { type Profile, profileShape } from '../modules/memory/profile.js'
import type { Scene } from '../scene.js'
import type { State } from '../state.js'
import { type Chat, chatOf, putChat } from '../turn/records.js'
import { phrase } from '../words/index.js'

export interface Edited<R> {
  readonly state: State
  readonly result: R
}

/** A message, her reply and the memory that came of them lie this close together. */
const SAME_EXCHANGE = 10 * MINUTE
/** Words from another time retell a memory when the shorter of the two has this share of its topics in the other. */
const RETELLS = 0.5

/** Whether some stored words, said `at` some time, give a memory away. With no time, one shared topic is enough. */
type Trace = (words: string, at?: number) => boolean

const topicsIn = (words: string): string[] =>
  [...keys(topics(searchable(withoutDays(words))))].filter((key) => (key.length > 1 || isNoun(key)) && !isDate(key))

function traceOf(entry: Entry): Trace {
  const whole = searchable(entry.text)
  const names = [entry.text, ...entry.aliases].map(topicsIn)
  return (words, at = entry.at) => {
    const said = topicsIn(words)
    const enough = (name: string[]): number =>
      Math.abs(at - entry.at) < SAME_EXCHANGE ? 1 : Math.max(2, RETELLS * Math.min(name.length, said.length))
    const retold = names.some((name) => name.filter((key) => said.includes(key)).length >= enough(name))
    return retold || (whole !== '' && searchable(words).includes(whole))
  }
}

function affectionWithout(affection: Affection, entry: Entry, tells: Trace): Affection {
  const { moments, triggers, latest, grievance, stirred } = affection
  const events = [...moments, ...triggers].filter(({ event, at }) => tells(event, at)).map(({ event }) => event)
  return amended([entry.text, ...events].reduce(forgetMoments, affection), {
    ...(latest && tells(latest.what) && { latest: { ...latest, what: '' } }),
    ...(grievance && tells(grievance.what) && { grievance: { ...grievance, what: '' } }),
    ...(stirred && tells(stirred.event) && { stirred: undefined }),
  })
}

/** She no longer texts first about it, and a reply that was planned around it is planned again. */
function chatWithout(chat: Chat, entry: Entry, tells: Trace): Chat {
  const { owed } = chat
  const cued = chat.cued && tells(chat.cued.mood) ? { ...chat.cued, mood: '' } : chat.cued
  if (owed?.reason?.followUp?.id === entry.id) return { ...chat, cued, owed: undefined }
  const planned = owed?.draft && tells(`${owed.draft.briefing}\n${owed.draft.cue}`)
  // The briefing goes with the draft, so the next cue must bring one.
  return planned ? { ...chat, cued: undefined, owed: { ...owed, draft: undefined } } : { ...chat, cued }
}

const entryOf = (memory: Memory, id: string): Entry =>
  entries(memory).find((entry) => Number(entry.id) === Number(String(id).replace('#', ''))) as Entry

/** Removes an entry, and every quotation of it that could reach a later cue. How she feels stays. */
export function forgetMemory(state: State, id: string): Edited<Entry> {
  const memory = forget(state.memory, id)
  const entry = entryOf(state.memory, id)
  const tells = traceOf(entry)
  const { recap, feeling, attention } = state
  // The exchange that a memory came from may have put it in quite other words.
  const recaps = recap && (Math.abs(recap.at - entry.at) < SAME_EXCHANGE || tells(`${recap.theirs}\n${recap.hers}`))
  const next: State = {
    ...state,
    memory,
    attention: { ...attention, asked: attention.asked.filter(({ gist }) => !tells(gist)) },
    affection: affectionWithout(state.affection, entry, tells),
    feeling: tells(feeling.cause) ? { ...feeling, cause: '' } : feeling,
    chats: state.chats.map((chat) => chatWithout(chat, entry, tells)),
    said: state.said.filter((words) => !tells(words)),
    recap: recaps ? undefined : recap,
    why: '',
    // A redo would put back what the last note had replaced.
    last: undefined,
  }
  return { state: next, result: entry }
}

/** Rewords, tags, weighs or pins an entry, and gives it as it is now. */
export function reviseMemory(state: State, id: string, revision: Revision, scene: Scene): Edited<Entry> {
  const memory = revise(state.memory, id, revision, scene)
  return { state: memory === state.memory ? state : { ...state, memory }, result: entryOf(memory, id) }
}

/** Sets the fields that are named; `null` or `undefined` clears one. */
export function setProfile(state: State, changes: unknown): Edited<Profile> {
  if (!isRecord(changes))
    throw new ShapeError(
      '',
      phrase(({ edits }) => edits.profileIsObject),
    )
  const given = profileShape.parse(changes)
  const named = Object.keys(changes).map((key) => key.trim().toLowerCase())
  const changed = (profile: Profile): Profile => ({
    ...Object.fromEntries(Object.entries(profile).filter(([key]) => !named.includes(key))),
    ...given,
  })
  const profile = changed(state.profile)
  // A redo takes back what her note set, not what the user has set since.
  const note = state.last?.note && { ...state.last.note, profile: changed(state.last.note.profile ?? state.profile) }
  const nameAsks = named.includes('name') ? { ...state.nameAsks, chosen: profile.name !== undefined } : state.nameAsks
  return {
    state: { ...state, profile, nameAsks, ...(state.last && note && { last: { ...state.last, note } }) },
    result: profile,
  }
}

/** For a chat that is switched off: it is owed nothing and is not texted first. Says whether a reply was dropped. */
export function leaveChat(state: State, id: string): Edited<boolean> {
  const left = (chat: Chat): Chat => ({ ...chat, owed: undefined, promised: undefined, cued: undefined })
  const next: State = {
    ...state,
    chats: state.chats.map((chat) => (chat.id === id ? left(chat) : chat)),
    outreach: state.outreach.chat === id ? { ...state.outreach, chat: undefined } : state.outreach,
    last: state.last?.chat === id ? undefined : state.last,
  }
  return { state: next, result: state.chats.some((chat) => chat.id === id && chat.owed?.kind === 'reply') }
}

/** For a chat that is archived or gone: what she was going to start there, she starts in another. A reply stays owed. */
export function moveChat(state: State, from: string, to: string): Edited<undefined> {
  const [source, target] = [chatOf(state.chats, from), chatOf(state.chats, to)]
  const reply = source.owed?.kind === 'reply' ? source.owed : undefined
  // Without its draft, the new chat gets a briefing of its own.
  const moved = source.owed && !reply ? { ...source.owed, draft: undefined } : undefined
  const left = putChat(state.chats, { ...source, owed: reply, promised: undefined })
  const chats = putChat(left, { ...target, owed: target.owed ?? moved, promised: target.promised ?? source.promised })
  const outreach = (state.outreach.chat ?? from) === from ? { ...state.outreach, chat: to } : state.outreach
  return { state: { ...state, chats, outreach }, result: undefined }
}
