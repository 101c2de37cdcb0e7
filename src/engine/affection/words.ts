/** Affection in words: the stage, her mood and its cause, and the moments that linger. */
import { localTime } from '../../base/time.js'
import { quote } from '../../text/quote.js'
import { herWords, reflects, type Scene } from '../scene.js'
import { clauses, type Part } from '../turn/frame.js'
import { type Affection, cooled } from './state.js'
import { affectionAt, isFresh, type Passing, SHOWS } from './view.js'

/** A briefing names this many moments, of at least this weight. */
const BRIEFED = { moments: 2, weight: 3 }

/** The parts of the state that the words depend on. */
type Relation = { readonly affection: Affection; readonly care: { readonly minor: boolean } }

export const quotedEvent = (event: string, scene: Scene): string =>
  `“${quote(event, herWords(scene).affection.quoteLength)}”`

const isRomance = ({ affection, care }: Relation, scene: Scene): boolean =>
  scene.persona.relationship.kind === 'love' && !care.minor && affectionAt(affection, scene).stage !== 'stranger'

/** `label` is a word or two. `words` may be the persona's own, with macros, but a minor always gets a friend's. */
export function stageWords(state: Relation, scene: Scene, table = herWords(scene)): { label: string; words: string } {
  const { stage } = affectionAt(state.affection, scene)
  const { kind, stages } = scene.persona.relationship
  const befriended = state.care.minor && kind === 'love'
  const [label, manner] = table.affection.stages[befriended ? 'friend' : kind][stage]
  return { label, words: (!befriended && stages[stage]) || `${label}${table.turn.comma}${manner}` }
}

export function passingWords(passing: Passing, state: Relation, scene: Scene): string {
  const words = herWords(scene).affection
  if (passing.kind === 'trigger') return words.stirred(quotedEvent(passing.event, scene), passing.amount > 0)
  if (passing.kind !== 'moment')
    return passing.amount > 0 ? words.missing(scene.them, isRomance(state, scene)) : words.shy
  // The date keeps a quoted "today" from passing for today.
  const { date } = localTime(passing.at, scene.settings.timeZone)
  const event = quotedEvent(passing.event, scene)
  return words.moment({ date, by: passing.told ? scene.them : '', event, stings: passing.amount < 0 })
}

/** The weightiest moments, for a briefing. */
export const momentWords = (state: Relation, scene: Scene): string[] =>
  affectionAt(state.affection, scene)
    .passing.filter(({ kind, amount }) => kind === 'moment' && Math.abs(amount) >= BRIEFED.weight)
    .slice(0, BRIEFED.moments)
    .map((moment) => passingWords(moment, state, scene))

function grudgeWords({ grudge, grievance, latest, apologies }: Affection, scene: Scene): Part {
  const words = herWords(scene).affection
  const { them } = scene
  if (latest?.deed === 'apology' && latest.dynamics > 0 && isFresh(latest.at, scene.at))
    return words.apology(them)[apologies > 2 ? 'doubted' : grudge < SHOWS.grudge ? 'mended' : 'eased']
  if (grudge < SHOWS.grudge || !grievance) return undefined
  const { deed, what } = grievance
  const angry = grudge >= SHOWS.anger
  if (deed === 'apology') return words.apology(them).fading
  if (deed === 'slight' && !angry) return words.slighted(them)
  return words.hurt(them, deed === 'event' && what ? quotedEvent(what, scene) : '', angry)
}

function liftWords({ latest }: Affection, romance: boolean, scene: Scene): Part {
  if (!latest || latest.dynamics < SHOWS.lift || !isFresh(latest.at, scene.at)) return undefined
  const event = latest.what && quotedEvent(latest.what, scene)
  const byDeed: Record<string, string> = herWords(scene).affection.lift(scene.them, event, romance)
  return byDeed[latest.deed]
}

function trendWords({ base, dynamics }: Affection, romance: boolean, scene: Scene): Part {
  if (dynamics > SHOWS.cold && dynamics < SHOWS.warmth) return undefined
  const words = herWords(scene).affection.weather(scene.them, romance)
  return words[dynamics < 0 ? 'cold' : base < SHOWS.cold ? 'thawing' : base < dynamics / 2 ? 'drawn' : 'warm']
}

/** Her mood towards the user and its cause, the most pressing first. Empty when it is unremarkable. */
export function moodWords(state: Relation, scene: Scene): string {
  const affection = cooled(state.affection, scene.at)
  const { passing } = affectionAt(state.affection, scene)
  const forgiving = affection.guard === 'care'
  // Triggers and moments quote only the start of a message, so they are left out where reflection tells them whole.
  const mayQuote = !reflects(scene)
  const grudge = !forgiving && grudgeWords(affection, scene)
  const pressing = passing.filter(({ kind }) => kind !== 'moment').slice(0, grudge ? 1 : 2)
  if (grudge || pressing.length > 0) {
    const shown = pressing.filter(({ kind }) => mayQuote || kind !== 'trigger')
    return clauses([grudge, ...shown.map((each) => passingWords(each, state, scene))], scene)
  }
  const romance = isRomance(state, scene)
  const mood = liftWords(affection, romance, scene) || (!forgiving && trendWords(affection, romance, scene))
  const moment = !mood && !forgiving && mayQuote && passing.find(({ amount }) => Math.abs(amount) >= SHOWS.moment)
  return moment ? herWords(scene).affection.dwells(passingWords(moment, state, scene)) : mood || ''
}
