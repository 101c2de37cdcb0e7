/** Sharing back: when she is offered something of her own to bring, and in what form. */
import { round } from '../../base/math.js'
import { type Dice, hash } from '../../base/random.js'
import { dayNumber, daysBetween, MINUTE } from '../../base/time.js'
import { anyLanguage } from '../../language/patterns.js'
import { herWords, type Scene } from '../scene.js'
import { answersTo } from '../schedule/answers.js'
import { slotAt } from '../schedule/clock.js'
import { wishesAt } from '../schedule/facts.js'
import { taleWords } from '../schedule/words.js'
import { type News, pickNews, storyNews } from './news.js'
import { CREDIT, heardOf, type Share, type Told } from './state.js'

/** The chance that an ending slips out unasked, and the pause after which it is the first thing that she says. */
const ENDING = { slips: 0.3, overdue: 30 * MINUTE }
const CURIOUS = anyLanguage(({ share }) => share.curious)
/** The weight of each form of telling. */
const FORMS = { whole: 4, aside: 3, asking: 1.5, half: 3 }
type Form = keyof typeof FORMS
/** Shares between two that are left halfway. */
const HALVES_APART = 4
/** A question or a confidence needs a talk that has got going. */
const PERSONAL = { fromTurn: 4, chance: 0.2, wishKeeps: 20 }
/** The closeness at which she tells the first and the last thing of her past, and the days that each takes to come. */
const PAST = { first: 0.2, last: 0.8, days: 6 }

export interface Opening {
  /** The user has told her something of their day. */
  readonly sharing: boolean
  /** The user has asked about hers. */
  readonly asked: boolean
  /** There is a question to answer among other things. A share that she owes waits for the next turn. */
  readonly crowded?: boolean
  /** The folded message. */
  readonly text?: string
}

function tell({ tale, says, firstHalf, again, thread }: News, form: Form, scene: Scene): Share {
  const { share: words, schedule } = herWords(scene)
  const { opening, ending = '' } = tale
  const half = form === 'half' && firstHalf
  const told = half || says
  const aside = again ? words.notAgain : thread?.running ? words.noSequelYet : ''
  return {
    cue: words.forms[form](schedule.quoted(told)) + aside,
    says: again ? words.again(told) : told,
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

function pickForm({ firstHalf }: News, { sinceHalf = HALVES_APART }: Told, dice: Dice): Form {
  const mayHalve = firstHalf && sinceHalf >= HALVES_APART
  return (
    dice.weighted(Object.keys(FORMS) as Form[], (form) => (form === 'half' && !mayHalve ? 0 : FORMS[form])) ?? 'whole'
  )
}

export function planShare(told: Told, opening: Opening, scene: Scene, dice: Dice): Share | undefined {
  const { sharing, asked, text = '' } = opening
  // What she says in answer counts as told, or she would bring it up later as news.
  const answers = answersTo(text, scene)
  const says = answers.map(({ words }) => words).join('\n')
  if (says) return { cue: '', says, keys: answers.flatMap(({ key }) => key ?? []), ends: false }
  const rate = scene.settings.baseShareChance
  if (rate === 0) return undefined
  const credit = round(told.credit + rate, 4)
  const sharesBack = sharing && (rate === 1 || credit > 0 || (credit > -CREDIT.ahead && dice.chance(rate)))
  const { open } = told
  if (open) {
    const overdue = Math.abs(scene.at - open.at) >= ENDING.overdue
    const curious = CURIOUS.test(text)
    const due = sharesBack || overdue || curious || (!sharing && dice.chance(ENDING.slips))
    return due ? finish(open, curious, scene) : undefined
  }
  if (opening.crowded || !(sharesBack || (asked && dice.chance(rate)))) return undefined
  const news = pickNews(heardOf(told, scene), told.seen, scene, dice)
  if (news) return tell(news, pickForm(news, told, dice), scene)
  // With nothing written left to tell, the model makes something up.
  return sharesBack ? { cue: herWords(scene).share.improvise, says: '', keys: [], ends: false } : undefined
}

/** How far the two have come: in this conversation, in closeness, and in time. */
type Progress = { readonly turns: number; readonly closeness: number; readonly bornOn: string }

/** The things of her past that she would tell now, least private first. She does so only in the evening. */
function confidences({ closeness, bornOn }: Progress, scene: Scene): string[] {
  if (!['evening', 'sleepy'].includes(slotAt(scene).id) || closeness < PAST.first) return []
  const shipped = scene.persona.life.past
  const trusted = Math.ceil((shipped.length * (closeness - PAST.first + 0.01)) / (PAST.last - PAST.first))
  const ripe = Math.floor(daysBetween(bornOn, scene.date) / PAST.days)
  const written = scene.days?.past.map(({ words }) => words) ?? []
  return [...shipped.slice(0, Math.max(0, Math.min(trusted, ripe))), ...written]
}

/** For a reply with nothing else to carry: a step towards a wish, something of her past, or a question about them. */
export function planPersonal(told: Told, progress: Progress, scene: Scene, dice: Dice): Share | undefined {
  const barred = told.open || told.personalOn === dayNumber(scene.date) || scene.settings.baseShareChance === 0
  if (barred || progress.turns < PERSONAL.fromTurn || !dice.chance(PERSONAL.chance)) return undefined
  const { share: words, schedule } = herWords(scene)
  const heard = heardOf(told, scene)
  const isNew = (text: string): boolean => !heard.has(hash(text))
  const wish = wishesAt(progress.bornOn, scene).find(
    ({ key, on }) => !heard.has(key) && daysBetween(on, scene.date) < PERSONAL.wishKeeps,
  )
  const past = confidences(progress, scene).find(isNew)
  const question = dice.pick(words.questions.filter(isNew))
  const offers = []
  if (wish) {
    const cue = words.tellWish(wish.wish, schedule.quoted(wish.stands))
    offers.push({ cue, says: wish.stands, gist: wish.stands, keys: [wish.key] })
  }
  if (past) offers.push({ cue: words.tellPast(schedule.quoted(past)), says: past, gist: past, keys: [hash(past)] })
  if (question) offers.push({ cue: words.ask(question), says: question, keys: [hash(question)] })
  const offer = dice.pick(offers)
  return offer && { ends: false, personal: true, ...offer }
}

/** A reason to text first: the ending that she owes, or the next turn of a story that the user is following. */
export function unfinishedStory(told: Told, scene: Scene): Share | undefined {
  if (told.open) return finish(told.open, false, scene)
  const heard = heardOf(told, scene)
  const news = scene.settings.baseShareChance > 0 ? storyNews(heard, true, scene) : undefined
  // She writes only for a story's outcome, or once the user has missed two of its beats.
  const missedOnlyOne = news?.thread?.running && heard.has(news.thread.beats.at(-2)?.key ?? 0)
  return news && !missedOnlyOne ? tell(news, 'whole', scene) : undefined
}
