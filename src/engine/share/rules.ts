/** Sharing back: when she is offered something of her own to bring, and in what form. */
import { round } from '../../base/math.js'
import { type Dice, hash } from '../../base/random.js'
import { dayNumber, daysBetween, MINUTE } from '../../base/time.js'
import type { Scene } from '../scene.js'
import { type Answer, answersTo, slotAt, type Wish, wishesAt } from '../schedule/index.js'
import { type Heard, type News, pickNews, storyNews } from './news.js'
import { CREDIT, heardOf, type Told } from './state.js'

export type { News, When } from './news.js'
export { afterReply, type Share, shareShape, type Told, toldShape } from './state.js'

/** Unasked, she cannot hold an ending back for long, and after a pause it is the first thing that she says. */
const ENDING = { slips: 0.3, overdue: 30 * MINUTE }
/** Any of these, just after half a story, asks for the rest. */
const CURIOUS =
  /后来|然后|结果|接着|继续|快说|说完|说啊|讲讲|说说|关子|[?啥吗呢咋谁]|怎么|什么|\b(?:go on|and then|what|tell me)\b/
/** The weight of each form of telling. */
const FORMS = { whole: 4, aside: 3, asking: 1.5, half: 3 }
export type Form = keyof typeof FORMS
/** Shares between two that are left halfway. */
const HALVES_APART = 4
/** A question or a confidence needs a talk that has got going. */
const PERSONAL = { fromTurn: 4, chance: 0.2, wishKeeps: 20 }
/** The closeness at which she tells the first and the last thing of her past, and the days that each takes to come. */
const PAST = { first: 0.2, last: 0.8, days: 6 }

type HalfTold = NonNullable<Told['open']>

export type Offer =
  | { readonly kind: 'answers'; readonly answers: readonly Answer[] }
  | { readonly kind: 'news'; readonly news: News; readonly form: Form }
  | { readonly kind: 'ending'; readonly open: HalfTold; readonly fresh: boolean; readonly asked: boolean }
  /** With nothing written left to tell, the model finds something; her slot keeps it to the hour. */
  | { readonly kind: 'improvised' }
  | { readonly kind: 'wish'; readonly wish: Wish }
  | { readonly kind: 'past' | 'question'; readonly key: number; readonly words: string }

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

const ending = (open: HalfTold, asked: boolean, scene: Scene): Offer => ({
  kind: 'ending',
  open,
  asked,
  fresh: Math.abs(scene.at - open.at) < ENDING.overdue,
})

/** Only a moment is left halfway: the briefing and the feed tell the rest whole, and would give the ending away. */
function formOf(news: News, { sinceHalf = HALVES_APART }: Told, dice: Dice): Form {
  const mayHold = news.kind === 'moment' && news.ending !== undefined && sinceHalf >= HALVES_APART
  const forms = Object.keys(FORMS) as Form[]
  return dice.weighted(forms, (form) => (form === 'half' && !mayHold ? 0 : FORMS[form])) ?? 'whole'
}

export function planShare(told: Told, opening: Opening, scene: Scene, dice: Dice): Offer | undefined {
  const { sharing, asked, text = '' } = opening
  // What she says in answer counts as told, or she would bring it up later as news.
  const answers = answersTo(text, scene)
  if (answers.length > 0) return { kind: 'answers', answers }
  const rate = scene.settings.baseShareChance
  if (rate === 0) return undefined
  const owed = round(told.credit + rate, 4)
  const returns = sharing && (rate === 1 || owed > 0 || (owed > -CREDIT.ahead && dice.chance(rate)))
  const { open } = told
  if (open) {
    const overdue = Math.abs(scene.at - open.at) >= ENDING.overdue
    const curious = CURIOUS.test(text)
    const due = returns || overdue || curious || (!sharing && dice.chance(ENDING.slips))
    return due ? ending(open, curious, scene) : undefined
  }
  if (opening.crowded) return undefined
  if (!returns && !(asked && dice.chance(rate))) return undefined
  const news = pickNews(heardOf(told, scene), told.seen, scene, dice)
  if (news) return { kind: 'news', news, form: formOf(news, told, dice) }
  return returns ? { kind: 'improvised' } : undefined
}

export interface Standing {
  readonly turns: number
  readonly closeness: number
  readonly bornOn: string
  /** What she might like to know, in her language. */
  readonly questions: readonly string[]
}

function confidence(heard: Heard, { closeness, bornOn }: Standing, scene: Scene): Offer | undefined {
  if (!['evening', 'sleepy'].includes(slotAt(scene).id) || closeness < PAST.first) return undefined
  const shipped = scene.persona.life.past
  const trusted = Math.ceil((shipped.length * (closeness - PAST.first + 0.01)) / (PAST.last - PAST.first))
  const ripe = Math.floor(daysBetween(bornOn, scene.date) / PAST.days)
  const words = [
    ...shipped.slice(0, Math.max(0, Math.min(trusted, ripe))),
    ...(scene.days?.past.map((each) => each.words) ?? []),
  ].find((each) => !heard.has(hash(each)))
  return words === undefined ? undefined : { kind: 'past', key: hash(words), words }
}

/** For a reply with nothing else to carry: a step towards a wish, something of her past, or a question about them. */
export function planPersonal(told: Told, standing: Standing, scene: Scene, dice: Dice): Offer | undefined {
  const unasked = told.open || told.personalOn === dayNumber(scene.date) || scene.settings.baseShareChance === 0
  if (unasked || standing.turns < PERSONAL.fromTurn || !dice.chance(PERSONAL.chance)) return undefined
  const heard = heardOf(told, scene)
  const wish = wishesAt(standing.bornOn, scene).find(
    ({ key, on }) => !heard.has(key) && daysBetween(on, scene.date) < PERSONAL.wishKeeps,
  )
  const words = dice.pick(standing.questions.filter((each) => !heard.has(hash(each))))
  const offers: (Offer | undefined)[] = [
    wish && { kind: 'wish', wish },
    confidence(heard, standing, scene),
    words === undefined ? undefined : { kind: 'question', key: hash(words), words },
  ]
  return dice.pick(offers.filter((offer) => offer !== undefined))
}

/** A reason to text first: the ending that she owes, or the next turn of a story that the user is following. */
export function unfinished(told: Told, scene: Scene): Offer | undefined {
  if (told.open) return ending(told.open, false, scene)
  const heard = heardOf(told, scene)
  const news = scene.settings.baseShareChance > 0 ? storyNews(heard, true, scene) : undefined
  // Not for every turn of it: only for its outcome, or once they have missed two.
  const missedOne = news?.kind === 'beat' && news.thread.running && heard.has(news.thread.beats.at(-2)?.key ?? 0)
  return news && !missedOne ? { kind: 'news', news, form: 'whole' } : undefined
}
