/** The tools for a model that plays a character from its own card, and keeps the score of affection itself. */
import { about, flag, list, number, object, optional, scalar, text } from '../base/shape.js'
import { instant, type LocalTime } from '../base/time.js'
import { dateShape, readClock } from '../base/time-shapes.js'
import { listStates } from '../companion/assemble.js'
import type { Companion } from '../companion/companion.js'
import { reads, writes } from '../companion/operations/operation.js'
import {
  absenceOf,
  BASE_LIMIT,
  bondSummary,
  DYNAMICS_LIMIT,
  keepScore,
  momentsOf,
  startScore,
} from '../engine/index.js'
import { listPersonas } from '../persona/catalog.js'
import { personaFolders } from '../persona/folders.js'
import { type Answer, ERRORS, IDS, offer, type Tool, tool } from './tool.js'

function readTime(written: unknown): LocalTime | undefined {
  const parts =
    typeof written === 'string' && /^(\S{10})(?:\s+|T)(\d\d?:\d\d)(?::[0-5]\d)?$/.exec(written.normalize('NFKC').trim())
  const minute = parts ? readClock(parts[2]) : undefined
  return parts && minute !== undefined ? { date: dateShape.parse(parts[1], 'update_data.time'), minute } : undefined
}

const words = optional(list(text(30, 1), 100))
const moment = object({
  event: text(2000, 1),
  impact: about('In points of dynamics; negative if it hurt', number()),
  kw: about('Words that bring it back', words),
})

const updateShape = object({
  base: about('The new value, not a change', number()),
  dynamics: about('The new value, not a change', number()),
  display: about('base + dynamics; only checked', optional(number())),
  reason: about('What happened, in a few words', text()),
  extreme: about('A once-in-a-lifetime event, such as love at first sight', optional(flag)),
  memory: optional(
    object({ new: about('A moment that will linger', optional(moment)), triggers: about('More such words', words) }),
  ),
  time: about(
    'Only for an event in the past, as 2025-12-25 15:00',
    optional(scalar(ERRORS.aTime, { type: 'string' }, readTime)),
  ),
})

function bondOf(her: Companion): Answer {
  const { state } = her
  const scene = her.scene()
  const { base, dynamics, display } = her.status().affection
  return {
    state: { affection: { base, dynamics, display }, memory: momentsOf(state, scene) },
    time_effect: absenceOf(state, scene),
    injection_text: bondSummary(state, scene),
  }
}

const init = tool({
  name: 'init_affection_state',
  description:
    "Starts a bond. Infer base from the character's card: 0 a stranger, 60 a friend, 85 a lover, below 0 hostile. " +
    'A bond that exists is returned unchanged.',
  effect: 'writes',
  input: object({
    ...IDS,
    base: about('The slow ground', optional(number(-BASE_LIMIT, BASE_LIMIT))),
    dynamics: about('The fast temperature', optional(number(-DYNAMICS_LIMIT, DYNAMICS_LIMIT))),
  }),
  async run({ base, dynamics, ...ids }, states) {
    const created = !(await states.has(ids))
    const her = await states.companion(ids)
    if (created)
      await her.save((state, scene) => ({ state: startScore(state, { base, dynamics }, scene), result: undefined }))
    return { created, ...bondOf(her) }
  },
})

const readBond = reads({}, (_, { her }) => bondOf(her))

const updateBond = writes({ update_data: updateShape }, async ({ update_data }, { her }) => {
  const { memory, time, ...score } = update_data
  const held = await her.save((before, scene) => {
    const at = time && instant(time.date, time.minute, scene.userZone)
    const { state, held } = keepScore(before, { ...score, moment: memory?.new, triggers: memory?.triggers, at }, scene)
    return { state, result: held }
  })
  return { ...bondOf(her), held }
})

const get = offer('get_affection_state', readBond, {
  description: 'The bond now. Let injection_text set your tone. time_effect is never added to the numbers.',
})

const update = offer('update_affection_state', updateBond, {
  description:
    'Sets the bond after something has happened. Values are held to the limits on a step and a day; ' +
    '`held` says what was not granted. Go on from the values returned.',
})

const remove = tool({
  name: 'delete_affection_state',
  description:
    'Deletes for good all that a character has with a user: the bond, every memory, the reminders and the backups. ' +
    'For the user "default" that includes their life together in DeepSeek Harness. Only when the user asks, and ' +
    'after you have told them which reminders agenda lists.',
  effect: 'destroys',
  input: object(IDS),
  async run(ids, states) {
    const agenda = (await states.has(ids)) ? (await states.companion(ids)).agenda() : []
    const reminders = agenda.flatMap(({ kind, when, text }) => (kind === 'reminder' ? `${when} ${text}` : []))
    return { deleted: await states.delete(ids), ...(reminders.length > 0 && { reminders }) }
  },
})

const listAll = tool({
  name: 'list_affection_states',
  description: 'The character ids that a user has a bond with, and the personas that are installed.',
  effect: 'reads',
  input: object({ user_id: IDS.user_id }),
  run: async ({ user_id }, { stateDir }) => ({
    characters: await listStates({ stateDir, user: user_id }),
    personas: await listPersonas(personaFolders(stateDir)),
  }),
})

export const AFFECTION_TOOLS: readonly Tool[] = [init, get, update, remove, listAll]
