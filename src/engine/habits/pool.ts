/** A persona's pool of small acts, and the pools that serve when it has none. */
import { memo } from '../../base/memo.js'
import {
  about,
  flag,
  type Infer,
  integer,
  list,
  number,
  object,
  oneOf,
  optional,
  orElse,
  refine,
  type Shape,
  text,
} from '../../base/shape.js'
import { WORDS } from '../../language/index.js'
import { LANGUAGES, type Language } from '../../language/phrase.js'
import { fold } from '../../text/fold.js'
import { invalid } from '../invalid.js'

export const MOST_ACTS = 64
const LAST_STAGE = 3

const id = text(40, 1)

const writtenShape = object({
  id: about('What feedback calls it', id),
  cue: about(
    'What the cue tells the character to do, in a few words. An act without one is a gesture, for games only',
    optional(text(80, 1)),
  ),
  stage: about('The growth stage that unlocks it', orElse(integer(0, LAST_STAGE), 0)),
  trait: about(
    'The trait that makes it likelier; mild, quiet and earnest are the low ends of the first three',
    optional(oneOf(['temper', 'energy', 'play', 'mild', 'quiet', 'earnest'])),
  ),
  weight: about('How likely it is beside the others, before any feedback', orElse(number(0.1, 10), 1)),
  teases: about('Counts towards the limit on teasing in a conversation', orElse(flag, false)),
  romance: about('Only in a love relationship, and never with a minor', orElse(flag, false)),
  closeness: about('The least that it needs: 0.4 is a friend, 0.5 flirting, 0.7 a lover', orElse(number(0, 0.9), 0)),
  words: about('What a user would call it, as 反问 in 别老反问', orElse(list(text(20, 1), 12), [])),
})

export type Act = Infer<typeof writtenShape>

const actShape: Shape<Act> = {
  schema: { anyOf: [id.schema, writtenShape.schema] },
  parse(value, path) {
    const act = writtenShape.parse(typeof value === 'string' ? { id: value } : value, path)
    return { ...act, words: act.words.map(fold).filter(Boolean) }
  },
}

export const actsShape = about(
  'Small things that the character does now and then; a bare name is a gesture',
  refine(list(actShape, MOST_ACTS), (acts, path) => {
    const ids = acts.map((act) => fold(act.id))
    const twice = ids.findIndex((each, index) => ids.indexOf(each) < index)
    if (twice >= 0) throw invalid(`${path}[${twice}]`, ({ habits }) => habits.twice(acts[twice]?.id ?? ''))
    return acts
  }),
)

const USUAL = [
  { id: 'ask-back', trait: 'energy' },
  { id: 'tease', trait: 'play', teases: true },
  { id: 'opinion', trait: 'temper' },
  { id: 'detail', trait: 'earnest' },
  { id: 'exaggerate', trait: 'play', stage: 1 },
  { id: 'look-after', trait: 'mild', stage: 1 },
  { id: 'grumble', trait: 'temper', stage: 2 },
  { id: 'call-back', trait: 'play', stage: 2 },
  { id: 'candour', trait: 'quiet', stage: 3, closeness: 0.3 },
] as const

/** For a persona with no `acts`. They suit any kind of relationship. */
export const chatActs = memo(LANGUAGES.length, (language: Language) =>
  actsShape.parse(USUAL.map((act) => ({ ...act, ...WORDS[language].habits.acts[act.id] }))),
)

/** For a game character with no actions of its own. As cues, these would teach a model stage directions. */
export const GAME_ACTS = actsShape.parse([
  { id: 'wave', trait: 'mild' },
  { id: 'hop', trait: 'energy' },
  { id: 'peek', trait: 'play' },
  { id: 'talk', trait: 'temper' },
  { id: 'ball', trait: 'play', stage: 1 },
  { id: 'dance', trait: 'energy', stage: 2 },
  { id: 'spin', trait: 'play', stage: 2 },
  { id: 'think', trait: 'quiet', stage: 3 },
])
