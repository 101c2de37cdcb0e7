/** Making a character: one model call turns a few sentences, or an imported card, into a blueprint to review. */
import { InputError, verbatim } from '../base/shape.js'
import type { Persona } from '../engine/index.js'
import { languageOf } from '../language/detect.js'
import { phrase, WORDS } from '../language/index.js'
import type { Language } from '../language/phrase.js'
import { readModelJson, validItems } from '../text/model-json.js'
import { clip, defuse } from '../text/quote.js'
import { unlessRefused } from './arguments.js'
import { type Blueprint, blueprintShape, dataOf } from './blueprint.js'
import type { ModelCall } from './side-calls.js'

const MAX_TOKENS = 6000
/** How many characters of an existing persona the model is shown. */
const SHOWN = { prose: 6000, lore: 3000, entry: 200 }
const SINGLES = ['description', 'temper', 'energy', 'play', 'kind', 'start', 'daysOff'] as const
const LISTS = ['workday', 'weekend', 'people', 'emotions', 'errands', 'moments', 'stories'] as const

/** What the user asks the model to write. */
export interface Order {
  /** What the user wrote. With a `persona` it may be empty. */
  readonly wish: string
  /** A character that exists, and is to be given a routine and a life. */
  readonly persona?: Persona
}

export interface DraftedCharacter {
  readonly blueprint: Blueprint
  /** How many of the model's items could not be used. */
  readonly dropped: number
}

const languageFor = ({ wish, persona }: Order): Language => persona?.language ?? languageOf(wish)

function cardText({ name, language, prose, lore }: Persona): string {
  const background = lore.map(({ content }) => `- ${clip(content, SHOWN.entry)}`).join('\n')
  const text = `${clip(prose, SHOWN.prose)}\n\n${clip(background, SHOWN.lore)}`.replace(/\{\{char\}\}/gi, () => name)
  return `${WORDS[language].newCharacter.card(name)}\n${text.trim()}`
}

export function requestFor(order: Order): Omit<ModelCall, 'signal'> {
  const { wish, persona } = order
  const words = WORDS[languageFor(order)].newCharacter
  const content = [persona && cardText(persona), wish && `${words.wish}\n${wish}`].filter(Boolean).join('\n\n')
  return {
    purpose: 'create',
    system: [words.task, !persona && words.identity, words.life].filter(Boolean).join('\n'),
    messages: [{ role: 'user', content: defuse(content) }],
    maxTokens: MAX_TOKENS,
  }
}

/**
 * Keeps each item that can be used, so that one slip does not cost the call. A day's times are left for the user to
 * put in order, since only all ten together can be checked.
 */
export function readAnswer(answer: string, order: Order): DraftedCharacter {
  const json = readModelJson(answer, (key) => key === 'prose' || key === 'workday')
  const written = json?.fields ?? {}
  const { name = written.name, prose = validItems(written.prose, verbatim, 100).join('\n\n') } = order.persona ?? {}
  const minimal = unlessRefused(() => blueprintShape.parse({ language: languageFor(order), name, prose }))
  if (!minimal || (order.persona && !Array.isArray(written.workday)))
    throw new InputError(phrase((words) => words.newCharacter.unfinished))
  let blueprint = minimal
  let dropped = json?.slips ?? 0
  const keepIfValid = (field: string, value: unknown): void => {
    const next = unlessRefused(() => blueprintShape.parse({ ...blueprint, [field]: value }))
    if (next && unlessRefused(() => dataOf({ ...next, workday: [], weekend: [] }))) blueprint = next
    else dropped++
  }
  for (const field of SINGLES) keepIfValid(field, written[field])
  for (const field of LISTS) {
    const items = written[field]
    for (const item of Array.isArray(items) ? items.slice(0, 100) : []) keepIfValid(field, [...blueprint[field], item])
  }
  return { blueprint: order.persona?.emotions.axes.length ? { ...blueprint, emotions: [] } : blueprint, dropped }
}

/** What the user fills in by hand when there is no model. */
export const templateIn = (language: Language): DraftedCharacter => ({
  blueprint: blueprintShape.parse({ language, ...WORDS[language].newCharacter.template }),
  dropped: 0,
})
