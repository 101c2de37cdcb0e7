/** Sharing back: when she is offered something of her own to bring. */
import { round } from '../../base/math.js'
import { type Dice, hash } from '../../base/random.js'
import { dayNumber, daysBetween, MINUTE } from '../../base/time.js'
import { anyLanguage } from '../../language/patterns.js'
import { countShared } from '../../text/overlap.js'
import { herWords, type Scene } from '../scene.js'
import { answersTo } from '../schedule/answers.js'
import { slotAt } from '../schedule/clock.js'
import { wishesAt } from '../schedule/facts.js'
import { BEATS_AT_ONCE, isTorn, unheardOf } from '../schedule/stories.js'
import { storyWords, taleWords } from '../schedule/words.js'
import { type News, pickNews, storyNews } from './news.js'
import { CREDIT, heardOf, isResting, type Share, type Told } from './state.js'

/** The chance that an ending slips out unasked, and the pause after which it is the first thing that she says. */
const ENDING = { slips: 0.3, overdue: 30 * MINUTE }
/** News of hers is like theirs from this many shared words on. One is too often chance. */
const ALIKE = 2
const CURIOUS = anyLanguage(({ share }) => share.curious)
/** The chance that a moment is left halfway, and the shares between two that are. */
const HALF = { chance: 0.25, apart: 4 }
/** A question or a confidence needs a talk that has got going. */
const PERSONAL = { fromTurn: 3, chance: 0.15, pastChance: 0.5, wishKeeps: 20 }
/** The closeness at which she tells the first and the last thing of her past, and the days that each takes to come. */
const PAST = { first: 0.2, last: 0.8, days: 6 }

export interface Opening {
  /** The user has told her something of their day. */
  readonly sharing: boolean
  /** The user has asked about hers. */
  readonly asked: boolean
  /** The talk has run down: the message brings no topic. */
  readonly lull?: boolean
  /** There is a question to answer among other things. A share that she owes waits for the next turn. */
  readonly crowded?: boolean
  /** The folded message. */
  readonly text?: string
}

function tell({ tale, says, firstHalf, again, thread }: News, halve: boolean, told: Told, scene: Scene): Share {
  const { share: words, schedule } = herWords(scene)
  const { opening, ending = '' } = tale
  const half = halve && firstHalf
  const dated = half || says
  const aside = half ? words.endingKept : again ? words.notAgain : ''
  return {
    cue: thread
      ? storyWords(thread, heardOf(told), BEATS_AT_ONCE, scene)
      : words.untold(schedule.quoted(dated)) + aside,
    says: again ? words.again(dated) : dated,
    gist: half ? opening : taleWords(tale, scene),
    keys: [...new Set([tale.key, tale.plot])],
    ...(half && { opens: { opening, ending } }),
    ends: false,
  }
}

/** The ending of the story that she left halfway. Once it is `asked` for, any reply counts as giving it. */
function finish(open: NonNullable<Told['open']>, asked: boolean, scene: Scene): Share {
  const { share: words, schedule } = herWords(scene)
  const fresh = Math.abs(scene.at - open.at) < ENDING.overdue
  const opening = words.undated(open.opening)
  const ending = schedule.quoted(open.ending)
  return {
    cue: fresh ? words.finish(ending) : words.finishLater(schedule.quoted(opening), ending),
    says: fresh ? open.ending : words.saysLater(opening, open.ending),
    ...(!asked && { gist: open.ending }),
    keys: [],
    ends: true,
  }
}

/**
 * Each piece of their news earns her `baseShareChance` of a share. She takes it at once if she has something like
 * theirs, and otherwise at a lull, so that she does not swerve from a topic that they have just opened.
 */
