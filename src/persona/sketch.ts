/** A character sketched in a few fields, as a game would give it, made into a persona. */
import { oneOf, optional, text } from '../base/shape.js'
import { GAME_ACTS } from '../engine/index.js'
import { languageOf } from '../language/detect.js'
import { WORDS } from '../language/index.js'
import { LANGUAGES } from '../language/phrase.js'
import { clip } from '../text/quote.js'

export interface Sketch {
  readonly name: string
  /** Who the character is: 渡口撑船的姑娘. */
  readonly role?: string
  /** How it talks: 爽快、嗓门大. */
  readonly tone?: string
  /** Each from 0 to 1. */
  readonly temper?: number
  readonly energy?: number
  readonly play?: number
  /** Names or acts; or a list of them for each growth stage. */
  readonly actions?: readonly (string | object)[]
  /** Any field of a persona's JSON, and `id` and `prose`. */
  readonly [field: string]: unknown
}

const shortText = optional(text(2000))

function actsOf(actions: unknown): unknown {
  if (!Array.isArray(actions)) return actions
  const staged = (act: unknown, stage: number): unknown => (typeof act === 'string' ? { id: act, stage } : act)
  return actions.flatMap((entry, stage) => (Array.isArray(entry) ? entry.map((act) => staged(act, stage)) : [entry]))
}

/** The object that `open` takes: the fields of a persona's JSON, with `prose`. */
export function fromSketch(sketch: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const { role, tone, actions, ...fields } = sketch
  const who = shortText.parse(role, 'persona.role')
  const manner = shortText.parse(tone, 'persona.tone')
  const language =
    optional(oneOf(LANGUAGES)).parse(fields.language, 'persona.language') ?? languageOf(`${who ?? ''} ${manner ?? ''}`)
  return {
    ...((who || manner) && !fields.prose && { prose: WORDS[language].newCharacter.sketch(who, manner), language }),
    ...(who && { description: clip(who, 300) }),
    acts: actsOf(actions) ?? GAME_ACTS,
    ...fields,
  }
}
