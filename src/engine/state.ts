/** Everything that she is, as plain JSON. Each slice belongs to the module that describes its shape. */

import { memoOn } from '../base/memo.js'
import { dice, hash } from '../base/random.js'
import { flag, type Infer, integer, list, number, object, oneOf, optional, orElse, verbatim } from '../base/shape.js'
import { localTime } from '../base/time.js'
import { dateShape, instantShape } from '../base/time-shapes.js'
import { zoneShape } from '../base/zones.js'
import { WORDS } from '../language/index.js'
import { LANGUAGES } from '../language/phrase.js'
import { affectionShape, startAffection } from './affection/state.js'
import { outreachShape } from './agenda/outreach.js'
import { agendaShape } from './agenda/state.js'
import { attentionShape } from './attention/state.js'
import { careShape } from './care/state.js'
import { logShape, tombstoneShape } from './changes/state.js'
import { conversationShape, gravityShape } from './conversation/state.js'
import { historyShape } from './emotion/chart.js'
import { emotionsShape } from './emotion/levels.js'
import { feelingShape } from './emotion/mood.js'
import { habitsShape } from './habits/state.js'
import { awayShape } from './leave/rules.js'
import { memoryShape } from './memory/state.js'
import { profileShape } from './profile/state.js'
import { sideCallsShape } from './reading/call-counts.js'
import { rollShape } from './roll/state.js'
import type { Scene, World } from './scene.js'
import { daysShape } from './schedule/state.js'
import { type Settings, USUAL_ZONE } from './settings.js'
import { toldShape } from './share/state.js'
import { chatShape, MOST_CHATS, owedShape } from './turn/chats.js'
import { searchesShape } from './web/state.js'

export const STATE_FORMAT = 'dsh-persona-mianmian'
export const STATE_VERSION = 3
/** Past this many the oldest goes. If a request still holds it, it is found again. */
export const MOST_WITHHELD = 500

export const stateShape = object({
  seed: integer(0),
  /** The random generator's position. */
  dice: integer(0),
  bornOn: dateShape,
  /** The date of the first personal message. */
  metOn: optional(dateShape),
  /** A cycle taken over from an import, in place of the one derived from `bornOn`. */
  cycle: optional(object({ firstDay: dateShape, length: integer(21, 35) })),
  /** Real user messages so far, and when the last came. */
  turn: orElse(integer(0), 0),
  heardAt: optional(number()),
  /** The last id given to something owed. */
  serial: orElse(integer(0), 0),

  profile: orElse(profileShape, {}),
  /** The zone that the user's browser last gave. */
  zone: optional(zoneShape),
  /** The language that the user's page last showed. */
  language: optional(oneOf(LANGUAGES)),
  nameAsks: orElse(object({ times: orElse(integer(0), 0), pending: orElse(flag, false) }), {}),
  /** The turn from which a cue reminds her who she is. */
  anchorOn: orElse(integer(0), 6),

  care: orElse(careShape, {}),
  conversation: orElse(conversationShape, {}),
  /** How weighty the talk has lately been. */
  gravity: orElse(gravityShape, {}),
  attention: orElse(attentionShape, {}),
  affection: orElse(affectionShape, {}),
  emotions: orElse(emotionsShape, {}),
  feeling: orElse(feelingShape, {}),
  habits: orElse(habitsShape, {}),
  /** What she has shared of her own life. */
  told: orElse(toldShape, {}),
  away: optional(awayShape),
  awakeUntil: orElse(number(), 0),
  /** Those of her last two replies. */
  rolls: orElse(list(rollShape, 2), []),
  outreach: orElse(outreachShape, {}),
  agenda: orElse(agendaShape, {}),
  days: orElse(daysShape, {}),
  chats: orElse(list(chatShape, MOST_CHATS), []),
  /** What the provider refuses, and is therefore left out of every request: ids of messages and lines, and keys of passages. */
  withheld: orElse(list(verbatim, MOST_WITHHELD), []),

  /** Her latest replies, against repeats, and the last exchange of substance, for the next briefing. */
  said: orElse(list(verbatim), []),
  recap: optional(object({ at: instantShape, theirs: verbatim, hers: verbatim })),
  /** The cue of her last reply: why it came out as it did. */
  why: orElse(verbatim, ''),
  /** What `redo` needs to take that reply back. The next message clears it. */
  last: optional(
    object({
      chat: verbatim,
      owed: owedShape,
      away: optional(awayShape),
      promised: chatShape.fields.promised,
      /** The id of the change by which her promise was entered, and the invitation that it answered. */
      promise: optional(integer(1)),
      pending: agendaShape.fields.pending,
    }),
  ),
  searches: orElse(searchesShape, {}),
  sideCalls: orElse(sideCallsShape, {}),
  history: orElse(historyShape, []),
  changes: orElse(logShape, {}),
  /** What has been forgotten here, and may still be in a backup or a saved export. */
  scrubs: orElse(list(tombstoneShape, 100_000), []),
  memory: orElse(memoryShape, {}),
})

export type State = Infer<typeof stateShape>

/** What an event leads to. */
export interface Outcome<E> {
  readonly state: State
  readonly effects: E
}

/** What a direct change leads to. */
export interface Edited<R> {
  readonly state: State
  readonly result: R
}

const rezoned = memoOn((settings: Settings, timeZone: string): Settings => ({ ...settings, timeZone }))

/** Unless the `timeZone` setting is changed, a character lives where its persona says, or else its language. */
function settingsFor({ persona, settings }: World, userZone: string | undefined): Settings {
  const timeZone = persona.timeZone ?? (WORDS[persona.language].schedule.livesWithUser ? userZone : undefined)
  if (!timeZone || timeZone === settings.timeZone || settings.timeZone !== USUAL_ZONE) return settings
  return rezoned(settings, timeZone)
}

export function sceneOf(state: State, at: number, world: World): Scene {
  const { persona, hasModel, hasSearch, archive } = world
  const userZone = state.zone ?? world.settings.userTimeZone
  const settings = settingsFor(world, userZone)
  const { date, minute } = localTime(at, settings.timeZone)
  return {
    persona,
    settings,
    hasModel,
    hasSearch,
    archive,
    at,
    date,
    minute,
    seed: state.seed,
    days: state.days,
    userZone: userZone ?? settings.timeZone,
    them: WORDS[persona.language].turn.pronoun[state.profile.gender ?? 'other'],
    userLanguage: settings.language ?? state.language ?? persona.language,
  }
}

/** `entropy` seeds her life unless the settings give a seed. */
export function createState(at: number, world: World, entropy: number): State {
  const seed = hash(world.settings.seed ?? entropy)
  const bornOn = localTime(at, settingsFor(world, world.settings.userTimeZone).timeZone).date
  const state = stateShape.parse({ seed, dice: dice(hash(seed, 'dice')).position, bornOn, days: { since: bornOn } })
  return { ...state, affection: startAffection(sceneOf(state, at, world)) }
}
