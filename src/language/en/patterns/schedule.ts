/** English patterns for her days: the user's questions about them, and checks on what a model writes of them. */
import type { TimePhrase } from '../../times.js'
import type { schedule as zh } from '../../zh/patterns/schedule.js'

const MEALS = {
  breakfast: /\bwhat\b.*\b(?:you|u)\b.*\bbreakfast|\b(?:have|did) (?:you|u) (?:had|have|eaten|eat) breakfast/,
  lunch: /\bwhat\b.*\b(?:you|u)\b.*\blunch|\b(?:have|did) (?:you|u) (?:had|have|eaten|eat) lunch/,
  dinner: /\bwhat\b.*\b(?:you|u)\b.*\b(?:dinner|supper)|\b(?:have|did) (?:you|u) (?:had|have|eaten|eat) dinner/,
}
const MEAL_AT: Record<string, string> = { morning: 'breakfast', evening: 'dinner' }
const EATEN = /\b(?:have|did) (?:you|u) (?:eaten|eat)\b/
const DOINGS = /\bhow(?:['’]?s| is| was| has) (?:your day|work|your shift)|\bwhat did (?:you|u) (?:do|get up to)\b/

/** Whether a phrase of time can be about a day that she has lived this week or last. */
function isRecent({ day, repeat, clock }: TimePhrase): boolean {
  if (!day) return !repeat && clock?.exact !== false
  return day.kind === 'near' ? day.days <= 0 : 'weekday' in day && (day.weeks ?? 0) <= 0
}

export const schedule: typeof zh = {
  mayAsk: /\b(?:how|what|any)/,
  questionsIn(text, { scan }) {
    const named = Object.entries(MEALS).find(([, asks]) => asks.test(text))?.[0]
    const aboutFood = named !== undefined || EATEN.test(text)
    if (!aboutFood && !DOINGS.test(text)) return undefined
    const phrases = scan(text)
    if (!phrases.every(isRecent)) return []
    const days = phrases.flatMap(({ day }) => day ?? [])
    const day = days.find((each) => each.kind !== 'near' || each.days < 0)
    if (!aboutFood) return [{ day, about: 'doings' }]
    const meals = [named, ...phrases.map(({ part }) => part && MEAL_AT[part.period])].flatMap((meal) => meal ?? [])
    const wholeDay = days.some(({ kind }) => kind === 'near')
    return [{ day, about: meals.length > 0 ? meals : wholeDay ? 'meals' : 'nearestMeal' }]
  },
  progress: /\b(?:yet|going|news)\b/,
  theirOwn: /\b(?:my|our) (?:\w+ )?$/,

  yearPrefix: /^\d{4}\s*(?=\S)/,
  opensWithToday: /^(?:today|just now)[,，\s]*/i,
  openingWeekday: () => -1,
  festivalAhead: null,
  atWork: /\bat (?:work|the office|my desk)\b/,
  offWork: null,
  theUser: /\bthe user\b|\bwith you\b/,
}
