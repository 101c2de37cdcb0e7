/** A persona's pool of small acts, and the pools that serve when it has none. */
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
  ShapeError,
  text,
} from '../../../base/shape.js'
import { fold } from '../../../text/script.js'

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
    if (twice >= 0) throw new ShapeError(`${path}[${twice}]`, `“${acts[twice]?.id}”写了两次`)
    return acts
  }),
)

/** For a persona with no `acts`. They suit any kind of relationship. */
export const CHAT_ACTS = actsShape.parse([
  { id: 'ask-back', cue: '反问一句', trait: 'energy', words: ['反问', '问我'] },
  { id: 'tease', cue: '顺嘴打趣一句', trait: 'play', teases: true, words: ['逗我', '损我', '打趣', '取笑'] },
  { id: 'opinion', cue: '直说你自己的看法', trait: 'temper', words: ['抬杠', '评价', '直说'] },
  { id: 'detail', cue: '挑个细节接话', trait: 'earnest', words: ['抠细节', '抠字眼'] },
  { id: 'exaggerate', cue: '说得夸张点', trait: 'play', stage: 1, words: ['夸张'] },
  { id: 'look-after', cue: '顺口叮嘱一句', trait: 'mild', stage: 1, words: ['叮嘱', '唠叨', '啰嗦'] },
  { id: 'grumble', cue: '小小吐槽一句', trait: 'temper', stage: 2, words: ['吐槽', '抱怨'] },
  { id: 'call-back', cue: '接上你们前面聊过的一个梗', trait: 'play', stage: 2, words: ['老梗', '玩梗'] },
  { id: 'candour', cue: '说句平时不说的实在话', trait: 'quiet', stage: 3, closeness: 0.3, words: ['煽情'] },
])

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
