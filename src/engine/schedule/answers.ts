/** The facts of her life that a message asks about, so that she gives the same answer whenever she is asked. */
import { memoOn } from '../../base/memo.js'
import { addDays, weekdayOf } from '../../base/time.js'
import { anyLanguage, PATTERNS, type Patterns } from '../../language/patterns.js'
import { fold } from '../../text/fold.js'
import { scan } from '../../text/time/scan.js'
import type { Persona } from '../persona.js'
import { herWords, type Scene } from '../scene.js'
import { dayAround, type LivedDay, livedDay, routineDate } from './clock.js'
import { type Fact, factsOf, isMeal } from './facts.js'
import { type Heard, type Thread, threadsAt, unheardOf } from './stories.js'
import { agoUnlessToday, beatsWords, factWords } from './words.js'

const MAY_ASK = anyLanguage(({ schedule }) => schedule.mayAsk)
const PROGRESS = anyLanguage(({ schedule }) => schedule.progress)
const THEIR_OWN = anyLanguage(({ schedule }) => schedule.theirOwn)
const MOST_ANSWERS = 3
/** A question for her comes at the end of a long message. */
const LONGEST_READ = 120

type DayQuestion = NonNullable<ReturnType<Patterns['schedule']['questionsIn']>>[number]

interface Answer {
  /** In her own words. */
  readonly words: string
  /** The facts or beats that it gives away. A meal that is not eaten yet has none. */
  readonly keys?: readonly number[]
  readonly thread?: Thread
}

function dayMeant({ day }: DayQuestion, scene: Scene): LivedDay {
  const today = routineDate(scene)
  if (day?.kind === 'near') return livedDay(addDays(today, day.days), scene)
  if (day && 'weekday' in day) {
    // The latest such weekday, or that of last week. Weeks start on Monday.
    const sinceLastWeek = ((weekdayOf(today) + 6) % 7) + 7 - day.weekday
    return livedDay(addDays(today, day.weeks ? -sinceLastWeek : -(sinceLastWeek % 7)), scene)
  }
  // Until she has got up, "today" is still the day that she has just lived.
  const current = dayAround(scene)
  return scene.at < current.slot.sleep.endsAt ? livedDay(addDays(current.date, -1), scene) : current
}

function factsMeant({ about }: DayQuestion, facts: readonly Fact[], now: number): Fact[] {
  if (typeof about !== 'string') return facts.filter(({ topic }) => about.includes(topic))
  const ofKind = facts.filter(({ topic }) => isMeal(topic) === (about !== 'doings'))
  if (about !== 'nearestMeal') return ofKind.filter(({ at }) => at <= now)
  return ofKind.sort((a, b) => Math.abs(a.at - now) - Math.abs(b.at - now)).slice(0, 1)
}

function dayAnswers(question: DayQuestion, scene: Scene): Answer[] {
  const words = herWords(scene).schedule
  const day = dayMeant(question, scene)
  const ago = agoUnlessToday(day.date, scene)
  return factsMeant(question, factsOf(day, scene), scene.at).map((fact) => {
    if (isMeal(fact.topic) && fact.at > scene.at) return { words: words.notEaten(words.meals[fact.topic]) }
    return { words: ago ? words.dated(ago, factWords(fact, scene)) : factWords(fact, scene), keys: [fact.key] }
  })
}

function storyAnswer(thread: Thread, heard: Heard, scene: Scene): Answer {
  const unheard = unheardOf(thread, heard)
  const beats = beatsWords(unheard.length > 0 ? unheard : [thread.latest], scene)
  const words = herWords(scene).schedule.ofStory(thread.story.title, beats)
  return { words, keys: unheard.map(({ key }) => key), thread }
}

function asksAfter(storyKey: string, text: string): boolean {
  const index = text.indexOf(storyKey)
  return index >= 0 && !THEIR_OWN.test(text.slice(0, index)) && PROGRESS.test(text.slice(index))
}

/** Cached, as the plan, the cue and the commit all ask. */
const questionsFor = memoOn(({ name }: Persona, text: string) => {
  const context = { name: fold(name), scan }
  // Chinese comes first and reads any script, so a later language that knows the question outranks it.
  return Object.values(PATTERNS)
    .map(({ schedule }) => schedule.questionsIn(text, context))
    .findLast(Boolean)
})

/** What she must keep to in answering a folded message. Nothing is given before its hour. */
export function answersTo(message: string, heard: Heard, scene: Scene): readonly Answer[] {
  const text = message.slice(-LONGEST_READ)
  const questions = MAY_ASK.test(text) && questionsFor(scene.persona, text)
  if (!questions) return []
  const thread = threadsAt(scene).find(({ story }) => story.keys.some((key) => asksAfter(key, text)))
  const answers: Answer[] = [
    ...(thread ? [storyAnswer(thread, heard, scene)] : []),
    ...questions.flatMap((question) => dayAnswers(question, scene)),
  ]
  return [...new Map(answers.map((answer) => [answer.words, answer])).values()].slice(0, MOST_ANSWERS)
}