export function planShare(told: Told, opening: Opening, scene: Scene, dice: Dice): Share | undefined {
  const { sharing, asked, text = '' } = opening
  // What she says in answer counts as told, or she would bring it up later as news.
  const answers = answersTo(text, heardOf(told), scene)
  const says = answers.map(({ words }) => words).join('\n')
  if (says) return { cue: '', says, keys: answers.flatMap(({ keys }) => keys ?? []), ends: false }
  const rate = scene.settings.baseShareChance
  if (rate === 0) return undefined
  const credit = round(told.credit + rate, 4)
  const sharesBack = sharing && (rate === 1 || credit > 0 || (credit > -CREDIT.ahead && dice.chance(rate)))
  const owes = rate === 1 || (told.theyShared && credit >= CREDIT.pressing)
  const hasRoom = asked || (sharing ? owes : opening.lull && told.credit > 0)
  const { open } = told
  if (open) {
    const overdue = Math.abs(scene.at - open.at) >= ENDING.overdue
    const curious = CURIOUS.test(text)
    const due = curious || hasRoom || (!sharing && (overdue || dice.chance(ENDING.slips)))
    return due ? finish(open, curious, scene) : undefined
  }
  if (opening.crowded || !(hasRoom || sharesBack)) return undefined
  const news = pickNews(told, (words) => hasRoom || countShared(text, words) >= ALIKE, scene, dice)
  if (news) return tell(news, (told.sinceHalf ?? HALF.apart) >= HALF.apart && dice.chance(HALF.chance), told, scene)
  // With nothing written left to tell, the model makes something up.
  return hasRoom && !asked ? { cue: herWords(scene).share.improvise, says: '', keys: [], ends: false } : undefined
}

/** How far the two have come: in this conversation, in closeness, and in time. */
type Progress = { readonly turns: number; readonly closeness: number; readonly bornOn: string }

/** The things of her past that she would tell now, least private first. She does so only when she is at ease. */
function confidences({ closeness, bornOn }: Progress, scene: Scene): string[] {
  if (!['lunch', 'nap', 'evening', 'sleepy'].includes(slotAt(scene).id) || closeness < PAST.first) return []
  const shipped = scene.persona.life.past
  const trusted = Math.ceil((shipped.length * (closeness - PAST.first + 0.01)) / (PAST.last - PAST.first))
  const ripe = Math.floor(daysBetween(bornOn, scene.date) / PAST.days)
  const written = scene.days?.past.map(({ words }) => words) ?? []
  return [...shipped.slice(0, Math.max(0, Math.min(trusted, ripe))), ...written]
}

/** Once a day at most: something of her past, or else a step towards a wish or a question about them. */
export function planPersonal(told: Told, progress: Progress, scene: Scene, dice: Dice): Share | undefined {
  const barred = told.open || told.personalOn === dayNumber(scene.date) || scene.settings.baseShareChance === 0
  if (barred || progress.turns < PERSONAL.fromTurn) return undefined
  const { share: words, schedule } = herWords(scene)
  const isNew = (key: number): boolean => !heardOf(told).has(key) && !isResting(told, key, scene)
  const offer = (cue: string, says: string, key: number, gist?: string): Share => ({
    cue,
    says,
    gist,
    keys: [key],
    ends: false,
    personal: true,
  })
  const past = confidences(progress, scene).find((text) => isNew(hash(text)))
  if (!dice.chance(past ? PERSONAL.pastChance : PERSONAL.chance)) return undefined
  if (past) return offer(words.past(schedule.quoted(past)), past, hash(past), past)
  const wishes = wishesAt(progress.bornOn, scene)
    .filter(({ key, on }) => isNew(key) && daysBetween(on, scene.date) < PERSONAL.wishKeeps)
    .map(({ key, wish, stands }) => offer(words.wish(wish, schedule.quoted(stands)), stands, key, stands))
  const [topic, question] = dice.pick(Object.entries(words.questions).filter(([, each]) => isNew(hash(each)))) ?? []
  return dice.pick(topic && question ? [...wishes, offer(words.curious(topic), question, hash(question))] : wishes)
}

/** A reason to text first: the ending that she owes, or a story that the user is following. */
export function unfinishedStory(told: Told, scene: Scene): Share | undefined {
  if (told.open) return finish(told.open, false, scene)
  if (scene.settings.baseShareChance === 0) return undefined
  // She writes only for advice, for a story's outcome, or once the user has missed two of its beats.
  const news = storyNews(told, scene).find(
    ({ thread, followed }) =>
      followed && (isTorn(thread) || !thread.running || unheardOf(thread, heardOf(told)).length > 1),
  )
  return news && tell(news, false, told, scene)
}
