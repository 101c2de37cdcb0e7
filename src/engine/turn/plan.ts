/** Everything decided for one reply. It takes effect only when the reply is sent. */
import { flag, type Infer, integer, list, object, optional, orElse, verbatim } from '../../base/shape.js'
import { agendaPlanShape, remarkShape } from '../agenda/state.js'
import { resultShape } from '../changes/state.js'
import { leavingShape } from '../leave/rules.js'
import { rollShape } from '../roll/state.js'
import { shareShape } from '../share/state.js'

export const planShape = object({
  roll: rollShape,
  share: optional(shareShape),
  leave: optional(leavingShape),
  act: optional(object({ id: verbatim, cue: verbatim, teases: flag })),
  memories: orElse(list(object({ id: verbatim, words: verbatim })), []),
  /** She is asked about the past. */
  recalls: optional(flag),
  /** She has searched the web, or tried to. */
  looksUp: optional(flag),
  /** The entries of what the two do together that these messages have moved. */
  plays: optional(list(integer(1))),
  /** She is offered a step in familiarity. */
  closer: optional(verbatim),
  /** The entries of the persona's lore that the cue gives. */
  lore: optional(list(object({ index: integer(), content: verbatim }), 10_000)),
  /** What became of the requests that she answers. */
  results: optional(list(resultShape)),
  agenda: optional(agendaPlanShape),
  asksName: orElse(flag, false),
  anchors: orElse(flag, false),
  /** She has woken to talk in the night. */
  sitsUp: optional(flag),
  /** She is coming back, in these words. */
  back: optional(verbatim),
})

/** Why she texts first. */
export const reasonShape = object({
  share: planShape.fields.share,
  occasion: optional(verbatim),
  word: optional(remarkShape),
})

export type Plan = Infer<typeof planShape>
export type Reason = Infer<typeof reasonShape>

/** In care a reply has no limit on length, and her sleep, her errands and her moods are set aside. */
export const isCaring = (plan: Plan): boolean => plan.roll.length === undefined

export const answersRequest = ({ results = [] }: Partial<Plan>): boolean => results.some(({ late }) => !late)

export const speaksOfAgenda = (plan: Partial<Plan>): boolean =>
  Boolean(plan.agenda?.word || plan.agenda?.due.length || answersRequest(plan))

/** Whether the reply has its one topic already: a memory, a search, a game, the agenda, her news, leaving, or asking their name. */
export const hasTopic = (plan: Partial<Plan>): boolean =>
  Boolean(
    plan.memories?.length ||
      plan.recalls ||
      plan.looksUp ||
      plan.plays ||
      speaksOfAgenda(plan) ||
      plan.share ||
      plan.leave ||
      plan.asksName,
  )
