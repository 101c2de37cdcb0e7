/** Making a character: one model call turns a few sentences, or an imported card, into a form to review. */
import { InputError, verbatim } from '../base/shape.js'
import { personaDataShape } from '../engine/index.js'
import { languageOf } from '../language/detect.js'
import { phrase, WORDS } from '../language/index.js'
import type { Language } from '../language/phrase.js'
import { readModelJson, validItems } from '../text/model-json.js'
import { clip, defuse } from '../text/quote.js'
import { unlessRefused } from './arguments.js'
import { type Blueprint, blueprintShape, emotionsOf, lifeOf } from './blueprint.js'
import type { Sheet } from './sheet.js'
import type { ModelCall } from './side-calls.js'

const MAX_TOKENS = 6000
/** How many characters of an existing persona the model is shown. */
const SHOWN = { prose: 6000, lore: 3000, entry: 200 }
const SINGLES = ['description', 'temper', 'energy', 'play', 'kind', 'start', 'daysOff'] as const
const LISTS = ['workday', 'weekend', 'people', 'emotions', 'errands', 'moments', 'stories'] as const

/** What the user asks the model to write. */
interface Order {
  /** What the user wrote. With a `sheet` it may be empty. */
  readonly wish: string
  /** A character that has its prose, and is to be given a routine and a life. */
  readonly sheet?: Sheet
  /** It is saved with emotions of its own, and so is given no more. */
  readonly hasEmotions: boolean
}

const languageFor = ({ wish, sheet }: Order): Language => sheet?.language ?? languageOf(wish)

function cardText({ name, language, prose, lore }: Sheet): string {
  const background = lore.map(({ content }) => `- ${clip(content, SHOWN.entry)}`).join('\n')
  const text = `${clip(prose, SHOWN.prose)}\n\n${clip(background, SHOWN.lore)}`.replace(/\{\{char\}\}/gi, () => name)
  return `${WORDS[language].newCharacter.card(name)}\n${text.trim()}`
}

export function requestFor(order: Order): Omit<ModelCall, 'signal'> {
  const { wish, sheet } = order
  const words = WORDS[languageFor(order)].newCharacter
  const content = [sheet && cardText(sheet), wish && `${words.wish}\n${wish}`].filter(Boolean).join('\n\n')
  return {
    purpose: 'create',
    system: [words.task, !sheet && words.identity, words.life].filter(Boolean).join('\n'),
    messages: [{ role: 'user', content: defuse(content) }],
    maxTokens: MAX_TOKENS,
  }
}

function newSheet(blueprint: Blueprint): Sheet {
  const { name, description, language, prose, temper, energy, play, kind, start, emotions } = blueprint
  const identity = { name, description, language, prose, temper, energy, play, relationship: { kind }, start }
  return { ...identity, ...lifeOf(blueprint), emotions }
}

/** Adds to what the sheet has, and replaces only its usual days. */
function withLife(sheet: Sheet, blueprint: Blueprint, hasEmotions: boolean): Sheet {
  const { routine, errands, life, lore } = lifeOf(blueprint)
  return {
    ...sheet,
    routine: { ...sheet.routine, ...routine },
    errands: [...sheet.errands, ...errands],
    life: { moments: [...sheet.life.moments, ...life.moments], stories: [...sheet.life.stories, ...life.stories] },
    lore: [...sheet.lore, ...lore.filter(({ keys }) => !sheet.lore.some((old) => old.keys[0] === keys[0]))],
    emotions: hasEmotions || sheet.emotions.length > 0 ? sheet.emotions : blueprint.emotions,
  }
}

const isUsable = (blueprint: Blueprint): unknown =>
  unlessRefused(() =>
    personaDataShape.parse({ ...lifeOf(blueprint), routine: {}, emotions: emotionsOf(blueprint.emotions) }),
  )

/**
 * Keeps each item that can be used, so that one slip does not cost the call. A day's times are left for the user to
 * put in order, since only all ten together can be checked.
 */
export function readAnswer(answer: string, order: Order): { sheet: Sheet; dropped: number } {
  const json = readModelJson(answer, (key) => key === 'prose' || key === 'workday')
  const written = json?.fields ?? {}
  const { name = written.name, prose = validItems(written.prose, verbatim, 100).join('\n\n') } = order.sheet ?? {}
  const minimal = unlessRefused(() => blueprintShape.parse({ language: languageFor(order), name, prose }))
  if (!minimal || (order.sheet && !Array.isArray(written.workday)))
    throw new InputError(phrase((words) => words.newCharacter.unfinished))
  let blueprint = minimal
  let dropped = json?.slips ?? 0
  const keepIfValid = (field: string, value: unknown): void => {
    const next = unlessRefused(() => blueprintShape.parse({ ...blueprint, [field]: value }))
    if (next && isUsable(next)) blueprint = next
    else dropped++
  }
  for (const field of SINGLES) keepIfValid(field, written[field])
  for (const field of LISTS) {
    const items = written[field]
    for (const item of Array.isArray(items) ? items.slice(0, 100) : []) keepIfValid(field, [...blueprint[field], item])
  }
  return { sheet: order.sheet ? withLife(order.sheet, blueprint, order.hasEmotions) : newSheet(blueprint), dropped }
}

/** What the user fills in by hand when there is no model. */
export const templateIn = (language: Language): Sheet =>
  newSheet(blueprintShape.parse({ language, ...WORDS[language].newCharacter.template }))
